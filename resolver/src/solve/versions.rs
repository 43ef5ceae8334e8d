//! Which versions of a package may be chosen.

use std::collections::{BTreeMap, BTreeSet};

use super::Role;
use crate::judge::Judge;
use crate::{Entry, Id, Release, Target, Version, VersionSpec};

/// For each provider, the exact versions asked of those that a "same version" rule ties it to.
pub(super) fn twin_pins<'c>(
    judge: &Judge<'c>,
    roles: &BTreeMap<&'c Id, (&'c Entry, Role)>,
) -> BTreeMap<&'c Id, Vec<&'c Version>> {
    let mut pins: BTreeMap<&Id, Vec<&Version>> = BTreeMap::new();
    for (&id, (entry, _)) in roles {
        for (_, relation) in entry.binding_relations().filter(|(_, relation)| relation.range().is_none()) {
            let Target::Entry(twin) = relation.target() else { continue };
            for (pinned, other) in [(id, twin), (twin, id)] {
                if let Some(VersionSpec::Exact(version)) = judge.request.provider(pinned) {
                    pins.entry(other).or_default().push(version);
                }
            }
        }
    }
    pins
}

/// The versions of an entry that may be chosen, ascending. `widened` lets in what otherwise needs a pin.
///
/// Releases outside the requested range stay in, so that an explanation can say where a rule would hold.
pub(super) fn choosable<'c>(
    judge: &Judge<'c>,
    entry: &'c Entry,
    twins: &[&'c Version],
    widened: bool,
) -> Vec<&'c Version> {
    static BUNDLED: Version = Version::BUNDLED;
    if entry.bundling().is_some() {
        return vec![&BUNDLED];
    }
    let (spec, latest) = (judge.request.provider(entry.id()), entry.latest());
    let takes_pre_releases =
        widened || judge.request.pre_releases || latest.is_some_and(|latest| latest.version().is_pre_release());
    let is_named = |version| matches!(spec, Some(VersionSpec::Range(range)) if range.names_pre_release() && range.contains(version));
    let takes = |release: &&'c Release| {
        let version = release.version();
        (!version.is_pre_release() || takes_pre_releases || is_named(version))
            && (entry.has_metadata(release) || (widened && latest.is_none()))
            && entry.withdrawal(version).is_none()
    };
    let mut versions: Vec<&Version> = entry.releases().iter().filter(takes).map(Release::version).collect();

    // A twin's pin names this provider's version as surely as its own would, though not a broken tag.
    let is_sound = |version: &&Version| match entry.release(version) {
        Some(release) => entry.is_usable(release),
        None => !entry.releases_in(version.series()).is_empty(),
    };
    let pinned = match spec {
        Some(VersionSpec::Exact(version)) => vec![version],
        Some(VersionSpec::Latest) => Vec::new(),
        Some(VersionSpec::Any | VersionSpec::Range(_)) | None => twins.iter().copied().filter(is_sound).collect(),
    };
    for version in pinned {
        if let Err(position) = versions.binary_search(&version) {
            versions.insert(position, version);
        }
    }
    versions
}

/// Where an upgrade may stop: what is installed, the newest allowed patch of each series after that, and what
/// is asked for.
pub(super) fn stops<'c>(judge: &Judge<'c>, entry: &'c Entry, choosable: &[&'c Version]) -> Vec<&'c Version> {
    let installed = judge.request.installed.get(entry.id());
    let is_asked_for = |version: &&Version| match judge.request.provider(entry.id()) {
        Some(VersionSpec::Exact(exact)) => exact == *version,
        Some(VersionSpec::Range(range)) => range.contains(version),
        Some(VersionSpec::Any | VersionSpec::Latest) | None => false,
    };
    // A pinned twin, or a pinned core, can put a version here that is not the newest of its series.
    let is_pinned_by_twin = |version: &&Version| {
        judge.request.providers().any(|(id, spec)| {
            matches!(spec, VersionSpec::Exact(pin) if pin == *version)
                && judge.catalog.get(id).and_then(Entry::repository) == entry.repository()
        })
    };
    let mut stops = BTreeSet::from_iter(installed);
    for series in choosable.chunk_by(|a, b| a.series() == b.series()) {
        let patches = || series.iter().copied();
        let newest_of_each_kind = [
            patches().rfind(|version| !judge.is_refused_in_passing(entry, version)),
            patches().rfind(|version| !judge.is_refused(entry, version)),
            patches().rfind(is_asked_for),
            patches().rfind(is_pinned_by_twin),
        ];
        stops.extend(newest_of_each_kind.into_iter().flatten().filter(|&version| Some(version) > installed));
    }
    stops.into_iter().collect()
}
