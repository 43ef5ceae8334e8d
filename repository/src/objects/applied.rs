//! The objects that others take values from: ConfigMaps, Secrets and Flux's sources.

use std::collections::HashMap;

use capisce_manifests::{Node, Traced};

use crate::found::{Found, Object};
use crate::kustomize::Builder;
use crate::unapplied::{KindAndName, Reach};

#[derive(Default)]
pub(super) struct Applied(HashMap<KindAndName, ObjectsByNamespace>);

/// The objects of one kind and name. Of two in one namespace, the later counts.
#[derive(Default)]
struct ObjectsByNamespace {
    by_namespace: HashMap<String, Node>,
    /// What a reference without a namespace gets.
    last: Node,
}

impl Applied {
    pub(super) fn is_for(object: &Object) -> bool {
        matches!(object.kind(), ("", "ConfigMap" | "Secret") | ("source.toolkit.fluxcd.io", _))
    }

    pub(super) fn add(&mut self, object: &Object) {
        let (_, kind) = object.kind();
        for (_, name) in object.names() {
            let candidates = self.0.entry(KindAndName::new(kind, name)).or_default();
            candidates.by_namespace.insert(object.namespace().to_owned(), object.node.clone());
            candidates.last = object.node.clone();
        }
    }

    /// The object that `reference` of `from` names by its `kind` and `name`. An empty namespace may be any.
    pub(super) fn get(&self, from: &Object, reference: &Node) -> Option<&Node> {
        let candidates = self.0.get(&named_by(reference))?;
        let namespace = reference.text_at("namespace").map_or(from.namespace(), |namespace| namespace);
        let fallback = if namespace.is_empty() { Some(&candidates.last) } else { candidates.by_namespace.get("") };
        candidates.by_namespace.get(namespace).or(fallback)
    }

    /// Like [`Self::get`], but falls back on an object in the repository that this cluster is not seen to apply.
    pub(super) fn find(
        &self,
        from: &Object,
        reference: &Node,
        reach: Reach,
        builder: &Builder,
        found: &mut Found,
    ) -> Option<Node> {
        if let Some(own) = self.get(from, reference) {
            return Some(own.clone());
        }
        let unapplied = builder.unapplied.find(builder.files, &named_by(reference), from.place().path(), reach)?;
        found.files.push(unapplied.path);
        Some(unapplied.node)
    }
}

fn named_by(reference: &Node) -> KindAndName {
    KindAndName::new(reference.str_at("kind"), reference.str_at("name"))
}

/// The keys and values of a ConfigMap or a Secret. A Secret's values are never looked at, so none can be printed.
pub(super) fn data(object: &Node) -> impl Iterator<Item = (&Traced, Traced)> {
    let is_secret = object.str_at("kind") == "Secret";
    ["data", "stringData"].into_iter().flat_map(|key| object.get(key).entries()).map(move |(key, value)| {
        (key, if is_secret { Traced::unknown(&key.place()) } else { value.text().cloned().unwrap_or_default() })
    })
}

/// One of those values.
pub(super) fn datum(object: &Node, key: &str) -> Option<Traced> {
    let (key, value) = ["data", "stringData"].into_iter().find_map(|part| object.get(part).entry(key))?;
    let is_secret = object.str_at("kind") == "Secret";
    Some(if is_secret { Traced::unknown(&key.place()) } else { value.text().cloned().unwrap_or_default() })
}
