//! The error that ends a read or a write.

use std::fmt::Display;

/// Why a repository cannot be read at all, or cannot be written. What is wrong with one of its files is
/// [unread](crate::Unread) instead.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct Error {
    place: String,
    cause: String,
}

impl Error {
    pub(crate) fn new(place: impl Display, cause: impl Display) -> Self {
        Self { place: place.to_string(), cause: cause.to_string() }
    }

    /// The path, with a line where there is one; or the git revision.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}
