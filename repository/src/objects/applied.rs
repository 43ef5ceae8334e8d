//! The objects that others take values from: ConfigMaps, Secrets and Flux's sources.

use std::collections::HashMap;

use crate::files::{Files, Mark};
use crate::found::{Found, Object, folder_of};
use crate::node::Node;
use crate::paths;
use crate::traced::Traced;

#[derive(Default)]
pub(super) struct Applied(HashMap<(String, String), Vec<Object>>);

/// How far to look for an object that the cluster does not apply itself.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// Beside, below or above what refers to it. Anything further may be another cluster's.
    Near,
    /// Also anywhere, if there is just one.
    Anywhere,
}

impl Applied {
    pub(super) fn is_for(object: &Object) -> bool {
        matches!(object.kind(), ("", "ConfigMap" | "Secret") | ("source.toolkit.fluxcd.io", _))
    }

    pub(super) fn add(&mut self, object: &Object) {
        let former = object.former_names.iter().map(|(_, name)| name.as_str());
        for name in former.filter(|&it| it != object.name()).chain([object.name()]) {
            self.0.entry((object.kind().1.to_owned(), name.to_owned())).or_default().push(object.clone());
        }
    }

    /// The object that `reference` of `from` names by its `kind` and `name`.
    pub(super) fn get(&self, from: &Object, reference: &Node) -> Option<&Object> {
        let all = self.0.get(&(reference.str_at("kind").to_owned(), reference.str_at("name").to_owned()))?;
        let namespace = reference.text_at("namespace").map_or(from.namespace(), |it| it);
        let is_open = |it: &&Object| it.namespace().is_empty() || namespace.is_empty();
        all.iter().rfind(|it| it.namespace() == namespace).or_else(|| all.iter().rfind(is_open))
    }

    /// The same, or else such an object from the repository.
    pub(super) fn find(
        &self,
        from: &Object,
        reference: &Node,
        reach: Reach,
        files: &Files,
        found: &mut Found,
    ) -> Option<Node> {
        if let Some(own) = self.get(from, reference) {
            return Some(own.node.clone());
        }
        let (kind, name, place) = (reference.str_at("kind"), reference.str_at("name"), from.place());
        let is_source = !["ConfigMap", "Secret"].contains(&kind);
        let mut candidates = Vec::new();
        for entry in files.below("") {
            let may_have = if is_source {
                entry.marks.has(Mark::FluxHelm) && entry.marks.has(Mark::Name)
            } else {
                entry.settings.iter().any(|it| it == name)
            };
            let mut own = Found::default();
            if may_have {
                own.add_manifest(files, &entry.path);
            }
            let objects = own.objects.into_iter().filter(|it| it.kind().1 == kind && it.name() == name);
            candidates.extend(objects.map(|it| (entry.path.clone(), it.node)));
        }
        let is_near = |path: &str| {
            paths::is_within(path, folder_of(&place)) || paths::is_within(place.path(), paths::folder(path))
        };
        if candidates.len() > 1 || reach == Reach::Near {
            let nearness = |path: &str| paths::common(path, place.path()).len();
            let nearest = candidates.iter().map(|(path, _)| nearness(path)).max();
            candidates.retain(|(path, _)| is_near(path) && Some(nearness(path)) == nearest);
        }
        let (path, node) = candidates.pop().filter(|_| candidates.is_empty())?;
        found.files.push(path);
        Some(node)
    }
}

/// The keys and values of a ConfigMap or a Secret. A Secret's values are never looked at, so none can be printed.
pub(super) fn data(object: &Node) -> impl Iterator<Item = (&Traced, Traced)> {
    let is_secret = object.str_at("kind") == "Secret";
    ["data", "stringData"].into_iter().flat_map(|key| object.get(key).entries()).map(move |(key, value)| {
        (key, if is_secret { Traced::unknown(&key.place()) } else { value.text().cloned().unwrap_or_default() })
    })
}
