//! The changes that a kustomization makes to its objects, in the order in which kustomize makes them.

use std::sync::Arc;

use super::file::{Kustomization, PatchSource};
use super::{patch, replacement};
use crate::files::Files;
use crate::found::{Found, Object, sounds_like_ours};
use crate::node::Node;
use crate::traced::Traced;
use crate::yaml;

/// `folder` is where the kustomization's paths start.
pub(crate) fn transform(kustomization: &Kustomization, folder: &str, files: &Files, found: &mut Found) {
    patches(kustomization, &["patchesStrategicMerge", "patches"], folder, files, found);
    found.objects.iter_mut().for_each(|object| rename(&kustomization.0, object));
    patches(kustomization, &["patchesJson6902"], folder, files, found);
    // The objects behind a URL are not at hand, so it is not known whose image this is.
    let is_declared = |tag: &Traced| found.declarations.iter().any(|it| it.version.as_deref() == Some(tag));
    let tags = kustomization.images().filter(|(from, ..)| sounds_like_ours(from)).filter_map(|(.., tag)| tag);
    if let Some(tag) =
        tags.filter(|it| !is_declared(it)).find(|_| found.declarations.iter().any(|it| it.id().is_some()))
    {
        found.gap(&tag.place(), "this runs another build of a controller than the release that is named");
    }
    if found.objects.is_empty() {
        return;
    }
    for (from, name, tag) in kustomization.images() {
        found
            .objects
            .iter_mut()
            .filter(|it| it.kind().1 == "Deployment")
            .for_each(|it| change_image(&mut it.node, from, name, tag));
    }
    for entry in kustomization.list("replacements") {
        let listed =
            entry.text_at("path").map_or_else(|| Some(entry.clone()), |path| found.follow_yaml(files, folder, path));
        listed.iter().flat_map(Node::items).for_each(|it| replacement::apply(it, &mut found.objects));
    }
    let has_provider = found.objects.iter().any(|it| it.kind().1.ends_with("Provider"));
    for plugin in kustomization.list("transformers").iter().filter_map(Node::text).filter(|_| has_provider) {
        let file = files.resolve(folder, plugin).ok().and_then(|path| files.text(&path).ok());
        let builtin = file.as_ref().and_then(|it| yaml::parse(it).ok().filter(|_| yaml::documents(it).count() == 1));
        if let Some(config) = builtin.filter(|it| it.str_at("kind") == "PatchTransformer") {
            found.files.extend(files.resolve(folder, plugin));
            patches(&Kustomization(Node::map([("patches", config)])), &["patches"], folder, files, found);
        } else if file.is_none_or(|it| it.contains("version:") || it.contains("/version") || it.contains("path:")) {
            found.gap(&plugin.place(), "this transformer may change a version, and is not applied");
        }
    }
}

fn patches(kustomization: &Kustomization, keys: &'static [&str], folder: &str, files: &Files, found: &mut Found) {
    for (source, target) in kustomization.patches(keys) {
        let text = match source {
            PatchSource::Inline(text) => Some(text.clone()),
            PatchSource::File(written) if found.objects.is_empty() => {
                let path = found.follow_if_there(files, folder, written);
                path.filter(|it| files.entry(it).is_some_and(|it| it.marks.is_ours()))
                    .and_then(|it| found.read(files, &it))
            }
            PatchSource::File(written) => {
                found.follow(files, folder, written).and_then(|path| found.read(files, &path))
            }
        };
        if let Some(text) = text {
            patch::apply(&text, target, found);
        }
    }
}

/// Sets the namespace, the name and the labels, all of which a later patch may select by.
fn rename(kustomization: &Node, object: &mut Object) {
    let [namespace, prefix, suffix] = ["namespace", "namePrefix", "nameSuffix"].map(|key| kustomization.text_at(key));
    if namespace.or(prefix).or(suffix).is_some() {
        object.former_names.push((object.namespace().to_owned(), object.name().to_owned()));
        let name = Traced::joined(prefix.into_iter().chain(object.node.text_at("metadata.name")).chain(suffix));
        object.node.set("metadata.name", name.into());
        if let Some(it) = namespace {
            object.node.set("metadata.namespace", it.clone().into());
        }
    }
    let labels = kustomization.get("labels").items().iter().map(|it| ("labels", it.get("pairs")));
    let common =
        [("labels", kustomization.get("commonLabels")), ("annotations", kustomization.get("commonAnnotations"))];
    for (key, pairs) in labels.chain(common).filter(|(_, pairs)| pairs.is_map()) {
        object.node.slot(&"metadata".into()).slot(&key.into()).merge(pairs);
    }
}

fn change_image(deployment: &mut Node, from: &str, name: Option<&Traced>, tag: Option<&Traced>) {
    let pod =
        ["spec", "template", "spec", "containers"].into_iter().fold(deployment, |node, key| node.slot(&key.into()));
    let Node::List(containers) = pod else { return };
    for container in Arc::make_mut(containers) {
        let Some(image) = container.text_at("image") else { continue };
        let Some(rest) = image.strip_prefix(from).filter(|it| it.is_empty() || it.starts_with([':', '@'])) else {
            continue;
        };
        let tag = tag.map_or_else(|| image.part(rest), |tag| Traced::joined([&":".into(), tag]));
        container.set("image", Traced::joined([name.unwrap_or(&image.slice(0..from.len())), &tag]).into());
    }
}
