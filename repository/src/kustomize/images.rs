//! What the `images` of a kustomization mean for the releases that it takes from a URL.

use capisce_manifests::kustomize::Kustomization;
use capisce_manifests::{Budget, Node};

use crate::declaration::HoldbackKind;
use crate::found::{Found, sounds_like_ours};

pub(super) fn apply(kustomization: &Kustomization, budget: &Budget, found: &mut Found) {
    for entry in kustomization.list("images").iter().filter(|entry| sounds_like_ours(entry.str_at("name"))) {
        apply_to_remote_releases(entry, budget, found);
    }
}

/// The objects behind a URL are not at hand, so it is not known whose image this is. Its tag may tell.
fn apply_to_remote_releases(entry: &Node, budget: &Budget, found: &mut Found) {
    let Some(name) = entry.text_at("name") else { return };
    if budget.spend(found.declarations.len(), &name.place()).is_none() {
        return;
    }
    let tag = entry.text_at("newTag");
    let digest = entry.text_at("digest");
    let mut matches_some_release = false;
    for declaration in &mut found.declarations {
        let tag_is_its_version = tag.is_some() && declaration.version.as_ref() == tag;
        matches_some_release |= tag_is_its_version;
        if tag_is_its_version && declaration.is_provider() {
            declaration.echoes.extend(tag.cloned());
        }
        let may_be_its_image = tag_is_its_version || tag.is_none();
        if may_be_its_image && let Some(digest) = digest {
            declaration.hold_back(digest.place(), HoldbackKind::Digest);
        }
    }
    if let Some(tag) = tag
        && !matches_some_release
        && found.has_providers()
    {
        found.gap(&tag.place(), "this runs another build of a controller than the release that is named");
    }
}
