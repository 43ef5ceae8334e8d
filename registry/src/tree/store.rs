//! Folders and files, from a checkout or from git's objects.

use std::any::{Any, type_name};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::format::file::{MIB, Text};
use crate::memo::Memo;

/// A larger file is passed over.
pub(crate) const MAX_FILE: u64 = 16 * MIB;

/// A name in a folder.
#[derive(Debug, Clone)]
pub(crate) struct Item {
    pub(crate) name: String,
    pub(crate) is_folder: bool,
    /// The same for the same content, in every version of the tree.
    pub(crate) key: String,
}

/// Folders and files. Links are neither, so nothing outside the tree is reached.
pub(crate) trait Store: Sync {
    fn list(&self, key: &str) -> Arc<[Item]>;
    fn read(&self, key: &str) -> Option<Vec<u8>>;
}

/// A checkout, whose keys are paths.
pub(crate) struct Disk;

impl Store for Disk {
    fn list(&self, key: &str) -> Arc<[Item]> {
        let entries = std::fs::read_dir(key).into_iter().flatten().flatten();
        let item = |entry: std::fs::DirEntry| {
            let kind = entry.file_type().ok().filter(|kind| kind.is_dir() || kind.is_file())?;
            Some(Item {
                name: entry.file_name().into_string().ok()?,
                is_folder: kind.is_dir(),
                key: entry.path().to_str()?.to_owned(),
            })
        };
        entries.filter_map(item).collect()
    }

    fn read(&self, key: &str) -> Option<Vec<u8>> {
        crate::format::file::read_bytes(Path::new(key), MAX_FILE).ok()
    }
}

/// Reads any number of versions of one tree, and each distinct file once.
pub(crate) struct Reader<'s> {
    store: &'s dyn Store,
    /// By the key of a file and the type that was made of it.
    parsed: Memo<Option<Arc<dyn Any + Send + Sync>>>,
}

impl<'s> Reader<'s> {
    pub(crate) fn new(store: &'s dyn Store) -> Self {
        Self { store, parsed: Memo::default() }
    }

    pub(crate) fn at(&'s self, root: &'s str) -> Tree<'s> {
        Tree { reader: self, root }
    }
}

/// One version of a tree. Paths are relative to its root.
#[derive(Clone, Copy)]
pub(crate) struct Tree<'r> {
    reader: &'r Reader<'r>,
    root: &'r str,
}

impl Tree<'_> {
    pub(crate) fn find(self, path: &Path) -> Option<Item> {
        let root = Item { name: String::new(), is_folder: true, key: self.root.to_owned() };
        path.iter()
            .try_fold(root, |folder, name| self.children(&folder).iter().find(|item| *name == *item.name).cloned())
    }

    pub(crate) fn file(self, path: &Path) -> Option<Item> {
        self.find(path).filter(|item| !item.is_folder)
    }

    fn children(self, item: &Item) -> Arc<[Item]> {
        if item.is_folder { self.reader.store.list(&item.key) } else { Arc::default() }
    }

    pub(crate) fn list(self, path: &Path) -> Arc<[Item]> {
        self.find(path).map(|folder| self.children(&folder)).unwrap_or_default()
    }

    /// The folders in `path`, sorted.
    pub(crate) fn folders(self, path: &Path) -> Vec<PathBuf> {
        let mut all: Vec<PathBuf> =
            self.list(path).iter().filter(|it| it.is_folder).map(|it| path.join(&it.name)).collect();
        all.sort();
        all
    }

    /// The files in `path` whose names pass `is_wanted`, sorted, each with its path.
    pub(crate) fn files(self, path: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<(PathBuf, Item)> {
        let items = self.list(path);
        let wanted = items.iter().filter(|it| !it.is_folder && is_wanted(&it.name));
        let mut all: Vec<_> = wanted.map(|it| (path.join(&it.name), it.clone())).collect();
        all.sort_by(|a, b| a.1.name.cmp(&b.1.name));
        all
    }

    /// What `parse` makes of a file. It runs once for each distinct file, so a type must always be made in the same way.
    pub(crate) fn parsed<T: Any + Send + Sync>(
        self,
        item: &Item,
        parse: impl FnOnce(Text) -> Option<T>,
    ) -> Option<Arc<T>> {
        let make = || {
            let text = Text::read(&item.name, self.reader.store.read(&item.key)?.as_slice(), MAX_FILE).ok()?;
            Some(Arc::new(parse(text)?) as Arc<dyn Any + Send + Sync>)
        };
        self.reader.parsed.get(&[&item.key, type_name::<T>()].concat(), make)?.downcast().ok()
    }

    pub(crate) fn text(self, path: &Path) -> Option<Arc<Text>> {
        self.parsed(&self.file(path)?, Some)
    }
}

pub(crate) fn is_yaml(name: &str) -> bool {
    crate::format::file::has_extension(Path::new(name), &["yaml", "yml"])
}

/// `path` seen from `folder`. `None` if it leaves the tree.
pub(crate) fn within(folder: &Path, path: &str) -> Option<PathBuf> {
    path.split('/').filter(|_| !path.starts_with('/')).try_fold(folder.to_owned(), |mut joined, part| {
        match part {
            "" | "." => {}
            ".." => joined.pop().then_some(())?,
            name => joined.push(name),
        }
        Some(joined)
    })
}
