//! Requests as command lines.

use std::path::{Path, PathBuf};

use capisce_registry::RequestOption;
use capisce_resolver::{Advice, Date, Fix, Request, Sentence};
use serde_json::{Map, Value};

/// The shortest flag for an option, such as a provider type.
pub fn flag(option: &str) -> String {
    let short = RequestOption::ALL.iter().find(|it| it.name == option).and_then(|it| it.short);
    short.map_or_else(|| format!("--{option}"), |letter| format!("-{letter}"))
}

/// `sentence` with the command line's name for each piece of advice in it.
pub fn with_flags(sentence: &Sentence) -> Sentence {
    sentence.naming_advice(|advice| match advice {
        Advice::Strict => Some("--strict"),
        Advice::PreReleases => Some("--pre"),
        Advice::UpdateCatalog => Some("`capisce update --upstream`"),
        Advice::KubeadmPatch => Some("`-o kubeadm-patch`"),
        Advice::Pull => Some("`capisce pull`"),
        Advice::ReadCluster => Some("--from-cluster"),
        Advice::TestedOnly => Some("--tested"),
        _ => None,
    })
}

/// What a command line says besides its request, and a fix must therefore say again.
#[derive(Debug, Clone)]
pub struct Invocation {
    command: Vec<String>,
    inventory: Vec<String>,
    mirror: Vec<String>,
    catalog: Option<PathBuf>,
    as_of: Option<Date>,
}

impl Invocation {
    /// `command` is the subcommand, with any arguments of its own and those that say what is installed.
    pub fn new(command: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            command: command.into_iter().map(Into::into).collect(),
            inventory: Vec::new(),
            mirror: Vec::new(),
            catalog: None,
            as_of: None,
        }
    }

    /// Gives the arguments that named what is installed, for a fix of `check` that is an upgrade.
    #[must_use]
    pub fn with_inventory(self, arguments: &[String]) -> Self {
        Self { inventory: arguments.to_vec(), ..self }
    }

    /// The same, unless `fix` takes [several steps](Fix::steps) and so is for `upgrade`.
    #[must_use]
    pub fn for_fix(&self, fix: &Fix) -> Self {
        let mut it = self.clone();
        if fix.steps().is_some() {
            let installed = fix.request().installed().filter(|_| self.inventory.is_empty());
            let spelled_out = installed.flat_map(|(id, version)| [flag("installed"), format!("{id}:{version}")]);
            it.command =
                std::iter::once("upgrade".to_owned()).chain(self.inventory.clone()).chain(spelled_out).collect();
        }
        it
    }

    /// Gives the arguments that named a mirror.
    #[must_use]
    pub fn with_mirror(self, arguments: Vec<String>) -> Self {
        Self { mirror: arguments, ..self }
    }

    /// Names the catalog that was given with `--catalog`.
    #[must_use]
    pub fn with_catalog(self, path: &Path) -> Self {
        Self { catalog: Some(path.to_owned()), ..self }
    }

    /// Names the day that was asked for. One that came from the clock is not to be repeated.
    #[must_use]
    pub fn with_as_of(self, day: Date) -> Self {
        Self { as_of: Some(day), ..self }
    }

    /// The arguments of `capisce` that ask for `request`, unquoted. What came from a file is spelled out, as it may
    /// have been standard input.
    pub fn arguments(&self, request: &Request) -> Vec<String> {
        let mut arguments = self.command.clone();
        for (option, value) in capisce_registry::options(request) {
            arguments.extend(std::iter::once(flag(option)).chain(value));
        }
        arguments.extend(self.mirror.iter().cloned());
        if let Some(catalog) = &self.catalog {
            // A path that starts with a dash would read as a flag.
            let path = if catalog.to_string_lossy().starts_with('-') { &Path::new(".").join(catalog) } else { catalog };
            arguments.extend(["--catalog".to_owned(), path.display().to_string()]);
        }
        arguments.extend(self.as_of.into_iter().flat_map(|date| ["--as-of".to_owned(), date.to_string()]));
        arguments
    }

    /// The request file that asks for `request`. It names no catalog, so that a server takes it too.
    pub(crate) fn keys(&self, request: &Request) -> Map<String, Value> {
        let mut keys = capisce_registry::request_keys(request);
        keys.extend(self.as_of.map(|day| ("asOf".to_owned(), day.to_string().into())));
        keys
    }
}
