//! The error for a file that cannot be used.

use std::fmt;

/// A file that cannot be used, with the place and the cause.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FileError {
    file: String,
    position: Option<Position>,
    cause: String,
}

/// A line and a column, both counted from 1.
pub type Position = (u64, u64);

impl FileError {
    /// An error about `file` as a whole.
    pub fn new(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self { file: file.to_string(), position: None, cause: cause.to_string() }
    }

    /// The same error at a line and a column. Line 0, which parsers give when they have no position, counts as none.
    #[must_use]
    pub fn at(self, position: Option<Position>) -> Self {
        Self { position: position.filter(|&(line, _)| line > 0), ..self }
    }

    /// The name of the file.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line and the column, both counted from 1, if the cause is in one place.
    pub fn position(&self) -> Option<(u64, u64)> {
        self.position
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.position {
            Some((line, column)) => write!(f, "{}:{line}:{column}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

impl std::error::Error for FileError {}
