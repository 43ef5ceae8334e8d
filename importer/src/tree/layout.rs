//! Where a provider's folder and its `metadata.yaml` are in a repository.

use std::path::{Path, PathBuf};

use capisce_resolver::{Id, ProviderType};

use super::go::Module;
use super::store::{Tree, within};
use crate::upstream::names::{METADATA, TEMPLATE};

/// How folder names spell a type.
pub(super) fn type_folders(id: &Id) -> Vec<&'static str> {
    match id.provider_type() {
        Some(ProviderType::ControlPlane) => vec!["controlplane", "control-plane"],
        other => other.map(ProviderType::as_str).into_iter().collect(),
    }
}

/// The folder of one provider among those of a repository: the one that is given, or else the first of the usual places
/// that has a program or a configuration.
pub(crate) fn home(tree: Tree, id: &Id, given: Option<&str>) -> Option<PathBuf> {
    if let Some(path) = given {
        return within(Path::new(""), path).filter(|path| tree.find(path).is_some());
    }
    let places = type_folders(id).into_iter().flat_map(|kind| {
        let name = id.name();
        let short = name.rsplit('-').next().unwrap_or(name);
        [format!("{kind}/{name}"), format!("{kind}/{short}"), format!("test/{kind}/{name}"), kind.to_owned()]
    });
    let is_home = |place: &PathBuf| {
        ["main.go", "config/default", "config/crd"].iter().any(|sign| tree.find(&place.join(sign)).is_some())
    };
    if let Some(home) = places.map(PathBuf::from).find(is_home) {
        return Some(home);
    }
    // The root of core's repository is core's alone.
    let is_taken_by_core = !id.is_core() && Module::of(tree, Path::new("")).is_some_and(|module| module.is_core());
    (!is_taken_by_core).then(PathBuf::new)
}

/// The `metadata.yaml` that a release of the provider in `home` publishes.
pub(crate) fn metadata(tree: Tree, home: &Path, id: &Id) -> Option<PathBuf> {
    let exists = |path: &PathBuf| tree.file(path).is_some();
    let Some(nearest) = home.ancestors().map(|folder| folder.join(METADATA)).find(exists) else {
        return config_folders(tree, home, id).map(|folder| folder.join(METADATA)).find(exists);
    };
    // A subfolder can hold a stale copy while the Makefile publishes the root's.
    let root = PathBuf::from(METADATA);
    let is_root_published = || {
        tree.text(Path::new("Makefile"))
            .is_some_and(|makefile| mentions(&makefile.content, &root) && !mentions(&makefile.content, &nearest))
    };
    Some(if nearest != root && exists(&root) && is_root_published() { root } else { nearest })
}

fn mentions(makefile: &str, path: &Path) -> bool {
    makefile.split_whitespace().any(|word| Path::new(word.trim_start_matches("./")) == path)
}

/// `config` and the folders in it, two levels down, but for those that hold the files of another type of provider.
pub(crate) fn config_folders(tree: Tree, home: &Path, id: &Id) -> impl Iterator<Item = PathBuf> {
    let config = home.join("config");
    let inner = tree.folders(&config);
    let innermost = inner.clone().into_iter().flat_map(move |folder| tree.folders(&folder));
    let is_own = move |folder: &PathBuf| {
        let items = tree.list(folder);
        let mut kinds = items.iter().filter_map(|item| type_of_file(&item.name)).peekable();
        kinds.peek().is_none() || kinds.any(|kind| type_folders(id).contains(&kind))
    };
    [config].into_iter().chain(inner).chain(innermost).filter(is_own)
}

/// The type of provider that a release's file of this name belongs to, if the name shows it.
fn type_of_file(name: &str) -> Option<&str> {
    if name == TEMPLATE { Some("infrastructure") } else { name.strip_suffix("-components.yaml") }
}
