//! Facts from a provider's source tree. Files are only ever read: nothing is built or run.

mod build_constraint;
mod go;
mod kustomize;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use capisce_resolver::{Api, Id, Origin, ProviderType, Release, Version};

use crate::format::file::{MIB, Text};
use crate::memo::Memo;
use crate::upstream::components::Components;
use crate::upstream::metadata::{Metadata, UNREADABLE};
use crate::upstream::names::METADATA;
use crate::upstream::release::with_components;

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
    go_files: Memo<Arc<go::File>>,
    kustomizations: Memo<Arc<[String]>>,
    manifests: Memo<Arc<Components>>,
    texts: Memo<Option<Arc<Text>>>,
}

/// One version of a tree. Paths are relative to its root.
#[derive(Clone, Copy)]
pub(crate) struct Tree<'r> {
    reader: &'r Reader<'r>,
    root: &'r str,
}

impl<'s> Reader<'s> {
    pub(crate) fn new(store: &'s dyn Store) -> Self {
        Self {
            store,
            go_files: Memo::default(),
            kustomizations: Memo::default(),
            manifests: Memo::default(),
            texts: Memo::default(),
        }
    }

    pub(crate) fn at(&'s self, root: &'s str) -> Tree<'s> {
        Tree { reader: self, root }
    }

    fn text(&self, item: &Item) -> Option<Text> {
        Text::read(&item.name, self.store.read(&item.key)?.as_slice(), MAX_FILE).ok()
    }
}

/// `path` seen from `folder`. `None` if it leaves the tree.
fn within(folder: &Path, path: &str) -> Option<PathBuf> {
    path.split('/').filter(|_| !path.starts_with('/')).try_fold(folder.to_owned(), |mut joined, part| {
        match part {
            "" | "." => {}
            ".." => joined.pop().then_some(())?,
            name => joined.push(name),
        }
        Some(joined)
    })
}

/// How folder names spell a type.
fn type_folders(id: &Id) -> Vec<&'static str> {
    match id.provider_type() {
        Some(ProviderType::ControlPlane) => vec!["controlplane", "control-plane"],
        other => other.map(ProviderType::as_str).into_iter().collect(),
    }
}

impl Tree<'_> {
    fn find(self, path: &Path) -> Option<Item> {
        let root = Item { name: String::new(), is_folder: true, key: self.root.to_owned() };
        path.iter().try_fold(root, |folder, name| {
            folder
                .is_folder
                .then(|| self.reader.store.list(&folder.key).iter().find(|item| *name == *item.name).cloned())?
        })
    }

    fn list(self, path: &Path) -> Arc<[Item]> {
        self.find(path)
            .filter(|item| item.is_folder)
            .map(|folder| self.reader.store.list(&folder.key))
            .unwrap_or_default()
    }

    /// The file `name` in `folder` or else the nearest folder above it, with the folder that has it.
    fn nearest<'p>(self, folder: &'p Path, name: &str) -> Option<(&'p Path, Option<Arc<Text>>)> {
        let (folder, item) =
            folder.ancestors().find_map(|it| Some((it, self.find(&it.join(name)).filter(|item| !item.is_folder)?)))?;
        Some((folder, self.reader.texts.get(&item.key, || self.reader.text(&item).map(Arc::new))))
    }

    /// The folder of one provider among those of a repository: the first of the usual places that has a
    /// program or a configuration.
    fn home(self, id: &Id, given: Option<&str>) -> Option<PathBuf> {
        if let Some(path) = given {
            return within(Path::new(""), path).filter(|path| self.find(path).is_some());
        }
        let places = type_folders(id).into_iter().flat_map(|kind| {
            let name = id.name();
            let short = name.rsplit('-').next().unwrap_or(name);
            [format!("{kind}/{name}"), format!("{kind}/{short}"), format!("test/{kind}/{name}"), kind.to_owned()]
        });
        let is_home = |place: &PathBuf| {
            ["main.go", "config/default", "config/crd"].iter().any(|it| self.find(&place.join(it)).is_some())
        };
        // The root of core's repository is core's alone.
        let is_cores = || go::Module::of(self, Path::new("")).is_some_and(|module| module.is_core());
        places.map(PathBuf::from).find(is_home).or_else(|| (id.is_core() || !is_cores()).then(PathBuf::new))
    }

    /// The core APIs that the provider's program registers; `None` if no Go program registers any.
    pub(crate) fn registers(self, id: &Id, folder: Option<&str>) -> Option<Vec<Api>> {
        let home = self.home(id, folder)?;
        go::Module::of(self, &home)?.registers(self, &home)
    }

    /// Everything that the tree says about release `version` of the provider `id`.
    pub(crate) fn release(self, id: &Id, folder: Option<&str>, version: &Version, origin: &Origin) -> Release {
        let home = self.home(id, folder);
        let contract = match self.nearest(home.as_deref().unwrap_or(Path::new("")), METADATA) {
            Some((_, file)) => file
                .as_ref()
                .and_then(|file| Metadata::parse(file).ok())
                .map_or(Err(UNREADABLE), |it| it.contract(version.series())),
            None => Err("no metadata.yaml at the tag"),
        };
        let mut release = Release::new(version.clone()).with_origin(origin.clone());
        release = match contract {
            Ok(contract) => release.with_contract(contract),
            Err(problem) => release.with_problem(problem),
        };
        let Some(home) = home else { return release };
        if let Some(module) = go::Module::of(self, &home).filter(|module| !module.is_core() && !id.is_core()) {
            release = module.registers(self, &home).into_iter().fold(release, Release::with_registers);
            release = module.core.into_iter().fold(release, Release::with_built_against);
        }
        with_components(release, id, &kustomize::shipped(self, &home, id))
    }
}
