//! The error for one source, or one tag of it.

use capisce_manifests::FileError;

use crate::error::Error;

/// Why something could not be read from a source.
#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum Fault {
    /// The content is at fault, and reading it again would give the same.
    #[error("{0}")]
    Unusable(String),
    /// The source is at fault, and may do better next time.
    #[error("{0}")]
    Failed(String),
}

impl From<FileError> for Fault {
    fn from(error: FileError) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Source(fault.to_string())
    }
}
