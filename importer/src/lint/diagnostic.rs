//! One mistake that `lint` has found.

use std::fmt;

use capisce_manifests::FileError;
use capisce_resolver::Level;

/// One mistake in a release's files.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic {
    level: Level,
    code: &'static str,
    place: FileError,
}

impl Diagnostic {
    /// A mistake of the kind `code` that keeps the release from being published.
    pub fn error(code: &'static str, place: FileError) -> Self {
        Self { level: Level::Error, code, place }
    }

    pub(super) fn warning(code: &'static str, place: FileError) -> Self {
        Self { level: Level::Warning, code, place }
    }

    /// The same mistake at the level of an error.
    #[must_use]
    pub fn into_error(self) -> Self {
        Self { level: Level::Error, ..self }
    }

    /// An error keeps the release from being published; a warning does not.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The kind of mistake, such as `series-missing`.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The file, the line and the cause.
    pub fn place(&self) -> &FileError {
        &self.place
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.fmt(f)
    }
}
