//! The objects of a git repository, through one `git cat-file`. Nothing is checked out.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Stdio};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{Item, ItemKind, MAX_FILE, Store, too_large};
use crate::git::{Git, GitError};

/// The objects of one repository. Its keys are the names of objects, such as an id or `v1.2.3^{tree}`.
pub struct GitObjects {
    child: Child,
    pipes: Mutex<(ChildStdin, BufReader<ChildStdout>)>,
    /// Most folders are the same in many revisions.
    folders: Mutex<HashMap<String, Arc<[Item]>>>,
    first_fault: OnceLock<GitError>,
}

struct GitObject {
    /// How many bytes an id has in this repository.
    id_length: usize,
    content: Vec<u8>,
}

impl GitObjects {
    /// Starts git in its repository.
    pub fn open(git: Git) -> Result<Self, GitError> {
        let started = git.command(&["cat-file", "--batch"]).stderr(Stdio::null()).spawn();
        let mut child = started.map_err(|error| GitError::NotStarted(error.to_string()))?;
        let pipes = child.stdin.take().zip(child.stdout.take().map(BufReader::new));
        let pipes = Mutex::new(pipes.ok_or_else(|| GitError::NotStarted("it has no pipes".to_owned()))?);
        Ok(Self { child, pipes, folders: Mutex::default(), first_fault: OnceLock::new() })
    }

    /// Fails if any object so far could not be read, for a caller that passes over what it cannot read.
    pub fn check(&self) -> Result<(), GitError> {
        self.first_fault.get().cloned().map_or(Ok(()), Err)
    }

    /// Whether `name` is an object. A missing one does not make [`Self::check`] fail.
    pub fn has(&self, name: &str) -> bool {
        !self.ask(name).is_err_and(|error| error.kind() == ErrorKind::NotFound)
    }

    fn object(&self, name: &str) -> io::Result<GitObject> {
        let object = self.ask(name);
        if let Some(error) = object.as_ref().err().filter(|error| error.kind() != ErrorKind::FileTooLarge) {
            self.first_fault.get_or_init(|| GitError::Failed(format!("cannot read {name}: {error}")));
        }
        object
    }

    fn ask(&self, name: &str) -> io::Result<GitObject> {
        let (input, output) = &mut *self.pipes.lock().unwrap_or_else(PoisonError::into_inner);
        input.write_all(format!("{name}\n").as_bytes())?;
        // The answer starts with `ID TYPE SIZE`, or is `NAME missing`.
        let mut header = String::new();
        output.read_line(&mut header)?;
        let mut words = header.split_whitespace();
        let id = words.next().ok_or(ErrorKind::UnexpectedEof)?;
        let size = words.nth(1).and_then(|size| size.parse::<u64>().ok());
        let size = size.ok_or_else(|| io::Error::new(ErrorKind::NotFound, "the repository lacks it"))?;
        // The content is followed by a line break. Both must be read, or the next answer would start within them.
        let Some(length) = usize::try_from(size).ok().filter(|_| size <= MAX_FILE) else {
            io::copy(&mut output.take(size + 1), &mut io::sink())?;
            return Err(too_large());
        };
        let mut content = vec![0; length];
        output.read_exact(&mut content)?;
        io::copy(&mut output.take(1), &mut io::sink())?;
        Ok(GitObject { id_length: id.len() / 2, content })
    }
}

impl Drop for GitObjects {
    fn drop(&mut self) {
        drop(self.child.kill().and_then(|()| self.child.wait()));
    }
}

impl Store for GitObjects {
    fn list(&self, key: &str) -> io::Result<Arc<[Item]>> {
        let folders = || self.folders.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = folders().get(key) {
            return Ok(Arc::clone(known));
        }
        let items: Arc<[Item]> = items_of(&self.object(key)?).into();
        folders().insert(key.to_owned(), Arc::clone(&items));
        Ok(items)
    }

    fn read(&self, item: &Item) -> io::Result<Vec<u8>> {
        Ok(self.object(&item.key)?.content)
    }
}

/// A tree object is a run of `MODE NAME\0ID`. Submodules, and names that are not UTF-8, are left out.
fn items_of(tree: &GitObject) -> Vec<Item> {
    let (mut items, mut rest) = (Vec::new(), tree.content.as_slice());
    while let Some(end) = memchr::memchr(0, rest) {
        let Some((id, next)) = rest[end + 1..].split_at_checked(tree.id_length) else { break };
        let head = str::from_utf8(&rest[..end]).ok().and_then(|head| head.split_once(' '));
        rest = next;
        let (kind, name) = match head {
            Some(("40000", name)) => (ItemKind::Folder, name),
            Some(("120000", name)) => (ItemKind::Link, name),
            Some((mode, name)) if mode.starts_with("100") => (ItemKind::File, name),
            _ => continue,
        };
        items.push(Item { name: name.to_owned(), kind, key: hex::encode(id) });
    }
    items
}
