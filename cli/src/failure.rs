//! Everything that ends a command before it has an answer.

use std::fmt::Display;
use std::io;
use std::path::Path;

use capisce_registry::FileError;
use capisce_report::{ExportError, Fault, Report, Status};
use capisce_resolver::{Catalog, Code, Id};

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
    pub(crate) fn usage(message: impl Display) -> Self {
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
    pub(crate) fn unanswered(code: &'static str, message: impl Display) -> Self {
        Self { code, exit: Exit::Failed, ..Self::usage(message) }
    }

    /// The catalog lacks what was named. `code` says whether that is an entry or a release.
    pub(crate) fn not_found(code: Code, message: impl Display) -> Self {
        Self { code: code.as_str(), ..Self::usage(message) }
    }

    pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::usage(format_args!("{}: cannot be written: {error}", path.display()))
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

    pub(crate) fn about(self, subject: &Id) -> Self {
        Self { subject: Some(subject.clone()), ..self }
    }

    /// The message and the hint in one line.
    pub(crate) fn message_with_hint(&self) -> String {
        match &self.hint {
            Some(hint) => format!("{}; {hint}", self.message),
            None => self.message.clone(),
        }
    }

    /// `place` stands for the source of a fault that is in no file.
    pub(crate) fn report(&self, place: &str, catalog: Option<&Catalog>) -> Report {
        let status = match self.exit {
            Exit::Failed => Status::Failed,
            Exit::Conflict => Status::Conflict,
            Exit::Invalid | Exit::Success => Status::Invalid,
        };
        let message = self.message_with_hint();
        let source = self.source.as_deref().unwrap_or(place);
        let fault = Fault { status, code: self.code, message: &message, subject: self.subject.as_ref(), source };
        Report::failure(fault, catalog)
    }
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

impl From<capisce_repository::ClusterError> for Failure {
    fn from(error: capisce_repository::ClusterError) -> Self {
        use capisce_repository::ClusterError;
        match error {
            ClusterError::Answer(error) => error.into(),
            ClusterError::NotManagement => Self::usage(error),
            _ => Self::unanswered("source-failed", error),
        }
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
