//! An exported file, and the error when there can be none.

use crate::text::comment;

/// A file for another tool, and what its reader must not miss.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The content of the file.
    pub text: String,
    /// What the file leaves out or still needs. The findings of the set are not repeated here.
    pub warnings: Vec<String>,
}

impl Export {
    pub(super) fn comment(&mut self, words: &str) {
        self.text += &comment(words);
    }

    /// Adds a command as a comment, unwrapped so that it can be copied.
    pub(super) fn comment_command(&mut self, line: &str) {
        self.text.extend(["#   ", line, "\n"]);
    }

    /// Adds a comment that is also a warning, since the file may go straight into a pipe.
    pub(super) fn warn(&mut self, words: String) {
        self.comment(&words);
        self.warnings.push(words);
    }
}

/// Why a set or a plan cannot be written for a tool.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct ExportError {
    /// What stands in the way.
    pub cause: String,
    /// What a user of the command line can do about it.
    pub hint: Option<String>,
}

impl ExportError {
    pub(crate) fn new(cause: impl std::fmt::Display) -> Self {
        Self { cause: cause.to_string(), hint: None }
    }

    pub(crate) fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }
}
