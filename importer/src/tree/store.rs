//! One version of a source tree, from a checkout or from git's objects. Links are not followed.

use std::any::{Any, type_name};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use capisce_manifests::Text;
use capisce_manifests::store::{Item, ItemKind, MAX_FILE, Store};

use crate::memo::Memo;

/// Reads any number of versions of one tree, and each distinct file once.
pub struct TreeReader<'s> {
    store: &'s dyn Store,
    /// By the key of a file and the type that was made of it.
    parsed: Memo<Option<Arc<dyn Any + Send + Sync>>>,
}

impl<'s> TreeReader<'s> {
    /// A reader of the trees in `store`.
    pub fn new(store: &'s dyn Store) -> Self {
        Self { store, parsed: Memo::default() }
    }

    /// The version whose root folder has the key `root`.
    pub fn at(&'s self, root: &'s str) -> Tree<'s> {
        Tree { reader: self, root }
    }
}

/// One version of a tree. Paths are relative to its root.
#[derive(Clone, Copy)]
pub struct Tree<'r> {
    reader: &'r TreeReader<'r>,
    root: &'r str,
}

impl Tree<'_> {
    /// The file or folder at `path`. A link counts as missing.
    pub(crate) fn find(self, path: &Path) -> Option<Item> {
        let mut item = Item { name: String::new(), kind: ItemKind::Folder, key: self.root.to_owned() };
        for name in path {
            item = self.children(&item).iter().find(|child| *name == *child.name)?.clone();
        }
        (item.kind != ItemKind::Link).then_some(item)
    }

    pub(crate) fn file(self, path: &Path) -> Option<Item> {
        self.find(path).filter(|item| item.kind == ItemKind::File)
    }

    fn children(self, item: &Item) -> Arc<[Item]> {
        if item.kind == ItemKind::Folder {
            self.reader.store.list(&item.key).unwrap_or_default()
        } else {
            Arc::default()
        }
    }

    pub(crate) fn list(self, path: &Path) -> Arc<[Item]> {
        self.find(path).map(|folder| self.children(&folder)).unwrap_or_default()
    }

    /// The folders in `path`, sorted.
    pub(crate) fn folders(self, path: &Path) -> Vec<PathBuf> {
        let mut all: Vec<PathBuf> = self
            .list(path)
            .iter()
            .filter(|item| item.kind == ItemKind::Folder)
            .map(|item| path.join(&item.name))
            .collect();
        all.sort();
        all
    }

    /// The files in `path` whose names pass `is_wanted`, sorted, each with its path.
    pub(crate) fn files(self, path: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<(PathBuf, Item)> {
        let items = self.list(path);
        let wanted = items.iter().filter(|item| item.kind == ItemKind::File && is_wanted(&item.name));
        let mut all: Vec<_> = wanted.map(|item| (path.join(&item.name), item.clone())).collect();
        all.sort_by(|(_, one), (_, other)| one.name.cmp(&other.name));
        all
    }

    /// What `parse` makes of a file. The result is kept by file and type, so one type must always be made in the same
    /// way.
    pub(crate) fn parsed<T: Any + Send + Sync>(
        self,
        item: &Item,
        parse: impl FnOnce(Text) -> Option<T>,
    ) -> Option<Arc<T>> {
        let make = || {
            let bytes = self.reader.store.read(item).ok()?;
            let text = Text::read(&item.name, bytes.as_slice(), MAX_FILE).ok()?;
            Some(Arc::new(parse(text)?) as Arc<dyn Any + Send + Sync>)
        };
        self.reader.parsed.get(&[&item.key, type_name::<T>()].concat(), make)?.downcast().ok()
    }

    pub(crate) fn text(self, path: &Path) -> Option<Arc<Text>> {
        self.parsed(&self.file(path)?, Some)
    }
}

pub(crate) fn is_yaml(name: &str) -> bool {
    capisce_manifests::file::has_extension(Path::new(name), &["yaml", "yml"])
}

/// `path` seen from `folder`. `None` if it leaves the tree, or is absolute.
pub(crate) fn within(folder: &Path, path: &str) -> Option<PathBuf> {
    let mut joined = folder.to_owned();
    if path.starts_with('/') {
        return None;
    }
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => joined.pop().then_some(())?,
            name => joined.push(name),
        }
    }
    Some(joined)
}
