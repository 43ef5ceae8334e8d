//! The CRDs that a provider's kustomization ships, found by following it rather than by running kustomize.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use capisce_resolver::{Crd, Id};
use serde::Deserialize;

use super::{Item, Tree, type_folders, within};
use crate::upstream::components::Components;
use crate::upstream::release::CORE_GROUPS;

#[derive(Deserialize)]
struct Kustomization {
    resources: Option<Vec<String>>,
    bases: Option<Vec<String>>,
    components: Option<Vec<String>>,
}

pub(super) fn shipped(tree: Tree, home: &Path, id: &Id) -> Components {
    let config = home.join("config");
    // One program that is several providers has a kustomization for each, a level down.
    let variants = tree.list(&config);
    let by_type = variants
        .iter()
        .filter(|it| it.is_folder)
        .flat_map(|it| type_folders(id).into_iter().map(|kind| config.join(&it.name).join(kind)));
    let usual = [config.join("default"), config.clone(), config.join("crd")];
    by_type.chain(usual).map(|start| follow(tree, start)).find(|found| !found.crds.is_empty()).unwrap_or_default()
}

fn follow(tree: Tree, start: PathBuf) -> Components {
    let mut all = Components::default();
    let (mut unread, mut seen) = (vec![start], BTreeSet::new());
    while let Some(path) = unread.pop() {
        match tree.find(&path).filter(|_| seen.insert(path.clone())) {
            Some(item) if item.is_folder => {
                unread.extend(resources(tree, &path).iter().filter_map(|it| within(&path, it)));
            }
            Some(item) => {
                let found = tree.reader.manifests.get(&item.key, || Arc::new(crds(tree, &item).unwrap_or_default()));
                all.crds.extend(found.crds.iter().cloned());
                all.served.extend(found.served.iter().cloned());
            }
            None => {}
        }
    }
    // CRDs of other groups belong to an operator that the provider bundles, which migrates them itself.
    let is_own = |crd: &Crd| crd.name().ends_with(CORE_GROUPS[0]);
    if all.crds.iter().any(is_own) {
        all.crds.retain(is_own);
    }
    all.tidy();
    all
}

fn resources(tree: Tree, folder: &Path) -> Arc<[String]> {
    let file = ["kustomization.yaml", "kustomization.yml", "Kustomization"]
        .iter()
        .find_map(|name| tree.find(&folder.join(name)));
    let parse = |item: &Item| {
        let parsed: Kustomization = tree.reader.text(item)?.foreign_yaml().ok()?.into_iter().next()?;
        Some([parsed.resources, parsed.bases, parsed.components].into_iter().flatten().flatten().collect())
    };
    file.map(|item| tree.reader.kustomizations.get(&item.key, || parse(&item).unwrap_or_default())).unwrap_or_default()
}

fn crds(tree: Tree, item: &Item) -> Option<Components> {
    let file = tree.reader.text(item).filter(|file| file.content.contains("CustomResourceDefinition"))?;
    Components::parse(&file).ok()
}
