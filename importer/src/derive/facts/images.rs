//! The images of a release's pods. In a source tree they are mostly in patches, and the manager's own is a placeholder
//! that the Makefile rewrites.

use std::collections::BTreeMap;

use capisce_manifests::Node;
use capisce_manifests::kustomize::ImageChange;

use crate::derive::tag::Found;
use crate::upstream::components::containers;
use crate::upstream::shipped::Shipped;

pub(super) fn find(shipped: &Shipped) -> Found {
    let mut images = BTreeMap::new();
    for (file, object) in shipped.objects() {
        let adds_container = object.get("path").string().is_some_and(|it| it.starts_with("/spec/template/spec/"));
        let added = object.value_of("value").filter(|_| adds_container).map_or(&[][..], Node::items);
        for container in containers(object).chain(added) {
            let (name, workload) = (container.get("name").string(), object.at("metadata.name").string());
            if container.get("$patch").string() == Some("delete") {
                images.retain(|&(_, other), _| other != name);
            } else if let Some(image) =
                container.get("image").string().filter(|_| file.path.is_none() || name != Some("manager"))
            {
                images.insert((workload, name), (file, image));
            }
        }
    }
    let observed = images
        .into_values()
        .map(|(file, image)| file.observed(&shipped.renames.iter().fold(image.to_owned(), renamed)));
    shipped.has_deployment().then(|| observed.collect())
}

fn renamed(image: String, rename: &ImageChange) -> String {
    let Some(tag) = image.strip_prefix(&rename.from).filter(|it| it.is_empty() || it.starts_with([':', '@'])) else {
        return image;
    };
    let tag = rename.tag.as_ref().map_or_else(|| tag.to_owned(), |it| format!(":{it}"));
    format!("{}{tag}", rename.name.as_ref().unwrap_or(&rename.from))
}
