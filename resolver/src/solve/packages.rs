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
            VersionSpec::Latest => self.latest.and_then(|it| self.value_of(it)).into_iter().collect(),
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
    let spec = |id: &Id| judge.request.provider(id).unwrap_or(&VersionSpec::Any);
    let choosable = |entry: &'c Entry| {
        let twins = twins.get(entry.id()).map_or(&[][..], Vec::as_slice);
        choosable(judge, entry, twins, steering.widened.contains(entry.id()))
    };
    let of_core = roles.get(&Id::core()).map(|&(core, _)| choosable(core));
    let core_stops =
        judge.core.zip(of_core.as_ref()).filter(|_| mode == Mode::Upgrade).map(|(core, it)| stops(judge, core, it));
    let mut packages: Vec<Package> = (roles.values())
        .map(|&(entry, role)| {
            let id = entry.id();
            let follows_core = of_core.is_some() && *spec(id) == VersionSpec::Any && entry.is_released_with(judge.core);
            let listing = |versions: &[&Version]| {
                let known = earlier(id).map(|it| &it.candidates);
                let same = known.filter(|known| known.iter().map(|it| &it.version).eq(versions.iter().copied()));
                same.cloned()
                    .unwrap_or_else(|| Rc::new(Candidates::new(entry, Candidate::each(entry, judge.core, versions))))
            };
            let candidates = if mode == Mode::Upgrade {
                let mut versions = stops(judge, entry, &choosable(entry));
                // On the way to core's version it may stop at its own, and it never goes back.
                let is_ahead =
                    |it: &&Version| Some(*it) > judge.request.installed.get(id) && !judge.is_refused(entry, it, true);
                versions.extend(core_stops.iter().filter(|_| follows_core).flatten().copied().filter(is_ahead));
                versions.sort();
                versions.dedup();
                listing(&versions)
            } else {
                of_core
                    .as_ref()
                    .filter(|_| follows_core || id.is_core())
                    .map_or_else(|| listing(&choosable(entry)), |it| listing(it))
            };
            let locked = judge.request.locked.get(id).filter(|_| mode == Mode::Resolve && !follows_core);
            let kept = locked.filter(|&it| candidates.iter().any(|candidate| candidate.version == *it));
            let distances = match (steering.near.get(id), kept) {
                (Some(spec), _) => Some((Preference::Near, distances(&candidates, spec))),
                (_, Some(kept)) => {
                    Some((Preference::Locked, candidates.iter().map(|it| usize::from(it.version != *kept)).collect()))
                }
                _ => id.is_addon().then(|| (Preference::Tested, untested(judge, &candidates))),
            };
            let latest = (*spec(id) == VersionSpec::Latest).then(|| judge.latest(entry)).flatten();
            // A cluster that is ahead of the catalog stays where it is.
            let latest = latest.map(|it| judge.request.installed.get(id).map_or(it, |installed| installed.max(it)));
            Package { entry, role, follows_core, candidates, distances, latest }
        })
        .collect();
    packages.sort_by_cached_key(|package| {
        let is_held = matches!(package.distances, Some((Preference::Near | Preference::Locked, _)));
        (!is_held, rank(package))
    });
    packages
}

fn untested(judge: &Judge, candidates: &Candidates) -> Vec<usize> {
    let tested: Vec<Values> = judge
        .request
        .kubernetes(Cluster::Workload)
        .map(|it| candidates.covered_by(candidates.entry.tests_on(it)))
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
