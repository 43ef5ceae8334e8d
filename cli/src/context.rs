//! The state that a command shares with the code that reports its outcome.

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
            (None, Some(home)) => self.load_from_home(&home)?,
            (None, None) => capisce_registry::builtin(),
        };
        tracing::debug!(path = path.map(tracing::field::debug), digest = catalog.digest(), "loaded the catalog");
        self.catalog = Some(catalog.clone());
        Ok(catalog)
    }

    fn load_from_home(&mut self, home: &Home) -> Result<Catalog, Failure> {
        let (catalog, unread_sources) = home.catalog_and_unread()?;
        for source in &unread_sources {
            self.warnings.push(format!("{} has not been read yet; run `capisce update`", source.url()));
        }
        for path in home.unread_rule_files()? {
            self.warnings.push(format!("{} is not read, as it is neither YAML nor JSON", path.display()));
        }
        Ok(catalog)
    }
}
