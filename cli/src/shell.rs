//! Requests as command lines.

use std::path::Path;

use capisce_resolver::{Advice, Date, Request, Sentence};

/// The shortest flag for an option, such as a provider type.
pub(crate) fn flag(option: &str) -> String {
    match option {
        "bootstrap" | "control-plane" | "infrastructure" => format!("-{}", &option[..1]),
        other => format!("--{other}"),
    }
}

/// `sentence` with the command line's name for each piece of advice in it.
pub(crate) fn with_flags(sentence: &Sentence) -> Sentence {
    sentence.naming_advice(|advice| match advice {
        Advice::Strict => Some("--strict"),
        Advice::PreReleases => Some("--pre"),
        Advice::UpdateCatalog => Some("`capisce update --upstream`"),
        Advice::KubeadmPatch => Some("`-o kubeadm-patch`"),
        Advice::Pull => Some("`capisce pull`"),
        Advice::ReadCluster => Some("--from-cluster"),
        _ => None,
    })
}

/// How this program was called: by itself, or as a plugin of clusterctl.
pub(crate) fn program() -> &'static str {
    let is_plugin = std::env::args_os().next().is_some_and(|name| Path::new(&name).ends_with("clusterctl-capisce"));
    if is_plugin { "clusterctl capisce" } else { "capisce" }
}

/// One word for a POSIX shell.
pub(crate) fn quote(word: &str) -> String {
    // The only word that cannot be quoted is one with a NUL, which no argument can hold either.
    let word = if word.contains('\0') { &word.replace('\0', "") } else { word };
    shlex::try_quote(word).map(Into::into).unwrap_or_default()
}

/// What a command line says besides its request, and a fix must therefore say again.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Invocation<'a> {
    /// The subcommand, and any arguments of its own.
    pub(crate) command: &'a [&'a str],
    /// The arguments that say what is installed.
    pub(crate) start: &'a [String],
    pub(crate) catalog: Option<&'a Path>,
    /// Only a day that was given; the default moves with the clock.
    pub(crate) as_of: Option<Date>,
}

impl Invocation<'_> {
    /// The arguments that ask for `request`. What came from a file is spelled out, as it may have been
    /// standard input.
    pub(crate) fn arguments(&self, request: &Request) -> Vec<String> {
        let mut arguments: Vec<String> = self.command.iter().map(|&word| word.to_owned()).collect();
        arguments.extend(self.start.iter().cloned());
        for (option, value) in capisce_registry::options(request) {
            arguments.extend(std::iter::once(flag(option)).chain(value));
        }
        if let Some(catalog) = self.catalog {
            // A path that starts with a dash would read as a flag.
            let path = if catalog.to_string_lossy().starts_with('-') { &Path::new(".").join(catalog) } else { catalog };
            arguments.extend(["--catalog".to_owned(), path.display().to_string()]);
        }
        arguments.extend(self.as_of.into_iter().flat_map(|date| ["--as-of".to_owned(), date.to_string()]));
        arguments
    }

    /// The whole command, as words for a shell.
    pub(crate) fn words(&self, request: &Request) -> Vec<String> {
        std::iter::once(program().to_owned())
            .chain(self.arguments(request).iter().map(|argument| quote(argument)))
            .collect()
    }
}
