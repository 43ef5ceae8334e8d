use std::path::Path;

use capisce_registry::Home;
use capisce_resolver::Catalog;

use crate::failure::Failure;
use crate::output::Format;

/// What is known so far of the command being run.
#[derive(Default)]
pub(crate) struct Context {
    pub(crate) format: Format,
    pub(crate) catalog: Option<Catalog>,
    /// For standard error, whatever the outcome.
    pub(crate) warnings: Vec<String>,
}

impl Context {
    pub(crate) fn load_catalog(&mut self, path: Option<&Path>) -> Result<Catalog, Failure> {
        let catalog = match (path, Home::from_env()) {
            (Some(path), _) => capisce_registry::read_catalog(path)?,
            (None, None) => capisce_registry::builtin(),
            (None, Some(home)) => {
                let (catalog, unread) = home.catalog_and_unread()?;
                let warning = |source: &capisce_registry::Source| {
                    format!("{} has not been read yet; run `capisce update`", source.url())
                };
                self.warnings = unread.iter().map(warning).collect();
                let unread = |path: &std::path::PathBuf| {
                    format!("{} is not read, as it is neither YAML nor JSON", path.display())
                };
                self.warnings.extend(home.unread_rule_files()?.iter().map(unread));
                catalog
            }
        };
        Ok(self.catalog.insert(catalog).clone())
    }
}
