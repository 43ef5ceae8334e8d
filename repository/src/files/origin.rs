//! Where the files of a repository are read from.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::time::Duration;

use capisce_manifests::git::Git;
use capisce_manifests::store::{Disk, GitObjects, Item, Memory, Store};

use crate::Error;

pub(crate) struct Origin {
    store: Box<dyn Store>,
    /// The key of the repository's root in the store.
    root: String,
    /// The content that some files will have once a write is made, by their paths.
    edits: BTreeMap<String, String>,
}

impl Origin {
    fn new(store: impl Store + 'static, root: &str) -> Self {
        Self { store: Box::new(store), root: root.to_owned(), edits: BTreeMap::new() }
    }

    pub(crate) fn disk(root: &Path) -> Self {
        Self::new(Disk::new(root), "")
    }

    pub(crate) fn memory(files: BTreeMap<String, String>) -> Self {
        Self::new(Memory(files), "")
    }

    /// One revision of the git repository at `root`.
    pub(crate) fn revision(root: &Path, name: &str) -> Result<Self, Error> {
        let git = Git { repository: root, timeout: Duration::ZERO };
        let failed = |error| Error::new(name, format_args!("git cannot read this revision: {error}"));
        let tree = git.run(&["rev-parse", "--verify", "--end-of-options", &format!("{name}^{{tree}}")], "");
        Ok(Self::new(GitObjects::open(git).map_err(failed)?, tree.map_err(failed)?.trim_end()))
    }

    pub(crate) fn with_edits(self, edits: BTreeMap<String, String>) -> Self {
        Self { edits, ..self }
    }

    pub(super) fn walk(&self, path: &str) -> io::Result<Vec<Item>> {
        let mut items = self.store.walk(&self.root, path)?;
        items.sort_unstable_by(|one, other| one.name.cmp(&other.name));
        Ok(items)
    }

    pub(super) fn read(&self, item: &Item) -> io::Result<Vec<u8>> {
        match self.edits.get(&item.name) {
            Some(content) => Ok(content.clone().into_bytes()),
            None => self.store.read(item),
        }
    }
}
