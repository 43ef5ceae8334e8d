//! Requests as command lines.

use std::path::{Path, PathBuf};

use capisce_registry::RequestOption;
use capisce_resolver::{Advice, Date, Fix, Request, Sentence};
use serde_json::{Map, Value};

/// The shortest flag for an option, such as a provider type.
pub fn flag(option: &str) -> String {
    let known = RequestOption::ALL.iter().find(|known| known.name == option);
    match known.and_then(|known| known.short) {
        Some(letter) => format!("-{letter}"),
        None => format!("--{option}"),
    }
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

pub(crate) fn text_with_flags(sentence: &Sentence) -> String {
    with_flags(sentence).text().to_owned()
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
        if fix.steps().is_none() {
            return self.clone();
        }
        let mut command = vec!["upgrade".to_owned()];
        if self.inventory.is_empty() {
            for (id, version) in fix.request().installed() {
                command.extend([flag("installed"), format!("{id}:{version}")]);
            }
        } else {
            command.extend_from_slice(&self.inventory);
        }
        Self { command, ..self.clone() }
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
            arguments.push(flag(option));
            arguments.extend(value);
        }
        arguments.extend(self.mirror.iter().cloned());
        if let Some(catalog) = &self.catalog {
            // A path that starts with a dash would read as a flag.
            let path = if catalog.to_string_lossy().starts_with('-') { &Path::new(".").join(catalog) } else { catalog };
            arguments.extend(["--catalog".to_owned(), path.display().to_string()]);
        }
        if let Some(day) = self.as_of {
            arguments.extend(["--as-of".to_owned(), day.to_string()]);
        }
        arguments
    }

    /// The request file that asks for `request`. It names no catalog, so that a server takes it too.
    pub(crate) fn keys(&self, request: &Request) -> Map<String, Value> {
        let mut keys = capisce_registry::request_keys(request);
        if let Some(day) = self.as_of {
            keys.insert("asOf".to_owned(), day.to_string().into());
        }
        keys
    }
}
