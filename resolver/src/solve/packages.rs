//! Which providers a request can involve, in what order, and which of their versions may be chosen.

use std::collections::{BTreeMap, BTreeSet};

use super::Values;
use crate::judge::{Candidate, Judge};
use crate::request::Mode;
use crate::{Entry, Id, Level, ProviderType, Release, Series, Target, Verb, Version, VersionSpec};

/// Why a package takes part.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Named,
    /// Core, where the request does not name it.
    Core,
    /// The default for a type of which the request names nothing.
    Default,
    /// Some release of another package requires it.
    Optional,
}

/// How the search for a fix bends the choice.
#[derive(Debug, Clone, Default)]
pub(crate) struct Steering {
    /// These are decided first, and as near as possible to what was asked of them before.
    pub(crate) near: BTreeMap<Id, VersionSpec>,
    /// These may take releases that otherwise need a pin.
    pub(crate) widened: BTreeSet<Id>,
    /// The first of each pair takes the version of the second.
    pub(crate) tied: Vec<(Id, Id)>,
}

/// A provider that the solver gives a value to.
#[derive(Debug)]
pub(crate) struct Package<'c> {
    pub(crate) entry: &'c Entry,
    pub(crate) role: Role,
    pub(crate) follows_core: bool,
    /// Oldest first.
    pub(crate) candidates: Vec<Candidate<'c>>,
    /// For each candidate, how many series it is from where [`Steering::near`] wants it, or 0 for
    /// the locked one and 1 for the others.
    pub(crate) distances: Option<Vec<usize>>,
}

impl<'c> Package<'c> {
    pub(crate) fn id(&self) -> &'c Id {
        self.entry.id()
    }

    pub(crate) fn candidate(&self, value: usize) -> Option<&Candidate<'c>> {
        self.candidates.get(value.checked_sub(1)?)
    }

    pub(crate) fn value_of(&self, version: &Version) -> Option<usize> {
        self.candidates.binary_search_by(|candidate| candidate.version.cmp(version)).ok().map(|position| position + 1)
    }

    pub(crate) fn those(&self, test: impl Fn(&Candidate<'c>) -> bool) -> Values {
        Values::of_candidates((0..self.candidates.len()).filter(|&position| test(&self.candidates[position])))
    }

    /// The values of all its candidates.
    pub(crate) fn present(&self) -> Values {
        Values::up_to(self.candidates.len())
    }

    pub(crate) fn matching(&self, spec: &VersionSpec) -> Values {
        match spec {
            VersionSpec::Any => self.present(),
            VersionSpec::Latest => {
                let usable = self.those(|it| it.release.is_some_and(|release| self.entry.is_usable(release)));
                usable.last().into_iter().collect()
            }
            VersionSpec::Exact(version) => self.value_of(version).into_iter().collect(),
            VersionSpec::Range(range) => self.those(|candidate| range.contains(&candidate.version)),
        }
    }
}

/// The packages of a request, in the order of preference.
pub(super) fn packages<'c>(judge: &Judge<'c>, mode: Mode, steering: &Steering) -> Vec<Package<'c>> {
    let roles = roles(judge, mode);
    let twins = twin_pins(judge, &roles);
    let spec = |id: &Id| judge.request.provider(id).unwrap_or(&VersionSpec::Any);
    let choosable = |entry: &'c Entry| {
        let twins = twins.get(entry.id()).map_or(&[][..], Vec::as_slice);
        let versions = choosable(judge, entry, twins, steering.widened.contains(entry.id()));
        if mode == Mode::Upgrade { stops(judge, entry, &versions) } else { versions }
    };
    let core_versions = roles.get(&Id::core()).map(|&(core, _)| choosable(core));
    let mut packages: Vec<Package> = (roles.values())
        .map(|&(entry, role)| {
            let id = entry.id();
            let follows_core =
                core_versions.is_some() && *spec(id) == VersionSpec::Any && judge.catalog.is_released_with_core(id);
            let candidates = match &core_versions {
                // On the way to core's version it may stop at its own, and it never goes back.
                Some(versions) if follows_core && mode == Mode::Upgrade => {
                    let ahead = versions.iter().copied().filter(|&it| Some(it) > judge.request.installed.get(id));
                    Candidate::each(judge.catalog, entry, ahead.chain(choosable(entry)).collect::<BTreeSet<_>>())
                }
                Some(versions) if follows_core || id.is_core() => {
                    Candidate::each(judge.catalog, entry, versions.iter().copied())
                }
                _ => Candidate::each(judge.catalog, entry, choosable(entry)),
            };
            let locked = judge.request.locked.get(id).filter(|_| mode == Mode::Resolve && !follows_core);
            let kept = locked.filter(|&it| candidates.iter().any(|candidate| candidate.version == *it));
            let distances = (steering.near.get(id).map(|spec| distances(&candidates, spec)))
                .or_else(|| kept.map(|kept| candidates.iter().map(|it| usize::from(it.version != *kept)).collect()));
            Package { entry, role, follows_core, candidates, distances }
        })
        .collect();
    packages.sort_by_key(|package| (package.distances.is_none(), rank(package)));
    packages
}

/// Named providers by type, then core, then the rest. The sort is stable and starts from the order of ids.
fn rank(package: &Package) -> u8 {
    match (package.role, package.id().provider_type()) {
        (_, Some(ProviderType::Core)) => 6,
        (Role::Named, Some(ProviderType::Infrastructure)) => 0,
        (Role::Named, Some(ProviderType::ControlPlane)) => 1,
        (Role::Named, Some(ProviderType::Bootstrap)) => 2,
        (Role::Named, Some(ProviderType::Ipam)) => 3,
        (Role::Named, Some(ProviderType::RuntimeExtension)) => 4,
        (Role::Named, Some(ProviderType::Addon)) => 5,
        _ => 7,
    }
}

/// Everything that is named, a default, or required by some release of those, however indirectly.
fn roles<'c>(judge: &Judge<'c>, mode: Mode) -> BTreeMap<&'c Id, (&'c Entry, Role)> {
    let (catalog, request) = (judge.catalog, judge.request);
    let mut roles = BTreeMap::new();
    let mut unread = Vec::new();
    let mut add = |id: &Id, role: Role, unread: &mut Vec<&'c Entry>| {
        if let Some(entry) = catalog.get(id).filter(|_| id.provider_type().is_some() && !roles.contains_key(id)) {
            roles.insert(entry.id(), (entry, role));
            unread.push(entry);
        }
    };
    for id in request.providers.keys().chain(request.installed.keys().filter(|_| mode == Mode::Upgrade)) {
        add(id, Role::Named, &mut unread);
    }
    if mode == Mode::Resolve {
        add(&Id::core(), Role::Core, &mut unread);
        for id in catalog.defaults() {
            let is_open = |kind| {
                !request.opted_out.contains(&kind)
                    && request.providers.keys().all(|it| it.provider_type() != Some(kind))
            };
            if id.provider_type().is_some_and(is_open) {
                add(id, Role::Default, &mut unread);
            }
        }
    }
    let mut seen = BTreeSet::new();
    while let Some(entry) = unread.pop() {
        let relations =
            entry.rules().iter().filter(|rule| rule.level() > Level::Note).filter_map(crate::Rule::relation);
        for target in relations.filter(|it| it.verb() == Verb::Requires).map(crate::Relation::target) {
            let ids: Vec<&Id> = match target {
                _ if !seen.insert(target) => continue,
                Target::Entry(id) => vec![id],
                Target::Type(kind) => catalog.ids().filter(|id| id.provider_type() == Some(*kind)).collect(),
                Target::Capability(capability) => {
                    catalog.entries().filter(|it| it.providing(capability).next().is_some()).map(Entry::id).collect()
                }
                Target::Kubernetes(_) => continue,
            };
            for id in ids.into_iter().filter(|id| !id.is_core()) {
                add(id, Role::Optional, &mut unread);
            }
        }
    }
    roles
}

/// For each provider, the exact versions asked of those that a "same version" rule ties it to.
fn twin_pins<'c>(judge: &Judge<'c>, roles: &BTreeMap<&'c Id, (&'c Entry, Role)>) -> BTreeMap<&'c Id, Vec<&'c Version>> {
    let mut pins: BTreeMap<&Id, Vec<&Version>> = BTreeMap::new();
    for (&id, (entry, _)) in roles {
        for rule in entry.rules().iter().filter(|rule| rule.level() > Level::Note) {
            let Some(Target::Entry(twin)) =
                rule.relation().filter(|it| it.range().is_none()).map(crate::Relation::target)
            else {
                continue;
            };
            for (pinned, other) in [(id, twin), (twin, id)] {
                if let Some(VersionSpec::Exact(version)) = judge.request.provider(pinned) {
                    pins.entry(other).or_default().push(version);
                }
            }
        }
    }
    pins
}

/// The versions of `entry` that may be chosen, ascending.
///
/// Releases outside the requested range stay in, so that an explanation can say where a rule would hold.
fn choosable<'c>(judge: &Judge<'c>, entry: &'c Entry, twins: &[&'c Version], widened: bool) -> Vec<&'c Version> {
    let spec = judge.request.provider(entry.id());
    let latest = entry.latest();
    let any_pre_release =
        widened || judge.request.pre_releases || latest.is_some_and(|it| it.version().is_pre_release());
    let is_named = |version| matches!(spec, Some(VersionSpec::Range(range)) if range.names_pre_release() && range.contains(version));
    let mut versions: Vec<&Version> = (entry.releases().iter())
        .filter(|release| {
            entry.is_usable(release) || (widened && latest.is_none() && entry.withdrawal(release.version()).is_none())
        })
        .map(Release::version)
        .filter(|version| !version.is_pre_release() || any_pre_release || is_named(version))
        .collect();

    // A twin's pin names this provider's version as surely as its own would, though not a broken tag.
    let twins = twins.iter().copied().filter(|version| entry.release(version).is_none_or(|it| entry.is_usable(it)));
    let pinned = match spec {
        Some(VersionSpec::Exact(version)) => vec![version],
        Some(VersionSpec::Latest) => Vec::new(),
        _ => twins
            .filter(|version| entry.release(version).is_some() || !entry.releases_in(version.series()).is_empty())
            .collect(),
    };
    for version in pinned {
        if let Err(position) = versions.binary_search(&version) {
            versions.insert(position, version);
        }
    }
    versions
}

/// Where an upgrade may stop: what is installed, the newest patch of each series after that, and what is asked for.
fn stops<'c>(judge: &Judge<'c>, entry: &'c Entry, choosable: &[&'c Version]) -> Vec<&'c Version> {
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
        [run.last().copied(), run.iter().copied().rfind(is_asked_for), run.iter().copied().rfind(is_twins)]
    });
    each.flatten()
        .filter(|&version| Some(version) > installed)
        .chain(installed)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

fn distances(candidates: &[Candidate], spec: &VersionSpec) -> Vec<usize> {
    let mut all: Vec<Series> = candidates.iter().map(|candidate| candidate.version.series()).collect();
    all.dedup();
    let (first, last) = match spec {
        VersionSpec::Exact(version) => (Some(version.series()), Some(version.series())),
        VersionSpec::Range(range) => range.span(),
        VersionSpec::Any | VersionSpec::Latest => (all.last().copied(), None),
    };
    let start = first.map_or(0, |first| all.partition_point(|&series| series < first));
    let end = last.map_or(all.len(), |last| all.partition_point(|&series| series <= last));
    let distance = |candidate: &Candidate| {
        let position = all.partition_point(|&series| series < candidate.version.series());
        start.saturating_sub(position).max((position + 1).saturating_sub(end))
    };
    candidates.iter().map(distance).collect()
}
