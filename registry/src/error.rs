//! The error of this crate.

use capisce_importer::Diagnostic;
use capisce_manifests::FileError;

/// Why work on sources or on the index could not be done.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file cannot be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// The index is not whole. An update builds a new one.
    #[error("{0}")]
    DamagedIndex(FileError),
    /// What was asked for makes no sense, or would overwrite something.
    #[error("{0}")]
    Refused(String),
    /// A release has mistakes that must be mended before it is published.
    #[error("the release has lint errors")]
    Lint(Vec<Diagnostic>),
    /// A registry, a server or git failed.
    #[error("{0}")]
    Source(String),
}
