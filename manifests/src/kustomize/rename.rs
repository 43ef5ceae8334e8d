//! `namespace`, `namePrefix`, `nameSuffix`, and the labels and annotations of a kustomization.

use crate::budget::{Budget, STEP};
use crate::node::Node;
use crate::object::Object;
use crate::traced::Traced;

/// Sets the namespace, the name and the labels, all of which a later patch may select by.
pub fn rename<Note>(kustomization: &Node, object: &mut Object<Note>, budget: &Budget) {
    let [namespace, prefix, suffix] = ["namespace", "namePrefix", "nameSuffix"].map(|key| kustomization.text_at(key));
    if namespace.or(prefix).or(suffix).is_some() {
        object.former_names.push((object.namespace().to_owned(), object.name().to_owned()));
        let name = Traced::joined(prefix.into_iter().chain(object.node.text_at("metadata.name")).chain(suffix));
        if budget.spend(name.weight() + object.former_names.len() * STEP, &name.place()).is_none() {
            return;
        }
        object.node.set("metadata.name", name.into());
        if let Some(it) = namespace {
            object.node.set("metadata.namespace", it.clone().into());
        }
    }
    let labels = kustomization.get("labels").items().iter().map(|it| ("labels", it.get("pairs")));
    let common =
        [("labels", kustomization.get("commonLabels")), ("annotations", kustomization.get("commonAnnotations"))];
    for (key, pairs) in labels.chain(common).filter(|(_, pairs)| pairs.is_map()) {
        let pairs = budget.copy_node(pairs, &object.site());
        object.node.slot(&"metadata".into()).slot(&key.into()).merge(&pairs);
    }
}
