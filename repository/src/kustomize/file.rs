//! The keys of a kustomization that say which files make it up. The importer reads a provider's tree with them too.

use crate::budget::Budget;
use crate::node::Node;
use crate::traced::{Source, Traced};
use crate::yaml;

/// The names under which kustomize looks for one.
pub const KUSTOMIZATION_NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/// A kustomization file, or the `spec` of something that has the same keys.
#[derive(Debug)]
pub struct Kustomization(pub(crate) Node);

/// A patch: the path of a file, or the text itself.
#[derive(Debug, Clone, Copy)]
pub enum PatchSource<T> {
    /// A path from the kustomization's folder.
    File(T),
    /// The patch itself.
    Inline(T),
}

/// An entry of `images`: the image to change, its new name and its new tag.
pub type ImageChange<T> = (T, Option<T>, Option<T>);

impl Kustomization {
    /// `None` if `text` is not YAML.
    pub fn parse(text: &str) -> Option<Self> {
        yaml::parse_merged(&Traced::of_source(&Source::new("", text.to_owned())), &Budget::new(None)).ok().map(Self)
    }

    /// The paths and URLs of its resources, then of its components.
    pub fn included(&self) -> impl Iterator<Item = &str> {
        self.resources().chain(self.components()).map(|it| &**it)
    }

    /// Its patches, in the order in which they apply.
    pub fn patch_sources(&self) -> impl Iterator<Item = PatchSource<&str>> {
        self.patches(&["patchesStrategicMerge", "patches", "patchesJson6902"]).map(|(source, _)| match source {
            PatchSource::File(path) => PatchSource::File(&**path),
            PatchSource::Inline(text) => PatchSource::Inline(&**text),
        })
    }

    /// The changes that it makes to images.
    pub fn image_changes(&self) -> impl Iterator<Item = ImageChange<&str>> {
        self.images().map(|(from, name, tag)| (&**from, name.map(|it| &**it), tag.map(|it| &**it)))
    }

    pub(crate) fn list(&self, key: &str) -> &[Node] {
        self.0.get(key).items()
    }

    pub(crate) fn resources(&self) -> impl Iterator<Item = &Traced> {
        self.list("resources").iter().chain(self.list("bases")).filter_map(Node::text)
    }

    pub(crate) fn components(&self) -> impl Iterator<Item = &Traced> {
        self.list("components").iter().filter_map(Node::text)
    }

    /// The patches under some keys, each with its target.
    pub(crate) fn patches(&self, keys: &'static [&str]) -> impl Iterator<Item = (PatchSource<&Traced>, &Node)> {
        keys.iter().flat_map(|key| self.list(key)).filter_map(|it| {
            let source = match it.text().or_else(|| it.text_at("path")) {
                Some(path) if !path.contains('\n') => PatchSource::File(path),
                text => PatchSource::Inline(text.or_else(|| it.text_at("patch"))?),
            };
            Some((source, it.get("target")))
        })
    }

    pub(crate) fn images(&self) -> impl Iterator<Item = ImageChange<&Traced>> {
        self.list("images")
            .iter()
            .filter_map(|it| Some((it.text_at("name")?, it.text_at("newName"), it.text_at("newTag"))))
    }
}
