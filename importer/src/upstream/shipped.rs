//! What a release installs: its components file, or the manifests that kustomize would make that of.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use capisce_manifests::Node;
use capisce_manifests::kustomize::ImageChange;
use capisce_resolver::{Crd, Observation};

use super::components::Components;

#[derive(Default)]
pub(crate) struct Shipped {
    /// In the order in which they apply.
    pub manifests: Vec<Manifest>,
    pub renames: Vec<ImageChange>,
    /// The URLs of the resources that a kustomization takes from other projects.
    pub remote: Vec<String>,
}

pub(crate) struct Manifest {
    /// Its place in the source tree. A published file has none.
    pub path: Option<PathBuf>,
    pub is_patch: bool,
    pub components: Arc<Components>,
}

pub(crate) fn observed_in(path: &Path, value: &str) -> Observation {
    Observation::new(value, path.to_str())
}

impl Manifest {
    pub(crate) fn observed(&self, value: &str) -> Observation {
        Observation::new(value, self.path.as_deref().and_then(Path::to_str))
    }
}

impl Shipped {
    pub(crate) fn published(components: Components) -> Self {
        Self {
            manifests: vec![Manifest { path: None, is_patch: false, components: Arc::new(components) }],
            ..Self::default()
        }
    }

    /// Every object and every operation of a JSON patch, with its file.
    pub(crate) fn objects(&self) -> impl Iterator<Item = (&Manifest, &Node)> {
        self.manifests.iter().flat_map(|file| file.components.objects.iter().map(move |object| (file, object)))
    }

    pub(crate) fn of_kind(&self, kind: &'static str) -> impl Iterator<Item = (&Manifest, &Node)> {
        self.objects().filter(move |(_, object)| object.get("kind").string() == Some(kind))
    }

    pub(crate) fn resources(&self) -> impl Iterator<Item = &Components> {
        self.manifests.iter().filter(|file| !file.is_patch).map(|file| &*file.components)
    }

    pub(crate) fn crds(&self) -> impl Iterator<Item = &Crd> {
        self.resources().flat_map(|components| &components.crds)
    }

    pub(crate) fn has_crds(&self) -> bool {
        self.crds().next().is_some()
    }

    /// Without one, this is only a part of the release or a stand-in, and what it lacks proves nothing.
    pub(crate) fn has_deployment(&self) -> bool {
        self.of_kind("Deployment").any(|(file, _)| !file.is_patch)
    }
}
