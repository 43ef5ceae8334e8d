//! The keys of a kustomization that say which files make it up.

use crate::node::Node;
use crate::traced::Traced;

/// The names under which kustomize looks for one.
pub const KUSTOMIZATION_NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/// A kustomization file, or the `spec` of something that has the same keys.
#[derive(Debug)]
pub struct Kustomization(pub Node);

/// A patch: the path of a file, or the text itself.
#[derive(Debug, Clone, Copy)]
pub enum PatchSource<'k> {
    /// A path from the kustomization's folder.
    File(&'k Traced),
    /// The patch itself.
    Inline(&'k Traced),
}

/// An entry of `images`.
#[derive(Debug, Clone)]
pub struct ImageChange {
    /// The image to change.
    pub from: String,
    /// Its new name.
    pub name: Option<String>,
    /// Its new tag.
    pub tag: Option<String>,
}

impl Kustomization {
    /// The keys that hold patches, in the order in which those apply. Names change before the last.
    pub const PATCH_KEYS: &[&str] = &["patchesStrategicMerge", "patches", "patchesJson6902"];

    /// The items under `key`.
    pub fn list(&self, key: &str) -> &[Node] {
        self.0.get(key).items()
    }

    /// The paths and URLs of its resources.
    pub fn resources(&self) -> impl Iterator<Item = &Traced> {
        self.list("resources").iter().chain(self.list("bases")).filter_map(Node::text)
    }

    /// The paths and URLs of its components.
    pub fn components(&self) -> impl Iterator<Item = &Traced> {
        self.list("components").iter().filter_map(Node::text)
    }

    /// Its resources, then its components.
    pub fn included(&self) -> impl Iterator<Item = &Traced> {
        self.resources().chain(self.components())
    }

    /// The patches under some keys, each with its target.
    pub fn patches(&self, keys: &'static [&str]) -> impl Iterator<Item = (PatchSource<'_>, &Node)> {
        keys.iter().flat_map(|key| self.list(key)).filter_map(|entry| {
            let source = match entry.text().or_else(|| entry.text_at("path")) {
                Some(path) if !path.contains('\n') => PatchSource::File(path),
                text => PatchSource::Inline(text.or_else(|| entry.text_at("patch"))?),
            };
            Some((source, entry.get("target")))
        })
    }

    /// The changes that it makes to images.
    pub fn image_changes(&self) -> impl Iterator<Item = ImageChange> {
        self.list("images").iter().filter_map(|entry| {
            let text = |key| entry.text_at(key).map(ToString::to_string);
            Some(ImageChange { from: text("name")?, name: text("newName"), tag: text("newTag") })
        })
    }
}
