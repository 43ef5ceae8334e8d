//! `images`, which gives an image another name, tag or digest.

use std::collections::HashMap;
use std::sync::Arc;

use super::file::Kustomization;
use crate::budget::Budget;
use crate::image::Image;
use crate::node::Node;
use crate::object::Object;
use crate::traced::Traced;

/// Where objects keep their pods.
const POD_PATHS: [&str; 3] = ["spec", "spec.template.spec", "spec.jobTemplate.spec.template.spec"];

/// Applies the `images` of `kustomization` to the containers of `objects`.
pub fn change_images<Note>(kustomization: &Kustomization, objects: &mut [Object<Note>], budget: &Budget) {
    let entries = kustomization.list("images");
    if entries.is_empty() {
        return;
    }
    let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    for (position, entry) in entries.iter().enumerate() {
        by_name.entry(entry.str_at("name")).or_default().push(position);
    }
    for object in objects {
        for container in containers(&mut object.node) {
            // The entries apply in order, and one may match the name that an earlier one gave.
            let mut done = 0;
            while let Some(image) = container.text_at("image").map(Image::parse) {
                let positions = by_name.get(&*image.name).map_or(&[][..], Vec::as_slice);
                let Some(&next) = positions.get(positions.partition_point(|&position| position < done)) else { break };
                let entry = budget.copy_node(&entries[next], &image.name.place());
                container.set("image", changed(image, &entry).to_text().into());
                done = if budget.stop().is_some() { entries.len() } else { next + 1 };
            }
        }
    }
}

/// A new tag drops the old digest, and a new digest the old tag.
fn changed(old: Image, entry: &Node) -> Image {
    let [name, tag, digest] = ["newName", "newTag", "digest"].map(|key| entry.text_at(key).cloned());
    let name = name.unwrap_or(old.name);
    if tag.is_none() && digest.is_none() { Image { name, ..old } } else { Image { name, tag, digest } }
}

fn containers(object: &mut Node) -> &mut [Node] {
    let Some(path) = POD_PATHS.iter().find(|path| matches!(object.at(path).get("containers"), Node::List(_))) else {
        return &mut [];
    };
    let pod = path.split('.').fold(object, |node, key| node.slot(&Traced::from(key)));
    match pod.slot(&"containers".into()) {
        Node::List(containers) => Arc::make_mut(containers).as_mut_slice(),
        Node::Null | Node::Text(_) | Node::Map(_) => &mut [],
    }
}
