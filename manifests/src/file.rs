//! Single files: reading them within a limit, and replacing them in one step.

use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use crate::error::FileError;

/// The number of bytes in a mebibyte.
pub const MIB: u64 = 1 << 20;

/// A file's name, for messages, and its text.
#[derive(Debug, Clone)]
pub struct Text {
    /// The name that messages give the file.
    pub name: String,
    /// The text, without a byte order mark.
    pub content: String,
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

/// Reads a file of at most `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    read_at_most(&path.display().to_string(), open(path)?, limit)
}

/// How many folders deep [`data_files`] looks, which also ends a circle of links.
const MAX_FOLDER_DEPTH: usize = 8;

/// Whether the extension of `path` is one of `extensions`, in any case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|wanted| own.eq_ignore_ascii_case(wanted)))
}

/// What is in `folder`, sorted. Hidden names, such as the `._` files of macOS, are left out. A folder that does not
/// exist has nothing.
pub fn visible(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let listed = folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = match listed {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Vec::new(),
        other => other.map_err(|error| FileError::new(folder.display(), format_args!("cannot be listed: {error}")))?,
    };
    let shown = entries.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = shown.map(std::fs::DirEntry::path).collect();
    paths.sort();
    Ok(paths)
}

/// The YAML and JSON files in and below `folder`, and then the other files. Each list is sorted.
pub fn data_files(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>), FileError> {
    let (mut files, mut unread) = (Vec::new(), visible(folder)?);
    while let Some(path) = unread.pop() {
        if !path.is_dir() {
            files.push(path);
        } else if path.components().count() > folder.components().count() + MAX_FOLDER_DEPTH {
            return Err(FileError::new(
                path.display(),
                format_args!("is deeper than the limit of {MAX_FOLDER_DEPTH} folders"),
            ));
        } else {
            unread.extend(visible(&path)?);
        }
    }
    Ok(files.into_iter().rev().partition(|path| has_extension(path, &["yaml", "yml", "json"])))
}

/// The path of a file next to `path`, with `suffix` as a further extension. Creates the folder if it is missing.
fn sibling_path(path: &Path, suffix: &str) -> std::io::Result<PathBuf> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    Ok(path.with_added_extension(suffix))
}

fn unwritable(path: &Path) -> impl Fn(std::io::Error) -> FileError {
    move |error| FileError::new(path.display(), format_args!("cannot be written: {error}"))
}

/// Replaces the file at `path` in one step. Even after a crash, the file has either its old or its new content.
pub fn replace(path: &Path, content: &[u8]) -> Result<(), FileError> {
    replace_with(path, content, &mut File::options())
}

/// [`replace`], for content that other users must not read.
pub fn replace_private(path: &Path, content: &[u8]) -> Result<(), FileError> {
    let options = &mut File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
    replace_with(path, content, options)
}

fn replace_with(path: &Path, content: &[u8], options: &mut OpenOptions) -> Result<(), FileError> {
    // The name is always the same, so the next run reuses what a killed run left behind. Writers hold [`lock`].
    let temporary = sibling_path(path, "new").map_err(unwritable(path))?;
    let mut write_and_rename = || {
        let mut file = options.write(true).create(true).truncate(true).open(&temporary)?;
        file.write_all(content)?;
        file.sync_all()?;
        drop(file);
        std::fs::rename(&temporary, path)
    };
    let result = write_and_rename();
    if result.is_err() {
        drop(std::fs::remove_file(&temporary));
    }
    result.map_err(unwritable(path))
}

/// Waits until no other process is changing the file at `path`, and keeps them out while the result lives.
pub fn lock(path: &Path) -> Result<File, FileError> {
    let file = sibling_path(path, "lock").and_then(File::create).map_err(unwritable(path))?;
    file.lock().map_err(unwritable(path))?;
    Ok(file)
}

impl Text {
    /// Reads a UTF-8 file of at most `limit` bytes.
    pub fn open(path: &Path, limit: u64) -> Result<Self, FileError> {
        Self::read(&path.display().to_string(), open(path)?, limit)
    }

    /// Reads UTF-8 text of at most `limit` bytes.
    pub fn read(name: &str, reader: impl Read, limit: u64) -> Result<Self, FileError> {
        let bytes = read_at_most(name, reader, limit)?;
        let content = str::from_utf8(&bytes).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').enumerate().last();
            let position = line.map(|(before, start)| (before as u64 + 1, start.len() as u64 + 1));
            FileError::new(name, "is not UTF-8 text; save it as UTF-8").at(position)
        })?;
        Ok(Self { name: name.to_owned(), content: content.trim_start_matches('\u{feff}').to_owned() })
    }

    /// An error about this file.
    pub fn error(&self, cause: impl std::fmt::Display) -> FileError {
        FileError::new(&self.name, cause)
    }
}
