//! The places that hold a tree of files: a folder, a revision in git, or memory.
//!
//! No store follows a link, so nothing outside its tree can be reached through one.

mod disk;
mod git;
mod memory;

use std::io;
use std::sync::Arc;

pub use disk::Disk;
pub use git::GitObjects;
pub use memory::Memory;

use crate::file::MIB;
use crate::paths;

/// The size of the largest file that is read. The largest real manifest has about a third of this.
pub const MAX_FILE: u64 = 16 * MIB;

/// A file, a folder or a link.
#[derive(Debug, Clone)]
pub struct Item {
    /// Its name in its folder, or from [`Store::walk`] its whole path.
    pub name: String,
    /// Which of the three it is.
    pub kind: ItemKind,
    /// What its store knows it by. In git, the same content has the same key in every revision.
    pub key: String,
}

/// What an [`Item`] is. Anything else, such as a pipe that might never end, is not listed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ItemKind {
    /// A regular file.
    File,
    /// A folder.
    Folder,
    /// A symbolic link.
    Link,
}

/// Folders and files, by their keys.
pub trait Store: Sync {
    /// What is in the folder with this key.
    fn list(&self, key: &str) -> io::Result<Arc<[Item]>>;

    /// The content of a file, or the target of a link. One above [`MAX_FILE`] is [`io::ErrorKind::FileTooLarge`].
    fn read(&self, item: &Item) -> io::Result<Vec<u8>>;

    /// The files and links at and below `path` in the folder with the key `root`, each named by its path. Nothing there
    /// is no error.
    fn walk(&self, root: &str, path: &str) -> io::Result<Vec<Item>> {
        let mut start = Item { name: String::new(), kind: ItemKind::Folder, key: root.to_owned() };
        for name in path.split('/').filter(|name| !name.is_empty()) {
            let siblings = if start.kind == ItemKind::Folder { self.list(&start.key)? } else { Arc::default() };
            let Some(item) = siblings.iter().find(|item| item.name == name) else { return Ok(Vec::new()) };
            start = Item { name: path.to_owned(), ..item.clone() };
        }
        let (mut found, mut unread) = (Vec::new(), vec![start]);
        while let Some(item) = unread.pop() {
            if item.kind != ItemKind::Folder {
                found.push(item);
                continue;
            }
            for inner in self.list(&item.key)?.iter().filter(|inner| !is_foreign_folder(&inner.name)) {
                unread.push(Item { name: paths::join(&item.name, &inner.name), ..inner.clone() });
            }
        }
        Ok(found)
    }
}

/// Whether a folder of this name holds nothing of the user's own, and is left out of a walk.
fn is_foreign_folder(name: &str) -> bool {
    [".git", "node_modules", ".terraform"].contains(&name)
}

fn too_large() -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, format!("is larger than the limit of {} MiB", MAX_FILE / MIB))
}
