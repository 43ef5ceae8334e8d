//! Strategic merge patches and JSON patches. Crates for them work on values that cannot carry their origin.

use std::sync::Arc;

use super::select::{Selector, is_named_by};
use crate::files::{Mark, Marks};
use crate::found::{Found, Object};
use crate::node::Node;
use crate::traced::Traced;
use crate::yaml;

/// A path of more names than this is in no real object.
const MAX_PATH: usize = 64;
/// What one `copy` may add, so that a list of them cannot double an object again and again.
const MAX_COPY: usize = 10_000;

/// Applies each patch in `text` to the objects that `target` selects, or else to the one that it names.
pub(super) fn apply(text: &Traced, target: &Node, found: &mut Found) {
    let selector = target.is_map().then(|| Selector::new(target));
    for document in yaml::documents(text) {
        let names_provider = |text: &str| Marks::of(text.as_bytes()).has(Mark::ProviderKind);
        let is_for_provider = names_provider(document) || names_provider(target.str_at("kind"));
        let is_selected = |object: &Object| selector.as_ref().is_none_or(|it| it.matches(object));
        if !is_for_provider && !found.objects.iter().any(is_selected) {
            continue;
        }
        let patch = match yaml::parse(&text.part(document)) {
            Ok(Node::Null) => continue,
            Ok(patch) => Object::from(patch),
            Err(error) => {
                if is_for_provider || selector.is_some() {
                    found.gap(&error.place, format!("the patch {}", error.cause));
                }
                continue;
            }
        };
        let (mut faults, mut matches) = (Vec::new(), 0);
        found.objects.retain_mut(|object| {
            if !selector.as_ref().map_or_else(|| is_named_by(&patch, object), |it| it.matches(object)) {
                return true;
            }
            matches += 1;
            if let Node::List(operations) = &patch.node {
                faults.extend(
                    operations.iter().filter(|it| operate(&mut object.node, it).is_none()).filter_map(Node::place),
                );
                return true;
            }
            let identity = ["apiVersion", "kind", "metadata.name", "metadata.namespace"]
                .map(|path| (path, object.node.at(path).clone()));
            merge(&mut object.node, &patch.node);
            for (path, value) in identity {
                object.node.set(path, value);
            }
            patch.node.str_at("$patch") != "delete"
        });
        for place in &faults {
            found.gap(place, "the operation of this JSON patch does not apply");
        }
        // With a target, kustomize lets a patch go unused.
        if matches == 0 && is_for_provider && selector.is_none() {
            found.gap(&patch.place(), "the patch is for a provider that is not among the resources");
        }
    }
}

/// Custom resources have no schema that kustomize knows, so their lists are replaced. Only containers merge by name.
fn merge(node: &mut Node, patch: &Node) {
    if !patch.is_map() {
        return patch.clone_into(node);
    } else if patch.str_at("$patch") == "replace" {
        *node = Node::Null;
    }
    node.entries_mut();
    for (key, value) in patch.entries().iter().filter(|(key, _)| &**key != "$patch") {
        if matches!(value, Node::Null) || value.str_at("$patch") == "delete" {
            node.entries_mut().retain(|(name, _)| **name != **key);
        } else if let ("containers", Node::List(containers)) = (&**key, node.slot(key)) {
            for change in value.items() {
                let containers = Arc::make_mut(containers);
                match containers.iter_mut().find(|it| it.str_at("name") == change.str_at("name")) {
                    Some(container) => merge(container, change),
                    None => containers.push(change.clone()),
                }
            }
        } else {
            merge(node.slot(key), value);
        }
    }
}

fn operate(node: &mut Node, operation: &Node) -> Option<()> {
    let path = pointer(operation.at("path").text()?)?;
    let from = || pointer(operation.at("from").text()?);
    let value = match operation.str_at("op") {
        "add" | "replace" => operation.get("value").clone(),
        "remove" => return take(node, &path).map(drop),
        "move" => take(node, &from()?)?,
        "copy" => Some(descend(node, &from()?)?.clone()).filter(|it| it.descendants().nth(MAX_COPY).is_none())?,
        "test" => return (*descend(node, &path)?.to_yaml() == *operation.get("value").to_yaml()).then_some(()),
        _ => return None,
    };
    let (last, parent) = path.split_last()?;
    match descend(node, parent)? {
        Node::List(items) => {
            let items = Arc::make_mut(items);
            let at = if &**last == "-" { items.len() } else { last.parse().ok().filter(|&at| at <= items.len())? };
            let replaced = usize::from(operation.str_at("op") == "replace" && at < items.len());
            items.splice(at..at + replaced, [value]);
        }
        parent @ Node::Map(_) => *parent.slot(last) = value,
        Node::Null | Node::Text(_) => return None,
    }
    Some(())
}

fn pointer(text: &Traced) -> Option<Vec<Traced>> {
    let names: Vec<Traced> =
        text.split('/').skip(1).map(|it| text.part(it).replaced("~1", "/").replaced("~0", "~")).collect();
    (names.len() <= MAX_PATH).then_some(names)
}

fn descend<'n>(node: &'n mut Node, path: &[Traced]) -> Option<&'n mut Node> {
    path.iter().try_fold(node, |node, name| match node {
        Node::List(items) => Arc::make_mut(items).get_mut(name.parse::<usize>().ok()?),
        Node::Map(_) if node.entry(name).is_some() => Some(node.slot(name)),
        Node::Null | Node::Text(_) | Node::Map(_) => None,
    })
}

fn take(node: &mut Node, path: &[Traced]) -> Option<Node> {
    let (last, parent) = path.split_last()?;
    match descend(node, parent)? {
        Node::List(items) => last.parse().ok().filter(|&at| at < items.len()).map(|at| Arc::make_mut(items).remove(at)),
        parent => {
            let at = parent.entries().iter().position(|(name, _)| **name == **last)?;
            Some(parent.entries_mut().remove(at).1)
        }
    }
}
