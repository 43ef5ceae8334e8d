//! The images of a release's pods. In a source tree they are mostly in patches, and the manager's own is a placeholder
//! that the Makefile rewrites.

use std::collections::BTreeMap;

use capisce_manifests::Node;
use capisce_manifests::kustomize::ImageChange;

use crate::derive::tag::Found;
use crate::upstream::components::containers;
use crate::upstream::shipped::Shipped;

pub(super) fn find(shipped: &Shipped) -> Found {
    if !shipped.has_deployment() {
        return None;
    }
    // By workload and container, so that a later patch replaces an image.
    let mut images = BTreeMap::new();
    for (file, object) in shipped.objects() {
        let workload = object.at("metadata.name").string();
        for container in containers(object).chain(added_containers(object)) {
            let name = container.get("name").string();
            let is_placeholder = file.path.is_some() && name == Some("manager");
            if container.get("$patch").string() == Some("delete") {
                images.retain(|&(_, other), _| other != name);
            } else if let Some(image) = container.get("image").string()
                && !is_placeholder
            {
                images.insert((workload, name), (file, image));
            }
        }
    }
    let observed = images.into_values().map(|(file, image)| {
        let final_name = shipped.renames.iter().fold(image.to_owned(), renamed);
        file.observed(&final_name)
    });
    Some(observed.collect())
}

/// What an operation of a JSON patch adds to a pod, which may be containers.
fn added_containers(operation: &Node) -> &[Node] {
    let changes_pod = operation.get("path").string().is_some_and(|path| path.starts_with("/spec/template/spec/"));
    if changes_pod { operation.value_of("value").map_or(&[], Node::items) } else { &[] }
}

fn renamed(image: String, rename: &ImageChange) -> String {
    let Some(suffix) = image.strip_prefix(&rename.from) else { return image };
    let is_whole_name = suffix.is_empty() || suffix.starts_with([':', '@']);
    if !is_whole_name {
        return image;
    }
    let name = rename.name.as_ref().unwrap_or(&rename.from);
    match &rename.tag {
        Some(tag) => format!("{name}:{tag}"),
        None => format!("{name}{suffix}"),
    }
}
