//! Finds the manifests that are in the repository, but that nothing applies.

use std::collections::HashSet;

use capisce_manifests::paths;

use super::selection::Selection;
use crate::files::Mark;
use crate::grouping::Unused;
use crate::kustomize::Builder;
use crate::units::{Form, Unit};

/// The files with Cluster API objects whose paths say that they are retired, and that nothing refers to.
pub(super) fn retired_files(selection: &Selection, files_read: &HashSet<String>) -> Vec<Unused> {
    let mut unused = Vec::new();
    for entry in &selection.retired {
        let has_objects = entry.marks.has_any(&[Mark::ProviderKind, Mark::Group]);
        if has_objects && !files_read.contains(&entry.path) {
            unused.push(Unused::file(&entry.path, "its name says that it is put aside"));
        }
    }
    unused
}

/// Removes the manifests that Flux or Argo CD leaves out when it syncs their folder.
pub(super) fn take_unsynced(units: &mut Vec<Unit>, selection: &Selection) -> Vec<Unused> {
    let left_out: HashSet<String> = units.iter().flat_map(|unit| &unit.deployed.left_out).cloned().collect();
    let unsynced = units.extract_if(.., |unit| {
        unit.form == Form::Manifest && left_out.contains(&unit.start) && !selection.is_asked_for(&unit.path)
    });
    unsynced.map(|unit| Unused::file(&unit.start, "its folder is synced without it")).collect()
}

/// Removes the manifests below a kustomization that does not list them, as happens when an entry is commented out.
pub(super) fn take_unlisted(units: &mut Vec<Unit>, selection: &Selection, builder: &Builder) -> Vec<Unused> {
    let applying_units = units.iter().filter(|unit| !unit.is_empty() || unit.deployed.is_flux);
    let applied_files: HashSet<&str> =
        applying_units.flat_map(|unit| &unit.deployed.files).map(String::as_str).collect();
    let is_unlisted = |unit: &Unit| {
        let can_be_listed = matches!(unit.form, Form::Manifest | Form::Kustomization);
        if !can_be_listed || selection.is_asked_for(&unit.path) {
            return false;
        }
        let Some(kustomization) = enclosing_kustomization(unit, builder) else { return false };
        let is_in_same_folder = paths::folder(&kustomization) == paths::folder(&unit.start);
        is_in_same_folder || applied_files.contains(kustomization.as_str())
    };
    let unlisted: Vec<bool> = units.iter().map(is_unlisted).collect();

    // If no provider would be left, the kustomizations are not how the providers are applied.
    let keeps_providers = units.iter().zip(&unlisted).any(|(unit, is_unlisted)| !is_unlisted && unit.has_providers());
    if !keeps_providers {
        return Vec::new();
    }
    let mut unlisted = unlisted.into_iter();
    let mut unused = Vec::new();
    for unit in units.extract_if(.., |_| unlisted.next() == Some(true)) {
        if !unit.is_empty() {
            unused.push(Unused::file(&unit.start, "the kustomization beside or above it does not list it"));
        }
    }
    unused
}

/// The path of the nearest kustomization beside or above `unit` that is not part of it.
fn enclosing_kustomization(unit: &Unit, builder: &Builder) -> Option<String> {
    let own_folders = usize::from(unit.form == Form::Kustomization);
    let folders = paths::ancestors(paths::folder(&unit.start)).skip(own_folders);
    let mut kustomizations = folders.filter_map(|folder| builder.kustomization_in(folder));
    kustomizations.find(|path| *path != unit.start && !unit.deployed.files.contains(path))
}
