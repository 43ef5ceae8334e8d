//! Files that are already in memory.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use super::{Item, ItemKind, Store};
use crate::paths;

/// The content of each file, by its path. Its keys are those paths, and that of the root is empty.
pub struct Memory(pub BTreeMap<String, String>);

impl Memory {
    fn paths_within<'m>(&'m self, path: &'m str) -> impl Iterator<Item = &'m String> {
        let onwards = self.0.range(path.to_owned()..).map(|(name, _)| name);
        onwards.take_while(move |name| name.starts_with(path)).filter(move |name| paths::is_within(name, path))
    }
}

impl Store for Memory {
    fn list(&self, key: &str) -> io::Result<Arc<[Item]>> {
        let mut items = BTreeMap::new();
        for path in self.paths_within(key) {
            let Some(child) = paths::ancestors(path).find(|ancestor| paths::folder(ancestor) == key) else { continue };
            let kind = if child == path { ItemKind::File } else { ItemKind::Folder };
            items.insert(child, Item { name: paths::name(child).to_owned(), kind, key: child.to_owned() });
        }
        Ok(items.into_values().collect())
    }

    fn read(&self, item: &Item) -> io::Result<Vec<u8>> {
        Ok(self.0.get(&item.key).ok_or(io::ErrorKind::NotFound)?.clone().into_bytes())
    }

    fn walk(&self, _root: &str, path: &str) -> io::Result<Vec<Item>> {
        let file = |path: &String| Item { name: path.clone(), kind: ItemKind::File, key: path.clone() };
        Ok(self.paths_within(path).map(file).collect())
    }
}
