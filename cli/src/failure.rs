//! Everything that ends a command before it has an answer.

use std::collections::BTreeSet;

use capisce_registry::FileError;
use capisce_report::{ExportError, Fault, Report, Status, flag};
use capisce_resolver::{Catalog, Code, Error, Id, InvalidRequest, ProviderType, Request, VersionSpec};

use crate::output::Exit;

#[derive(Debug, Clone)]
pub(crate) struct Failure {
    pub(crate) code: &'static str,
    pub(crate) message: String,
    pub(crate) hint: Option<String>,
    pub(crate) subject: Option<Id>,
    /// Where the fault is: a file, or else the command line.
    pub(crate) source: Option<Box<str>>,
    pub(crate) exit: Exit,
}

impl Failure {
    pub(crate) fn usage(message: impl std::fmt::Display) -> Self {
        Self {
            code: "invalid-input",
            message: message.to_string(),
            hint: None,
            subject: None,
            source: None,
            exit: Exit::Invalid,
        }
    }

    /// A sound request that could not be worked on.
    pub(crate) fn unanswered(code: &'static str, message: impl std::fmt::Display) -> Self {
        Self { code, exit: Exit::Failed, ..Self::usage(message) }
    }

    /// Whether the catalog lacks what was named.
    pub(crate) fn is_not_found(&self) -> bool {
        [Code::UnknownProvider, Code::UnknownRelease].iter().any(|code| code.as_str() == self.code)
    }

    pub(crate) fn timeout() -> Self {
        Self::unanswered("timeout", "the time limit has passed")
    }

    pub(crate) fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// For any error of the resolver but a conflict, which is an answer.
    pub(crate) fn of_request(error: &Error, catalog: &Catalog) -> Self {
        match error {
            Error::Invalid(error) => Self::invalid_request(error, catalog),
            Error::SearchLimit => Self::unanswered(Code::SearchLimit.as_str(), error)
                .with_hint("name a nearer set, and plan the rest from there"),
            _ => Self::timeout(),
        }
    }

    pub(crate) fn invalid_request(error: &InvalidRequest, catalog: &Catalog) -> Self {
        match error {
            InvalidRequest::UnknownProvider(id) => Self::unknown_provider(id, catalog),
            InvalidRequest::InexactVersion(id) => {
                let example = catalog
                    .get(id)
                    .and_then(|entry| entry.latest())
                    .map_or("VERSION".to_owned(), |it| it.version().to_string());
                let option = flag_for(id, catalog);
                let hint =
                    format!("write `{option} {}:{example}`, or let `capisce resolve` pick the versions", id.name());
                Self { subject: Some(id.clone()), ..Self::usage(error) }.with_hint(hint)
            }
            InvalidRequest::UnknownDenied(id) => {
                let hint = did_you_mean(catalog.similar(id.as_str()).into_iter().filter(|&it| it != id))
                    .unwrap_or_else(|| "`capisce list` shows what it has".to_owned());
                Self { code: "unknown-provider", subject: Some(id.clone()), ..Self::usage(error) }.with_hint(hint)
            }
            InvalidRequest::UnknownCapability(_) => {
                let all = catalog.entries().flat_map(capisce_resolver::Entry::provided).map(|(_, it)| it.as_str());
                let all: Vec<&str> = all.collect::<BTreeSet<_>>().into_iter().collect();
                Self::usage(error).with_hint(format!("its capabilities are: {}", all.join(", ")))
            }
            InvalidRequest::NoVersionToChoose(id) => Self { subject: Some(id.clone()), ..Self::usage(error) },
            InvalidRequest::TargetWithoutUpgrade => {
                Self::usage(error).with_hint("use `capisce upgrade`, or give the version with --kubernetes-version")
            }
            InvalidRequest::KubernetesNotGiven => {
                Self::usage(error).with_hint("add --kubernetes-version, or read it with --from-cluster")
            }
            InvalidRequest::NothingToCheck => Self::usage(error).with_hint(
                "name a folder or a set, as in `capisce check .` or `capisce check --core v1.10.6 -i aws:v2.9.3`",
            ),
            InvalidRequest::CoreNotInstalled => {
                Self::usage(error).with_hint("`kubectl get providers -A` shows the versions that clusterctl installed")
            }
            _ => Self::usage(error),
        }
    }

    fn unknown_provider(id: &Id, catalog: &Catalog) -> Self {
        let failure =
            |message: String| Self { code: "unknown-provider", subject: Some(id.clone()), ..Self::usage(message) };
        if id.provider_type().is_none() {
            let provider =
                catalog.ids().filter(|it| it.name() == id.as_str()).find_map(capisce_resolver::Id::provider_type);
            let addons = || catalog.ids().filter(|it| it.is_addon());
            let hint = (provider.map(|kind| format!("there is such a provider: use `{} {id}`", flag(kind.as_str()))))
                .or_else(|| did_you_mean(catalog.similar(id.as_str()).into_iter().filter(|it| it.is_addon())))
                .unwrap_or_else(|| {
                    format!("its add-ons are: {}", addons().map(Id::as_str).collect::<Vec<_>>().join(", "))
                });
            return failure(format!("the catalog has no add-on `{id}`")).with_hint(hint);
        }
        let Some(wanted) = id.provider_type().filter(|_| !id.is_core()) else {
            return failure(format!("the catalog has no provider `{id}`"));
        };
        let name = id.name();
        let with_flag = |other: &Id| Some(format!("`{} {}`", flag(other.provider_type()?.as_str()), other.name()));
        if let Some(addon) = catalog.ids().find(|it| it.is_addon() && it.as_str() == name) {
            let message =
                format!("`{name}` is an add-on for workload clusters, not {} provider", with_article(wanted.as_str()));
            return failure(message).with_hint(format!("use `{} {addon}`", flag_for(addon, catalog)));
        }
        let namesakes: Vec<&Id> = catalog
            .ids()
            .filter(|it| it.provider_type().is_some() && [it.name(), it.as_str()].contains(&name))
            .collect();
        if !namesakes.is_empty() {
            let types: Vec<&str> =
                namesakes.iter().filter_map(|it| it.provider_type()).map(ProviderType::as_str).collect();
            let flags: Vec<String> = namesakes.iter().copied().filter_map(with_flag).collect();
            let message = format!(
                "`{name}` is {} provider, not {} provider",
                with_article(&types.join(" and ")),
                with_article(wanted.as_str())
            );
            return failure(message).with_hint(format!("use {}", flags.join(" or ")));
        }
        let similar = catalog.similar(name);
        let same_type =
            similar.iter().filter(|it| it.provider_type() == Some(wanted)).map(|it| format!("`{}`", it.name()));
        let mut guesses: Vec<String> = same_type.take(3).collect();
        if guesses.is_empty() {
            guesses = similar.into_iter().filter_map(with_flag).take(3).collect();
        }
        failure(format!("the catalog has no {wanted} provider `{name}`")).with_hint(if guesses.is_empty() {
            format!("`capisce list --type {wanted}` shows those that it has")
        } else {
            format!("did you mean {}?", guesses.join(" or "))
        })
    }

    /// `place` stands for the source of a fault that is in no file.
    pub(crate) fn report(&self, place: &str, catalog: Option<&Catalog>) -> Report {
        let status = match self.exit {
            Exit::Failed => Status::Failed,
            Exit::Conflict => Status::Conflict,
            Exit::Invalid | Exit::Success => Status::Invalid,
        };
        let message = self.hint.iter().fold(self.message.clone(), |message, hint| format!("{message}; {hint}"));
        let source = self.source.as_deref().unwrap_or(place);
        let fault = Fault { status, code: self.code, message: &message, subject: self.subject.as_ref(), source };
        Report::failure(fault, catalog)
    }
}

/// The flag that usually selects `id`: for an add-on, that of its first capability.
fn flag_for(id: &Id, catalog: &Catalog) -> String {
    let job = catalog.get(id).filter(|_| id.is_addon()).and_then(|entry| entry.provided().next());
    let request = Request::new().with_provider(id.clone(), VersionSpec::Any);
    let request = job.into_iter().fold(request, |request, (_, job)| request.with_holder(job.clone(), id.clone()));
    let option = capisce_registry::options(&request).first().map(|(option, _)| *option);
    flag(option.filter(|it| *it != "capability").unwrap_or("agent"))
}

pub(crate) fn did_you_mean<'a>(ids: impl IntoIterator<Item = &'a Id>) -> Option<String> {
    either(ids).map(|guesses| format!("did you mean {guesses}?"))
}

/// The first few, if there are any.
pub(crate) fn either<'a>(ids: impl IntoIterator<Item = &'a Id>) -> Option<String> {
    let few: Vec<String> = ids.into_iter().take(3).map(|id| format!("`{id}`")).collect();
    (!few.is_empty()).then(|| few.join(" or "))
}

fn with_article(words: &str) -> String {
    format!("{} {words}", if words.starts_with(['a', 'i']) { "an" } else { "a" })
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self { source: Some(error.file().into()), ..Self::usage(error) }
    }
}

impl From<capisce_repository::Error> for Failure {
    fn from(error: capisce_repository::Error) -> Self {
        Self { source: Some(error.place().into()), ..Self::usage(error) }
    }
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Self {
        Self { hint: error.hint, ..Self::usage(error.cause) }
    }
}

impl From<capisce_registry::Error> for Failure {
    fn from(error: capisce_registry::Error) -> Self {
        use capisce_registry::Error;
        match error {
            Error::File(error) => error.into(),
            Error::DamagedIndex(error) => Self::from(error).with_hint("run `capisce update` to rebuild it"),
            Error::Source(_) => Self::unanswered("source-failed", error),
            other => Self::usage(other),
        }
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        let rendered = error.to_string();
        let cause = rendered.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        Self::usage(cause.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}
