//! `namespace`, `namePrefix`, `nameSuffix`, and the labels and annotations of a kustomization.

use crate::budget::{Budget, STEP};
use crate::node::Node;
use crate::object::Object;
use crate::traced::Traced;

/// Sets the namespace, the name and the labels, all of which a later patch may select by.
pub fn rename<Note>(kustomization: &Node, object: &mut Object<Note>, budget: &Budget) {
    let namespace = kustomization.text_at("namespace");
    let prefix = kustomization.text_at("namePrefix");
    let suffix = kustomization.text_at("nameSuffix");
    if namespace.is_some() || prefix.is_some() || suffix.is_some() {
        let former_names = object.remember_name();
        let name = Traced::joined([prefix, object.node.text_at("metadata.name"), suffix].into_iter().flatten());
        if budget.spend(name.weight() + former_names * STEP, &name.place()).is_none() {
            return;
        }
        object.node.set("metadata.name", name.into());
        if let Some(namespace) = namespace {
            object.node.set("metadata.namespace", namespace.clone().into());
        }
    }
    for entry in kustomization.get("labels").items() {
        add_to_metadata(object, "labels", entry.get("pairs"), budget);
    }
    add_to_metadata(object, "labels", kustomization.get("commonLabels"), budget);
    add_to_metadata(object, "annotations", kustomization.get("commonAnnotations"), budget);
}

fn add_to_metadata<Note>(object: &mut Object<Note>, key: &str, pairs: &Node, budget: &Budget) {
    if pairs.is_map() {
        let pairs = budget.copy_node(pairs, &object.site());
        object.node.slot(&"metadata".into()).slot(&key.into()).merge(&pairs);
    }
}
