//! The manifests that a provider's kustomization ships, found by following it rather than by running kustomize.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use capisce_manifests::Text;
use capisce_manifests::kustomize::{ImageChange, KUSTOMIZATION_NAMES, Kustomization as KustomizationFile, PatchSource};
use capisce_manifests::yaml::Author;
use capisce_resolver::Id;

use super::layout::{metadata, type_folders};
use super::store::{Tree, within};
use crate::upstream::components::Components;
use crate::upstream::shipped::{Manifest, Shipped};

#[derive(Default)]
struct Kustomization {
    resources: Vec<String>,
    patches: Vec<Patch>,
    renames: Vec<ImageChange>,
}

enum Patch {
    File(String),
    Inline(Arc<Components>),
}

impl Kustomization {
    fn parse(file: &Text) -> Option<Self> {
        let root = KustomizationFile(file.documents(Author::Provider).ok()?.into_iter().next().unwrap_or_default());
        let inline = |text: &str| {
            let parsed = Components::parse(&Text { name: file.name.clone(), content: text.to_owned() });
            Some(Patch::Inline(Arc::new(parsed.ok()?)))
        };
        let patch = |(source, _)| match source {
            PatchSource::File(path) => Some(Patch::File(ToString::to_string(path))),
            PatchSource::Inline(text) => inline(text),
        };
        Some(Self {
            resources: root.included().map(ToString::to_string).collect(),
            patches: root.patches(KustomizationFile::PATCH_KEYS).filter_map(patch).collect(),
            renames: root.image_changes().collect(),
        })
    }
}

/// Of the usual kustomizations, the first that has CRDs, or else the first that has anything.
pub(crate) fn shipped(tree: Tree, home: &Path, id: &Id) -> Shipped {
    let config = home.join("config");
    // One program that is several providers has a kustomization for each, a level down.
    let by_type =
        tree.folders(&config).into_iter().flat_map(|it| type_folders(id).into_iter().map(move |kind| it.join(kind)));
    let mut first = Shipped::default();
    let usual = [config.join("default"), config.clone(), config.join("crd")];
    let around_metadata =
        std::iter::once_with(|| Some(metadata(tree, home, id)?.parent()?.parent()?.to_owned())).flatten();
    for start in by_type.chain(usual).chain(around_metadata.filter(|it| it.starts_with(&config))) {
        let found = follow(tree, start);
        if found.crds().next().is_some() {
            return found;
        } else if first.manifests.is_empty() {
            first = found;
        }
    }
    first
}

enum Step {
    Resource(PathBuf),
    /// The patches and renames of the kustomization at this path, which apply after its resources.
    Edits(PathBuf, Arc<Kustomization>),
}

fn follow(tree: Tree, start: PathBuf) -> Shipped {
    let mut all = Shipped::default();
    let (mut steps, mut seen) = (vec![Step::Resource(start)], BTreeSet::new());
    let manifest = |path: &Path, is_patch| {
        let components = tree.parsed(&tree.file(path)?, |file| Components::parse(&file).ok())?;
        Some(Manifest { path: Some(path.to_owned()), is_patch, components })
    };
    while let Some(step) = steps.pop() {
        match step {
            Step::Resource(path) if !seen.insert(path.clone()) => {}
            Step::Resource(path) => {
                let Some((file, it)) = kustomization(tree, &path) else {
                    all.manifests.extend(manifest(&path, false));
                    continue;
                };
                let (remote, local): (Vec<_>, Vec<_>) = it.resources.iter().partition(|it| it.contains("github.com/"));
                all.remote.extend(remote.into_iter().cloned());
                let local: Vec<Step> =
                    local.iter().rev().filter_map(|it| within(&path, it)).map(Step::Resource).collect();
                steps.push(Step::Edits(file, it));
                steps.extend(local);
            }
            Step::Edits(file, it) => {
                all.manifests.extend(it.patches.iter().filter_map(|patch| match patch {
                    Patch::File(path) => manifest(&within(file.parent()?, path)?, true),
                    Patch::Inline(it) => {
                        Some(Manifest { path: Some(file.clone()), is_patch: true, components: Arc::clone(it) })
                    }
                }));
                all.renames.extend(it.renames.iter().cloned());
            }
        }
    }
    all
}

fn kustomization(tree: Tree, folder: &Path) -> Option<(PathBuf, Arc<Kustomization>)> {
    let items = tree.list(folder);
    let item = items.iter().find(|it| KUSTOMIZATION_NAMES.contains(&&*it.name))?;
    Some((folder.join(&item.name), tree.parsed(item, |file| Kustomization::parse(&file))?))
}
