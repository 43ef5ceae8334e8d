//! Which providers a request can involve, in what order, and which of their versions may be chosen.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Problem, Values};
use crate::judge::{Candidate, Candidates, Judge, all_tested_on};
use crate::request::Mode;
use crate::{Cluster, Entry, Id, Level, ProviderType, Series, Target, Verb, Version, VersionSpec};

/// Why a package takes part.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Named,
    /// Core, where the request does not name it.
    Core,
    /// The default for a type of which the request names nothing.
    Default,
    /// Some release of another package requires it, or brings it along.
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

/// A provider or add-on that the solver gives a value to.
#[derive(Debug)]
pub(crate) struct Package<'c> {
    pub(crate) entry: &'c Entry,
    pub(crate) role: Role,
    pub(crate) follows_core: bool,
    pub(crate) candidates: Rc<Candidates<'c>>,
    /// What outranks being newer, and for each candidate how far it is from that.
    pub(crate) distances: Option<(Preference, Vec<usize>)>,
    /// The value that `latest` means.
    latest: Option<usize>,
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
        self.candidates.get(value.checked_sub(1)?)
    }

    pub(crate) fn value_of(&self, version: &Version) -> Option<usize> {
        self.candidates.binary_search_by(|candidate| candidate.version.cmp(version)).ok().map(|position| position + 1)
    }

    /// The values of all its candidates.
    pub(crate) fn present(&self) -> Values {
        self.candidates.every()
    }

    pub(crate) fn matching(&self, spec: &VersionSpec) -> Values {
        match spec {
            VersionSpec::Any => self.present(),
            VersionSpec::Latest => self.latest.into_iter().collect(),
            VersionSpec::Exact(version) => self.value_of(version).into_iter().collect(),
            VersionSpec::Range(range) => self.candidates.within(range.set()),
        }
    }
}

/// The packages of a request, in the order of preference. Candidates that an `earlier` problem has are shared.
pub(super) fn packages<'c>(
    judge: &Judge<'c>,
    mode: Mode,
    steering: &Steering,
    earlier: Option<&Problem<'c>>,
) -> Vec<Package<'c>> {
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
                core_versions.is_some() && *spec(id) == VersionSpec::Any && entry.is_released_with(judge.core);
            let listing = |versions: &[&Version]| {
                let known = earlier.and_then(|it| Some(&it.packages[it.position(id)?].candidates));
                let same = known.filter(|known| known.iter().map(|it| &it.version).eq(versions.iter().copied()));
                same.map_or_else(|| Rc::new(Candidates::new(judge.catalog, entry, versions)), Rc::clone)
            };
            let candidates = match &core_versions {
                // On the way to core's version it may stop at its own, and it never goes back.
                Some(versions) if follows_core && mode == Mode::Upgrade => {
                    let ahead = versions
                        .iter()
                        .copied()
                        .filter(|&it| Some(it) > judge.request.installed.get(id) && !judge.is_refused(entry, it, true));
                    let all: BTreeSet<&Version> = ahead.chain(choosable(entry)).collect();
                    listing(&Vec::from_iter(all))
                }
                Some(versions) if follows_core || id.is_core() => listing(versions),
                _ => listing(&choosable(entry)),
            };
            let locked = judge.request.locked.get(id).filter(|_| mode == Mode::Resolve && !follows_core);
            let kept = locked.filter(|&it| candidates.iter().any(|candidate| candidate.version == *it));
            let distances = match (steering.near.get(id), kept) {
                (Some(spec), _) => Some((Preference::Near, distances(&candidates, spec))),
                (_, Some(kept)) => {
                    Some((Preference::Locked, candidates.iter().map(|it| usize::from(it.version != *kept)).collect()))
                }
                _ => id.is_addon().then(|| (Preference::Tested, untested(judge, entry, &candidates))),
            };
            let latest = (*spec(id) == VersionSpec::Latest).then(|| latest(judge, entry, &candidates)).flatten();
            Package { entry, role, follows_core, candidates, distances, latest }
        })
        .collect();
    packages.sort_by_cached_key(|package| {
        let is_held = matches!(package.distances, Some((Preference::Near | Preference::Locked, _)));
        (!is_held, rank(package))
    });
    packages
}

fn latest(judge: &Judge, entry: &Entry, candidates: &[Candidate]) -> Option<usize> {
    let is_usable = |it: &Candidate| it.release.is_some_and(|release| entry.is_usable(release));
    let allowed = candidates.iter().rposition(|it| is_usable(it) && !judge.is_refused(entry, &it.version, false));
    allowed.or_else(|| candidates.iter().rposition(is_usable)).map(|position| position + 1)
}

fn untested(judge: &Judge, entry: &Entry, candidates: &Candidates) -> Vec<usize> {
    let tested: Vec<Values> =
        judge.request.kubernetes(Cluster::Workload).map(|it| all_tested_on(entry, candidates, it)).collect();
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

/// Everything that is named, a default, or required by some release of those, however indirectly.
fn roles<'c>(judge: &Judge<'c>, mode: Mode) -> BTreeMap<&'c Id, (&'c Entry, Role)> {
    let (catalog, request) = (judge.catalog, judge.request);
    let mut roles = BTreeMap::new();
    let mut unread = Vec::new();
    let mut add = |id: &Id, role: Role, unread: &mut Vec<&'c Entry>| {
        // An upgrade does not see the workload clusters.
        let takes_part = id.provider_type().is_some() || (id.is_addon() && mode != Mode::Upgrade);
        if let Some(entry) = (takes_part && !roles.contains_key(id)).then(|| catalog.get(id)).flatten() {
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
    for entry in request.capabilities().flat_map(|capability| catalog.holders(capability)) {
        add(entry.id(), Role::Optional, &mut unread);
    }
    let (mut seen, mut is_about_addons) = (BTreeSet::new(), request.is_about_addons());
    while let Some(entry) = unread.pop() {
        for relation in entry.rules().iter().filter(|rule| rule.level() > Level::Note).filter_map(crate::Rule::relation)
        {
            let target = relation.target();
            is_about_addons |= match target {
                Target::Entry(id) => id.is_addon(),
                Target::Capability(capability) => {
                    catalog.bundled().any(|entry| entry.provided().any(|(_, it)| it == capability))
                }
                _ => false,
            };
            let ids: Vec<&Id> = match target {
                _ if relation.verb() != Verb::Requires || !seen.insert(target) => continue,
                Target::Entry(id) => vec![id],
                Target::Type(kind) => catalog.ids().filter(|id| id.provider_type() == Some(*kind)).collect(),
                Target::Capability(capability) => catalog.holders(capability).map(Entry::id).collect(),
                Target::Kubernetes(_) => continue,
            };
            for id in ids.into_iter().filter(|id| !id.is_core()) {
                add(id, Role::Optional, &mut unread);
            }
        }
        // Most requests are about providers alone, and need not hear of what the control plane brings.
        if is_about_addons && unread.is_empty() && mode == Mode::Resolve {
            catalog.bundled().for_each(|entry| add(entry.id(), Role::Optional, &mut unread));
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
    static BUNDLED: Version = Version::BUNDLED;
    if entry.bundling().is_some() {
        return vec![&BUNDLED];
    }
    let spec = judge.request.provider(entry.id());
    let latest = entry.latest();
    let any_pre_release =
        widened || judge.request.pre_releases || latest.is_some_and(|it| it.version().is_pre_release());
    let is_named = |version| matches!(spec, Some(VersionSpec::Range(range)) if range.names_pre_release() && range.contains(version));
    let has_withdrawals = entry.withdrawals().next().is_some();
    let mut versions = Vec::with_capacity(entry.releases().len() + 1);
    for release in entry.releases() {
        let version = release.version();
        if (!version.is_pre_release() || any_pre_release || is_named(version))
            && (entry.has_metadata(release) || (widened && latest.is_none()))
            && !(has_withdrawals && entry.withdrawal(version).is_some())
        {
            versions.push(version);
        }
    }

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

/// Where an upgrade may stop: what is installed, the newest allowed patch of each series after that, and what
/// is asked for.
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
