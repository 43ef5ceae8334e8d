use std::fs::File;
use std::io::{Read, Write};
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

fn open(path: &Path) -> Result<File, FileError> {
    File::open(path).map_err(|error| FileError::new(path.display(), format_args!("cannot be opened: {error}")))
}

fn read_at_most(name: &str, reader: impl Read, limit: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    reader
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| FileError::new(name, format_args!("cannot be read: {error}")))?;
    if bytes.len() as u64 > limit {
        return Err(FileError::new(name, format_args!("is larger than the limit of {} MiB", limit / MIB)));
    }
    Ok(bytes)
}

pub(crate) fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    read_at_most(&path.display().to_string(), open(path)?, limit)
}

/// A name in the same folder as `path`, which is made if need be.
fn beside(path: &Path, suffix: &str) -> std::io::Result<std::path::PathBuf> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    Ok(path.with_added_extension(suffix))
}

fn unwritable(path: &Path) -> impl Fn(std::io::Error) -> FileError {
    move |error| FileError::new(path.display(), format_args!("cannot be written: {error}"))
}

/// Replaces the file at `path` in one step: whenever the process or the disk gives out, it is the old or the new.
pub(crate) fn replace(path: &Path, content: &[u8]) -> Result<(), FileError> {
    // One name will do, so that a killed run leaves nothing that the next does not reuse. Writers hold [`lock`].
    let new = beside(path, "new").map_err(unwritable(path))?;
    let written = File::create(&new).and_then(|mut file| file.write_all(content).and_then(|()| file.sync_all()));
    written
        .and_then(|()| std::fs::rename(&new, path))
        .inspect_err(|_| drop(std::fs::remove_file(&new)))
        .map_err(unwritable(path))
}

/// Waits until no other process is changing the file at `path`, and keeps them out while the result lives.
pub(crate) fn lock(path: &Path) -> Result<File, FileError> {
    let file = beside(path, "lock").and_then(File::create).map_err(unwritable(path))?;
    file.lock().map_err(unwritable(path))?;
    Ok(file)
}

impl Text {
    pub(crate) fn open(path: &Path, limit: u64) -> Result<Self, FileError> {
        Self::read(&path.display().to_string(), open(path)?, limit)
    }

    /// Reads UTF-8 text of at most `limit` bytes.
    pub(crate) fn read(name: &str, reader: impl Read, limit: u64) -> Result<Self, FileError> {
        let bytes = read_at_most(name, reader, limit)?;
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
