use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::de::DeserializeOwned;

use super::error::FileError;

pub(crate) const MIB: u64 = 1 << 20;

/// A file's name, for messages, and its text.
#[derive(Debug, Clone)]
pub(crate) struct Text {
    pub(crate) name: String,
    pub(crate) content: String,
}

impl Text {
    pub(crate) fn open(path: &Path, limit: u64) -> Result<Self, FileError> {
        let file = File::open(path)
            .map_err(|error| FileError::new(path.display(), format_args!("cannot be opened: {error}")))?;
        Self::read(&path.display().to_string(), file, limit)
    }

    /// Reads UTF-8 text of at most `limit` bytes.
    pub(crate) fn read(name: &str, reader: impl Read, limit: u64) -> Result<Self, FileError> {
        let mut bytes = Vec::new();
        reader
            .take(limit + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| FileError::new(name, format_args!("cannot be read: {error}")))?;
        if bytes.len() as u64 > limit {
            return Err(FileError::new(name, format_args!("is larger than the limit of {} MiB", limit / MIB)));
        }
        let content = str::from_utf8(&bytes).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').enumerate().last();
            let position = line.map(|(before, start)| (before as u64 + 1, start.len() as u64 + 1));
            FileError::new(name, "is not UTF-8 text; save it as UTF-8").at(position)
        })?;
        Ok(Self { name: name.to_owned(), content: content.trim_start_matches('\u{feff}').to_owned() })
    }

    pub(crate) fn error(&self, cause: impl std::fmt::Display) -> FileError {
        FileError::new(&self.name, cause)
    }

    pub(crate) fn json<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        serde_json::from_str(&self.content).map_err(|error| {
            let cause = error.to_string();
            let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
            self.error(cause).at(Some((error.line() as u64, error.column() as u64)))
        })
    }
}
