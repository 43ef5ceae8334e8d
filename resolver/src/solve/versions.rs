//! Which versions of a package may be chosen.

use crate::judge::Judge;
use crate::{Entry, Id, Target, Version, VersionRange, VersionSpec};
use std::collections::{BTreeMap, BTreeSet};

use super::Role;

/// For each provider, the exact versions asked of those that a "same version" rule ties it to.
pub(super) fn twin_pins<'c>(
    judge: &Judge<'c>,
    roles: &BTreeMap<&'c Id, (&'c Entry, Role)>,
) -> BTreeMap<&'c Id, Vec<&'c Version>> {
    let mut pins: BTreeMap<&Id, Vec<&Version>> = BTreeMap::new();
    for (&id, (entry, _)) in roles {
        for (_, relation) in entry.binding_relations().filter(|(_, it)| it.range().is_none()) {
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

/// The versions of an entry that may be chosen.
///
/// Releases outside the requested range stay in, so that an explanation can say where a rule would hold.
pub(super) struct Choosable<'c> {
    entry: &'c Entry,
    takes_pre_releases: bool,
    takes_bad_metadata: bool,
    /// A requested range that names a pre-release, and so lets in those that it holds.
    naming: Option<&'c VersionRange>,
    /// The versions that only a pin lets in.
    pinned: Vec<&'c Version>,
}

impl<'c> Choosable<'c> {
    /// For a request that lets in nothing special.
    pub(super) fn usual(entry: &'c Entry) -> Self {
        Self { entry, takes_pre_releases: false, takes_bad_metadata: false, naming: None, pinned: Vec::new() }
    }

    pub(super) fn new(judge: &Judge<'c>, entry: &'c Entry, twins: &[&'c Version], widened: bool) -> Self {
        let mut choosable = Self::usual(entry);
        choosable.takes_pre_releases = widened || judge.request.pre_releases;
        choosable.takes_bad_metadata = widened && entry.latest().is_none();
        // A twin's pin names this provider's version as surely as its own would, though not a broken tag.
        let is_sound = |version: &&Version| match entry.release(version) {
            Some(release) => entry.is_usable(release),
            None => !entry.releases_in(version.series()).is_empty(),
        };
        let spec = judge.request.provider(entry.id());
        choosable.pinned = match spec {
            Some(VersionSpec::Exact(version)) => vec![version],
            Some(VersionSpec::Latest) => Vec::new(),
            _ => twins.iter().copied().filter(is_sound).collect(),
        };
        choosable.pinned.retain(|it| it.is_pre_release() || !entry.release(it).is_some_and(|it| entry.is_usable(it)));
        if let Some(VersionSpec::Range(range)) = spec {
            choosable.naming = Some(range).filter(|range| range.names_pre_release());
        }
        choosable
    }

    pub(super) fn is_usual(&self) -> bool {
        !self.takes_pre_releases && !self.takes_bad_metadata && self.naming.is_none() && self.pinned.is_empty()
    }

    /// Ascending.
    pub(super) fn versions(&self) -> Vec<&'c Version> {
        static BUNDLED: Version = Version::BUNDLED;
        let entry = self.entry;
        if entry.bundling().is_some() {
            return vec![&BUNDLED];
        }
        let any_pre_release = self.takes_pre_releases || entry.latest().is_some_and(|it| it.version().is_pre_release());
        let has_withdrawals = entry.withdrawals().next().is_some();
        let mut versions = Vec::with_capacity(entry.releases().len() + 1);
        for release in entry.releases() {
            let version = release.version();
            if (!version.is_pre_release() || any_pre_release || self.naming.is_some_and(|it| it.contains(version)))
                && (entry.has_metadata(release) || self.takes_bad_metadata)
                && !(has_withdrawals && entry.withdrawal(version).is_some())
            {
                versions.push(version);
            }
        }
        for &version in &self.pinned {
            if let Err(position) = versions.binary_search(&version) {
                versions.insert(position, version);
            }
        }
        versions
    }
}

/// Where an upgrade may stop: what is installed, the newest allowed patch of each series after that, and what
/// is asked for.
pub(super) fn stops<'c>(judge: &Judge<'c>, entry: &'c Entry, choosable: &[&'c Version]) -> Vec<&'c Version> {
    let installed = judge.request.installed.get(entry.id());
    let is_asked_for = |version: &&Version| match judge.request.provider(entry.id()) {
        Some(VersionSpec::Exact(exact)) => exact == *version,
        Some(VersionSpec::Range(range)) => range.contains(version),
        _ => false,
    };
    // A pinned twin, or a pinned core, can put a version here that is not the newest of its series.
    let is_twins = |version: &&Version| {
        judge.request.providers().any(|(id, spec)| {
            matches!(spec, VersionSpec::Exact(it) if it == *version)
                && judge.catalog.get(id).and_then(Entry::repository) == entry.repository()
        })
    };
    let series = choosable.chunk_by(|a, b| a.series() == b.series());
    let each = series.flat_map(|run| {
        let allowed = |is_passing| run.iter().copied().rfind(|it| !judge.is_refused(entry, it, is_passing));
        [allowed(true), allowed(false), run.iter().copied().rfind(is_asked_for), run.iter().copied().rfind(is_twins)]
    });
    each.flatten()
        .filter(|&version| Some(version) > installed)
        .chain(installed)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}
