//! A working tree.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use ignore::{DirEntry, WalkBuilder, WalkState};

use super::store::{Entry, MAX_FILE, Store, is_foreign_folder, is_worth_reading, too_large};
use crate::Error;

/// The files below a canonical path.
pub(crate) struct Disk(pub(crate) PathBuf);

impl Disk {
    fn name_of(&self, path: &Path) -> Option<String> {
        Some(path.strip_prefix(&self.0).ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
    }

    fn entry(&self, found: &DirEntry, buffer: &mut Vec<u8>) -> Option<Entry> {
        let (path, kind) = (self.name_of(found.path())?, found.file_type()?);
        if kind.is_symlink() {
            let link = found.path().read_link().ok()?;
            return Some(Entry { link: Some(link.to_string_lossy().into_owned()), ..Entry::unscanned(path) });
        }
        // Anything else, such as a pipe, might never end.
        kind.is_file().then(|| {
            if !is_worth_reading(&path) {
                return Entry::unscanned(path);
            }
            match read_into(found.path(), buffer) {
                Ok(()) => Entry::scanned(path, buffer),
                Err(cause) => Entry::faulty(path, cause),
            }
        })
    }
}

fn read_into(path: &Path, buffer: &mut Vec<u8>) -> Result<(), String> {
    buffer.clear();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE + 1).read_to_end(buffer));
    read.map_err(|error| format!("cannot be read: {error}"))?;
    if buffer.len() as u64 > MAX_FILE { Err(too_large()) } else { Ok(()) }
}

impl Store for Disk {
    fn scan(&self, path: &str) -> Result<Vec<Entry>, Error> {
        let start = self.0.join(path);
        // The walk would follow a link at its start or above it, which may lead anywhere.
        if !start.canonicalize().is_ok_and(|real| real == start) {
            let link =
                start.parent().filter(|it| it.canonicalize().is_ok_and(|real| real == *it)).and(start.read_link().ok());
            let entry = |link: PathBuf| Entry {
                link: Some(link.to_string_lossy().into_owned()),
                ..Entry::unscanned(path.to_owned())
            };
            return Ok(Vec::from_iter(link.map(entry)));
        }
        let mut walk = WalkBuilder::new(start);
        // Only what the repository itself says is ignored, so that every machine gives the same answer.
        walk.hidden(false).parents(false).require_git(false).git_global(false).git_exclude(false);
        walk.filter_entry(|it| !it.file_name().to_str().is_some_and(is_foreign_folder));
        let (sender, receiver) = mpsc::channel();
        walk.build_parallel().run(|| {
            let (sender, mut buffer) = (sender.clone(), Vec::with_capacity(1 << 16));
            Box::new(move |found| {
                let entry = match found {
                    Ok(found) => self.entry(&found, &mut buffer).map(Ok),
                    Err(error) => error.is_io().then(|| Err(Error::new(path, error))),
                };
                if entry.is_none_or(|entry| sender.send(entry).is_ok()) { WalkState::Continue } else { WalkState::Quit }
            })
        });
        drop(sender);
        receiver.into_iter().collect()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        read_into(&self.0.join(path), &mut bytes).map(|()| bytes)
    }
}
