//! What the `images` of a kustomization mean for the releases that it takes from a URL.

use capisce_manifests::kustomize::Kustomization;
use capisce_manifests::{Budget, Node};

use crate::found::{Found, HoldbackKind, sounds_like_ours};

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
    let (tag, digest) = (entry.text_at("newTag"), entry.text_at("digest"));
    let mut has_providers = false;
    let mut is_explained = tag.is_none();
    for declaration in &mut found.declarations {
        has_providers |= declaration.id().is_some();
        let is_its_tag = tag.is_some() && declaration.version.as_ref() == tag;
        is_explained |= is_its_tag;
        if is_its_tag && declaration.id().is_some() {
            declaration.echoes.extend(tag.cloned());
        }
        if let Some(digest) = digest.filter(|_| is_its_tag || tag.is_none()) {
            declaration.hold_back(digest.place(), HoldbackKind::Digest);
        }
    }
    if let Some(tag) = tag.filter(|_| has_providers && !is_explained) {
        found.gap(&tag.place(), "this runs another build of a controller than the release that is named");
    }
}
