//! The changes that a kustomization makes to its objects, in the order in which kustomize makes them.

use capisce_manifests::kustomize::{
    Kustomization, Objects, PatchProblem, PatchSource, apply_patches, apply_replacement, change_images, rename,
};
use capisce_manifests::{Node, STEP, yaml};

use super::images;
use crate::files::{Files, Mark, Marks};
use crate::found::Found;

/// `folder` is where the kustomization's paths start.
pub(crate) fn transform(kustomization: &Kustomization, folder: &str, files: &Files, found: &mut Found) {
    let Some(place) = kustomization.0.place() else { return };
    if files.budget.spend(found.objects.len() * STEP, &place).is_none() {
        return;
    }
    patches(kustomization, &["patchesStrategicMerge", "patches"], folder, files, found);
    for object in &mut found.objects {
        rename(&kustomization.0, object, &files.budget);
    }
    patches(kustomization, &["patchesJson6902"], folder, files, found);
    images::apply(kustomization, &files.budget, found);
    change_images(kustomization, &mut found.objects, &files.budget);
    if found.objects.is_empty() {
        return;
    }
    replacements(kustomization, folder, files, found);
    let has_provider = found.objects.iter().any(|it| it.kind().1.ends_with("Provider"));
    for plugin in kustomization.list("transformers").iter().filter_map(Node::text).filter(|_| has_provider) {
        let file = files.resolve(folder, plugin).ok().and_then(|path| files.text(&path).ok());
        let builtin = file
            .as_ref()
            .and_then(|it| yaml::parse(it, &files.budget).ok().filter(|_| yaml::documents(it).count() == 1));
        if let Some(config) = builtin.filter(|it| it.str_at("kind") == "PatchTransformer") {
            found.files.extend(files.resolve(folder, plugin));
            patches(&Kustomization(Node::map([("patches", config)])), &["patches"], folder, files, found);
        } else if file.is_none_or(|it| it.contains("version:") || it.contains("/version") || it.contains("path:")) {
            found.gap(&plugin.place(), "this transformer may change a version, and is not applied");
        }
    }
}

fn replacements(kustomization: &Kustomization, folder: &str, files: &Files, found: &mut Found) {
    let mut objects = Objects::new(std::mem::take(&mut found.objects), &files.budget);
    for entry in kustomization.list("replacements") {
        let listed = match entry.text_at("path") {
            Some(path) => found.follow_yaml(files, folder, path),
            None => Some(entry.clone()),
        };
        for replacement in listed.iter().flat_map(Node::items) {
            apply_replacement(replacement, &mut objects);
        }
    }
    found.objects = objects.into_vec();
}

fn patches(kustomization: &Kustomization, keys: &'static [&str], folder: &str, files: &Files, found: &mut Found) {
    let has_no_objects = found.objects.is_empty();
    let mut objects = Objects::new(std::mem::take(&mut found.objects), &files.budget);
    for (source, target) in kustomization.patches(keys) {
        let text = match source {
            PatchSource::Inline(text) => Some(text.clone()),
            PatchSource::File(written) if has_no_objects => {
                let path = found.follow_if_there(files, folder, written);
                path.filter(|it| files.entry(it).is_some_and(|it| it.marks.is_ours()))
                    .and_then(|it| found.read(files, &it))
            }
            PatchSource::File(written) => {
                found.follow(files, folder, written).and_then(|path| found.read(files, &path))
            }
        };
        let Some(text) = text else { continue };
        let names_provider = |text: &str| Marks::of(text.as_bytes()).has(Mark::ProviderKind);
        for problem in apply_patches(&text, target, &mut objects, names_provider) {
            match problem {
                PatchProblem::Malformed(error) => found.gap(&error.place, format!("the patch {}", error.cause)),
                PatchProblem::NoObject(place) => {
                    found.gap(&place, "the patch is for a provider that is not among the resources");
                }
                PatchProblem::OperationFails(place) => {
                    found.gap(&place, "the operation of this JSON patch does not apply")
                }
            }
        }
    }
    found.objects = objects.into_vec();
}
