//! Replaces several files so that a kill at any moment leaves a write that can be finished or undone.
//!
//! The journal is a file at the root with up to two lines of JSON. The first lists the files, and is written before
//! their new content is put beside them. The second is written once all of that is on disk, and decides the write:
//! from then on it is finished, and until then it is undone.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::error::Error;

const JOURNAL: &str = ".capisce-write";
const STAGED_EXTENSION: &str = "capisce-new";

pub(crate) struct Replacement<'r> {
    /// From the root.
    pub(crate) path: &'r str,
    /// As errors name it.
    pub(crate) shown: &'r str,
    pub(crate) old: &'r str,
    pub(crate) new: &'r str,
}

/// When a file and its new content were last changed. A checkout cannot set these, so a journal that someone has
/// committed finishes nothing; and they show whether the user has edited a file since.
type Stamps = (SystemTime, SystemTime);

pub(crate) fn write(root: &Path, files: &[Replacement]) -> Result<(), Error> {
    let journal_path = root.join(JOURNAL);
    let journal = File::create_new(&journal_path).and_then(|journal| journal.lock().map(|()| journal));
    let mut journal = journal.map_err(|cause| not_written(JOURNAL, &cause))?;
    let outcome = prepare(root, files, &mut journal).and_then(|()| replace_all(root, files));
    // What is left of a failed write is of no use, and nothing more can be done if it stays.
    for file in files {
        drop(fs::remove_file(staged(&root.join(file.path))));
    }
    drop(fs::remove_file(journal_path));
    outcome
}

fn prepare(root: &Path, files: &[Replacement], journal: &mut File) -> Result<(), Error> {
    let paths: Vec<&str> = files.iter().map(|file| file.path).collect();
    append(journal, &serde_json::json!(paths))?;
    let mut stamps = Vec::new();
    for file in files {
        let path = root.join(file.path);
        let staged = check_replaceable(&path, file.old).and_then(|()| stage(&path, file.new));
        stamps.push(staged.and_then(|()| stamps_of(&path)).map_err(|cause| not_written(file.shown, &cause))?);
    }
    append(journal, &serde_json::json!(stamps))
}

fn replace_all(root: &Path, files: &[Replacement]) -> Result<(), Error> {
    for (done, file) in files.iter().enumerate() {
        let path = root.join(file.path);
        if let Err(cause) = fs::rename(staged(&path), &path) {
            for replaced in &files[..done] {
                drop(fs::write(root.join(replaced.path), replaced.old));
            }
            return Err(not_written(file.shown, &cause));
        }
    }
    Ok(())
}

/// Finishes or undoes a write under `root` that was cut off. It waits for one that is still going on.
pub(crate) fn recover(root: &Path) -> Result<(), Error> {
    let journal_path = root.join(JOURNAL);
    if !journal_path.symlink_metadata().is_ok_and(|metadata| metadata.is_file()) {
        return Ok(());
    }
    match finish_or_undo(root, &journal_path) {
        // Its own run has ended meanwhile.
        Err(_) if !journal_path.exists() => Ok(()),
        outcome => outcome.map_err(|cause| {
            let remedy = format!("check the files that it lists, and delete it and every `*.{STAGED_EXTENSION}`");
            Error::new(JOURNAL, format_args!("an interrupted write cannot be finished: {cause}; {remedy}"))
        }),
    }
}

fn finish_or_undo(root: &Path, journal_path: &Path) -> io::Result<()> {
    let mut journal = File::open(journal_path)?;
    journal.lock()?;
    let mut content = String::new();
    journal.read_to_string(&mut content)?;
    // A line that was cut off counts as not written.
    let mut lines = content.lines();
    let names: Vec<String> = lines.next().and_then(|line| serde_json::from_str(line).ok()).unwrap_or_default();
    let stamps: Option<Vec<Stamps>> = lines.next().and_then(|line| serde_json::from_str(line).ok());

    let mut pending = Vec::new();
    for (position, name) in names.iter().enumerate() {
        let path = root.join(name);
        if !staged(&path).exists() {
            continue;
        }
        let is_inside = path.starts_with(root) && path.canonicalize()? == path;
        let is_untouched = stamps.as_ref().is_none_or(|all| all.get(position) == stamps_of(&path).ok().as_ref());
        if !is_inside || !is_untouched {
            return Err(io::Error::other(format!("`{}` has changed since", name.escape_debug())));
        }
        pending.push(path);
    }
    let was_decided = stamps.is_some();
    for path in pending {
        if was_decided {
            fs::rename(staged(&path), &path)?;
        } else {
            fs::remove_file(staged(&path))?;
        }
    }
    fs::remove_file(journal_path)
}

fn not_written(shown: &str, cause: &io::Error) -> Error {
    Error::new(shown, format_args!("cannot be written: {cause}"))
}

fn append(journal: &mut File, line: &serde_json::Value) -> Result<(), Error> {
    let written = journal.write_all(format!("{line}\n").as_bytes()).and_then(|()| journal.sync_all());
    written.map_err(|cause| not_written(JOURNAL, &cause))
}

fn staged(path: &Path) -> PathBuf {
    path.with_added_extension(STAGED_EXTENSION)
}

fn stamps_of(path: &Path) -> io::Result<Stamps> {
    Ok((path.metadata()?.modified()?, staged(path).metadata()?.modified()?))
}

fn check_replaceable(path: &Path, old: &str) -> io::Result<()> {
    if path.metadata()?.permissions().readonly() {
        Err(io::Error::other("it is read-only"))
    } else if fs::read(path)? != old.as_bytes() {
        Err(io::Error::other("it has changed meanwhile"))
    } else {
        Ok(())
    }
}

/// Puts `content` beside the file at `path`, with that file's owner and permissions.
fn stage(path: &Path, content: &str) -> io::Result<()> {
    let original = path.metadata()?;
    let mut file = File::create_new(staged(path))?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let changed = fchown(&file, Some(original.uid()), Some(original.gid()));
        changed.map_err(|cause| io::Error::other(format!("it would lose its owner: {cause}")))?;
    }
    file.set_permissions(original.permissions())?;
    file.write_all(content.as_bytes())?;
    file.sync_all()
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 2] = ["one", "two"];

    /// A folder as a kill leaves it, once all is staged and `renamed` files have been replaced.
    fn interrupted(renamed: usize) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        for name in NAMES {
            fs::write(root.join(name), "old").unwrap();
        }
        let files = NAMES.map(|name| Replacement { path: name, shown: name, old: "old", new: "new" });
        prepare(&root, &files, &mut File::create_new(root.join(JOURNAL)).unwrap()).unwrap();
        for name in &NAMES[..renamed] {
            fs::rename(staged(&root.join(name)), root.join(name)).unwrap();
        }
        (folder, root)
    }

    fn contents(root: &Path) -> Vec<String> {
        root.read_dir().unwrap().map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap()).collect()
    }

    #[test]
    fn a_write_that_was_decided_is_finished() {
        for renamed in 0..=NAMES.len() {
            let (_folder, root) = interrupted(renamed);
            recover(&root).unwrap();
            assert_eq!(contents(&root), ["new", "new"]);
        }
    }

    #[test]
    fn one_that_was_not_is_undone() {
        let (_folder, root) = interrupted(0);
        let journal = fs::read(root.join(JOURNAL)).unwrap();
        fs::write(root.join(JOURNAL), &journal[..journal.len() - 5]).unwrap();
        recover(&root).unwrap();
        assert_eq!(contents(&root), ["old", "old"]);
    }

    #[test]
    fn a_file_that_was_edited_since_is_not_overwritten() {
        let (_folder, root) = interrupted(1);
        File::options().append(true).open(root.join("two")).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        assert!(recover(&root).unwrap_err().cause().contains("`two` has changed since"));
        assert_eq!(fs::read_to_string(root.join("two")).unwrap(), "old");
    }
}
