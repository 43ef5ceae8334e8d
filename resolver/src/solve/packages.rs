//! The variables of a problem, and the order in which they and their values are preferred.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::roles::roles;
use super::versions::{choosable, stops, twin_pins};
use super::{ABSENT, Role, Values};
use crate::judge::{Candidate, Candidates, Judge, Member, Selection};
use crate::request::Mode;
use crate::{Cluster, Entry, Id, ProviderType, Series, Version, VersionSpec};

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

/// A provider or add-on that the solver gives a value to.
#[derive(Debug)]
pub(crate) struct Package<'c> {
    pub(crate) entry: &'c Entry,
    pub(crate) role: Role,
    pub(crate) follows_core: bool,
    pub(crate) candidates: Rc<Candidates<'c>>,
    /// What outranks being newer, and for each candidate how far it is from that.
    pub(crate) distances: Option<(Preference, Vec<usize>)>,
    /// What `latest` means, if that is asked for.
    latest: Option<&'c Version>,
}

/// What a package's candidates are ranked by, before the newest wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Preference {
    /// The number of series from where [`Steering::near`] wants it.
    Near,
    /// 0 for the locked version, and 1 for the others.
    Locked,
    /// The number of the workload clusters' Kubernetes versions that an add-on is not tested on.
    Tested,
}

impl<'c> Package<'c> {
    pub(crate) fn id(&self) -> &'c Id {
        self.entry.id()
    }

    pub(crate) fn candidate(&self, value: usize) -> Option<&Candidate<'c>> {
        self.candidates.at(value)
    }

    pub(crate) fn member(&self, value: usize) -> Option<Member<'c>> {
        Member::of(&self.candidates, value)
    }

    pub(crate) fn select(&self, values: Values) -> Selection<'_, 'c> {
        Selection { candidates: &self.candidates, values }
    }

    pub(crate) fn value_of(&self, version: &Version) -> Option<usize> {
        self.candidates.binary_search_by(|candidate| candidate.version.cmp(version)).ok().map(|position| position + 1)
    }

    /// The values of all its candidates.
    pub(crate) fn present(&self) -> Values {
        self.candidates.every()
    }

    /// The values at the versions that `other` has at `values`.
    pub(crate) fn at_versions_of(&self, other: &Self, values: &Values) -> Values {
        values.iter().filter_map(|value| self.value_of(&other.candidate(value)?.version)).collect()
    }

    /// The one of `values` that is preferred.
    pub(super) fn favourite(&self, values: &Values) -> Option<usize> {
        match &self.distances {
            _ if values.has(ABSENT) => Some(ABSENT),
            Some((_, distances)) => values.iter().rev().min_by_key(|value| distances[value - 1]),
            None => values.last(),
        }
    }

    pub(crate) fn matching(&self, spec: &VersionSpec) -> Values {
        match spec {
            VersionSpec::Any => self.present(),
            VersionSpec::Latest => self.latest.and_then(|latest| self.value_of(latest)).into_iter().collect(),
            VersionSpec::Exact(version) => self.value_of(version).into_iter().collect(),
            VersionSpec::Range(range) => self.candidates.within(range),
        }
    }
}

/// The packages of a request, in the order of preference. Candidates that an `earlier` problem has are shared.
pub(super) fn packages<'e, 'c: 'e>(
    judge: &Judge<'c>,
    mode: Mode,
    steering: &Steering,
    earlier: impl Fn(&Id) -> Option<&'e Package<'c>>,
) -> Vec<Package<'c>> {
    let roles = roles(judge, mode);
    let twins = twin_pins(judge, &roles);
    let choosable = |entry: &'c Entry| {
        let twins = twins.get(entry.id()).map_or(&[][..], Vec::as_slice);
        choosable(judge, entry, twins, steering.widened.contains(entry.id()))
    };
    let core_versions = roles.get(&Id::core()).map(|&(core, _)| choosable(core));
    let core_stops = match (judge.core, &core_versions) {
        (Some(core), Some(versions)) if mode == Mode::Upgrade => stops(judge, core, versions),
        _ => Vec::new(),
    };

    let mut packages = Vec::with_capacity(roles.len());
    for &(entry, role) in roles.values() {
        let id = entry.id();
        let spec = judge.request.provider(id).unwrap_or(&VersionSpec::Any);
        let follows_core = core_versions.is_some() && *spec == VersionSpec::Any && entry.is_released_with(judge.core);
        let candidates_at = |versions: &[&Version]| match earlier(id) {
            Some(package) if package.candidates.versions().eq(versions.iter().copied()) => {
                Rc::clone(&package.candidates)
            }
            _ => Rc::new(Candidates::new(entry, Candidate::each(entry, judge.core, versions))),
        };
        let candidates = match &core_versions {
            _ if mode == Mode::Upgrade => {
                let followed = if follows_core { core_stops.as_slice() } else { &[] };
                candidates_at(&stops_with(judge, entry, &choosable(entry), followed))
            }
            Some(versions) if follows_core || id.is_core() => candidates_at(versions),
            _ => candidates_at(&choosable(entry)),
        };
        let may_keep_lock = mode == Mode::Resolve && !follows_core;
        let distances = preference(judge, steering, &candidates, may_keep_lock);
        let latest = if *spec == VersionSpec::Latest { latest(judge, entry) } else { None };
        packages.push(Package { entry, role, follows_core, candidates, distances, latest });
    }
    packages.sort_by_cached_key(|package| {
        let is_held = matches!(package.distances, Some((Preference::Near | Preference::Locked, _)));
        (!is_held, rank(package))
    });
    packages
}

/// Where an upgrade of `entry` may stop: at its own stops, and at those of core in `followed`.
fn stops_with<'c>(
    judge: &Judge<'c>,
    entry: &'c Entry,
    choosable: &[&'c Version],
    followed: &[&'c Version],
) -> Vec<&'c Version> {
    let installed = judge.request.installed.get(entry.id());
    let mut versions = stops(judge, entry, choosable);
    for &version in followed {
        // An upgrade never goes back.
        if Some(version) > installed && !judge.is_refused_in_passing(entry, version) {
            versions.push(version);
        }
    }
    versions.sort();
    versions.dedup();
    versions
}

/// See [`Package::distances`].
fn preference(
    judge: &Judge,
    steering: &Steering,
    candidates: &Candidates,
    may_keep_lock: bool,
) -> Option<(Preference, Vec<usize>)> {
    let id = candidates.entry.id();
    if let Some(spec) = steering.near.get(id) {
        return Some((Preference::Near, distances(candidates, spec)));
    }
    if may_keep_lock
        && let Some(locked) = judge.request.locked.get(id)
        && candidates.versions().any(|version| version == locked)
    {
        return Some((
            Preference::Locked,
            candidates.versions().map(|version| usize::from(version != locked)).collect(),
        ));
    }
    id.is_addon().then(|| (Preference::Tested, untested(judge, candidates)))
}

/// What `latest` means for `entry`. A cluster that is ahead of the catalog stays where it is.
fn latest<'c>(judge: &Judge<'c>, entry: &'c Entry) -> Option<&'c Version> {
    let latest = judge.latest(entry)?;
    Some(judge.request.installed.get(entry.id()).map_or(latest, |installed| installed.max(latest)))
}

fn untested(judge: &Judge, candidates: &Candidates) -> Vec<usize> {
    let tested: Vec<Values> = judge
        .request
        .kubernetes(Cluster::Workload)
        .map(|kubernetes| candidates.covered_by(candidates.entry.tests_on(kubernetes)))
        .collect();
    (1..=candidates.len()).map(|value| tested.iter().filter(|all| !all.has(value)).count()).collect()
}

/// Named providers by type, then core, then the rest; then add-ons: named, required, bundled. Absent is
/// preferred, so a bundled add-on comes last to be what is left. The sort is stable and starts from the order of ids.
fn rank(package: &Package) -> u8 {
    match (package.role, package.id().provider_type()) {
        (_, Some(ProviderType::Core)) => 6,
        (Role::Named, Some(ProviderType::Infrastructure)) => 0,
        (Role::Named, Some(ProviderType::ControlPlane)) => 1,
        (Role::Named, Some(ProviderType::Bootstrap)) => 2,
        (Role::Named, Some(ProviderType::Ipam)) => 3,
        (Role::Named, Some(ProviderType::RuntimeExtension)) => 4,
        (Role::Named, Some(ProviderType::Addon)) => 5,
        (_, Some(_)) => 7,
        (Role::Named, None) => 8,
        (_, None) => 9 + u8::from(package.entry.bundling().is_some()),
    }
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
