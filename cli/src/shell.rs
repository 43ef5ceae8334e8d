//! Requests as command lines.

use std::path::Path;

use capisce_resolver::{Cluster, Date, ProviderType, Request, VersionSpec};

/// The shortest flag that selects providers of a type.
pub(crate) fn flag(provider_type: ProviderType) -> String {
    match provider_type {
        ProviderType::Bootstrap => "-b".to_owned(),
        ProviderType::ControlPlane => "-c".to_owned(),
        ProviderType::Infrastructure => "-i".to_owned(),
        other => format!("--{other}"),
    }
}

/// One word for a POSIX shell.
pub(crate) fn quote(word: &str) -> String {
    // The only word that cannot be quoted is one with a NUL, which no argument can hold either.
    shlex::try_quote(&word.replace('\0', "")).map(Into::into).unwrap_or_default()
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
        let mut types = ProviderType::ALL.to_vec();
        types.sort_by_key(|kind| !matches!(kind, ProviderType::Core | ProviderType::Infrastructure));
        for provider_type in types {
            for (id, version) in request.providers().filter(|(id, _)| id.provider_type() == Some(provider_type)) {
                let value = match version {
                    VersionSpec::Any => id.name().to_owned(),
                    _ if id.is_core() => version.to_string(),
                    _ => format!("{}:{version}", id.name()),
                };
                arguments.extend([flag(provider_type), value]);
            }
            if request.opted_out().any(|other| other == provider_type) {
                arguments.extend([flag(provider_type), "-".to_owned()]);
            }
        }
        for (flag, cluster) in
            [("--kubernetes-version", Cluster::Workload), ("--management-kubernetes-version", Cluster::Management)]
        {
            arguments.extend(
                request.kubernetes(cluster).flat_map(|version| [flag.to_owned(), version.as_written().to_owned()]),
            );
        }
        arguments.extend(request.is_strict().then(|| "--strict".to_owned()));
        arguments.extend(request.allows_pre_releases().then(|| "--pre".to_owned()));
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
        std::iter::once("capisce".to_owned())
            .chain(self.arguments(request).iter().map(|argument| quote(argument)))
            .collect()
    }
}
