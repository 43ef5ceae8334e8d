//! Which parts of a request can give way in a conflict, and what the request is without them.

use std::collections::BTreeSet;

use super::fix::Change;
use crate::judge::Relaxation;
use crate::solve::{Clause, Problem, Steering, Why};
use crate::{
    Catalog, Cluster, DerivedFact, Entry, Id, KubernetesVersion, Release, Request, Rule, Series, Target, Tool, Verb,
    Version, VersionSpec,
};

/// The change that a relaxation is, where no version has to be found for it.
pub(super) fn change(relaxation: &Relaxation) -> Option<Change> {
    Some(match relaxation.clone() {
        Relaxation::Drop(id) => Change::Drop(id),
        Relaxation::OptIn(provider_type) => Change::OptIn(provider_type),
        Relaxation::OptOut(provider_type) => Change::OptOut(provider_type),
        Relaxation::Assign(capability, id) => Change::Assign(capability, id),
        Relaxation::KeepDefault(capability) => Change::KeepDefault(capability),
        Relaxation::NoDefault(capability) => Change::NoDefault(capability),
        Relaxation::Unassign(capability, id) => Change::Unassign(capability, id),
        Relaxation::DropCapability(capability) => Change::DropCapability(capability),
        Relaxation::Allow(privilege) => Change::Allow(privilege),
        Relaxation::Add(_)
        | Relaxation::Unpin(_)
        | Relaxation::UnpinCore
        | Relaxation::Widen(_)
        | Relaxation::Tool(_)
        | Relaxation::Kubernetes(..) => return None,
    })
}

/// The relaxations that bear on a conflict among `clauses`. Every fix makes at least one of them.
pub(super) fn relaxations(problem: &Problem, clauses: &[&Clause]) -> BTreeSet<Relaxation> {
    let (catalog, request) = (problem.judge.catalog, problem.judge.request);
    let (mut all, mut involved) = (BTreeSet::new(), BTreeSet::new());
    for clause in clauses {
        let parties = problem.parties(clause);
        involved.extend(parties.iter().copied().cloned());
        match &clause.why {
            Why::Requested => {
                for &id in &parties {
                    if request.provider(id).is_some_and(|spec| *spec != VersionSpec::Any) {
                        all.insert(if id.is_core() { Relaxation::UnpinCore } else { Relaxation::Unpin(id.clone()) });
                    }
                    all.extend(
                        (!id.is_core() && !request.installed.contains_key(id)).then(|| Relaxation::Drop(id.clone())),
                    );
                }
            }
            &Why::NoDefault(job) => {
                all.extend(problem.judge.assignments(job));
                all.insert(Relaxation::KeepDefault(job.clone()));
            }
            // Doing without is a warning, and so no way out of a strict request.
            &Why::Bundled(job) => all.extend((!request.strict).then(|| Relaxation::NoDefault(job.clone()))),
            Why::NotGiven => all.extend(parties.into_iter().cloned().map(Relaxation::Add)),
            Why::OptedOut(provider_type) => all.extend([Relaxation::OptIn(*provider_type)]),
            Why::Default(provider_type) => all.extend([Relaxation::OptOut(*provider_type)]),
            &Why::Kubernetes(_, cluster, version) => {
                all.extend(request.installed.is_empty().then(|| Relaxation::Kubernetes(cluster, version.clone())));
            }
            Why::Demand(demand) => {
                all.extend(demand.role_in_conflict(&problem.judge, &parties).relaxations);
                if let Some(Target::Entry(required)) = demand.on().target() {
                    involved.insert(required);
                }
            }
            Why::Core | Why::FollowsCore | Why::OnlyIfRequired | Why::Supposed | Why::ChosenFirst => {}
        }
    }
    // Nobody gives up a control plane to be rid of what it brings.
    if all.iter().any(|relaxation| matches!(relaxation, Relaxation::NoDefault(_))) {
        all.retain(|relaxation| !matches!(relaxation, Relaxation::OptOut(_)));
    }
    let can_widen = |id: &Id| {
        let is_free =
            !matches!(request.provider(id), Some(VersionSpec::Exact(_))) && !catalog.is_released_with_core(id);
        is_free && catalog.get(id).filter(|entry| entry.bundling().is_none()).is_some_and(has_series_that_needs_a_pin)
    };
    all.extend(involved.into_iter().filter(can_widen).map(Relaxation::Widen));
    all
}

/// A pre-release says nothing that its final does not, so only a series without one can be a way out.
fn has_series_that_needs_a_pin(entry: &Entry) -> bool {
    let usable: Vec<_> =
        entry.releases().iter().filter(|release| entry.is_usable(release)).map(Release::version).collect();
    usable.is_empty()
        || usable
            .chunk_by(|a, b| a.series() == b.series())
            .any(|series| series.iter().all(|version| version.is_pre_release()))
}

/// The providers that are released with `leader` and that the request pins to the same version. Nobody
/// means to leave those behind when `leader` moves. Core leads its repository, and is led by none.
pub(super) fn in_step_with<'r>(catalog: &Catalog, request: &'r Request, leader: &Id) -> Vec<&'r Id> {
    let repository = |id: &Id| catalog.get(id)?.repository();
    let pin =
        request.provider(leader).filter(|spec| **spec != VersionSpec::Any && !catalog.is_released_with_core(leader));
    let is_in_step = |&(id, spec): &(&Id, &VersionSpec)| {
        id != leader && Some(spec) == pin && repository(id).is_some() && repository(id) == repository(leader)
    };
    request.providers().filter(is_in_step).map(|(id, _)| id).collect()
}

/// `request` with `relaxations` made, and the steering that keeps the answer near to it.
pub(super) fn relax(catalog: &Catalog, request: &Request, relaxations: &[Relaxation]) -> (Request, Steering) {
    let (mut relaxed, mut steering) = (request.clone(), Steering::default());
    let mut unpin = |relaxed: &mut Request, id: &Id| {
        for other in in_step_with(catalog, request, id) {
            relaxed.providers.insert(other.clone(), VersionSpec::Any);
            // Those of core's repository follow it anyway.
            steering.tied.extend((!id.is_core()).then(|| (other.clone(), id.clone())));
        }
        steering.near.extend(request.provider(id).map(|before| (id.clone(), before.clone())));
        relaxed.providers.insert(id.clone(), VersionSpec::Any);
    };
    // A drop sorts last, and so outweighs whatever else is done to the same provider.
    for relaxation in BTreeSet::from_iter(relaxations) {
        match relaxation {
            Relaxation::Add(id) | Relaxation::Unpin(id) => unpin(&mut relaxed, id),
            Relaxation::UnpinCore => unpin(&mut relaxed, &Id::core()),
            Relaxation::Drop(id) => relaxed.remove(id),
            Relaxation::Widen(id) => drop(steering.widened.insert(id.clone())),
            Relaxation::OptIn(provider_type) => drop(relaxed.opted_out.remove(provider_type)),
            Relaxation::OptOut(provider_type) => drop(relaxed.opted_out.insert(*provider_type)),
            Relaxation::Assign(capability, id) => {
                relaxed.no_default.remove(capability);
                relaxed.holders.insert((capability.clone(), id.clone()));
            }
            Relaxation::KeepDefault(capability) => drop(relaxed.no_default.remove(capability)),
            Relaxation::NoDefault(capability) => drop(relaxed.no_default.insert(capability.clone())),
            Relaxation::Unassign(capability, id) => relaxed.unassign(capability, id),
            Relaxation::DropCapability(capability) => drop(relaxed.capabilities.remove(capability)),
            Relaxation::Allow(privilege) => drop(relaxed.forbidden.remove(privilege)),
            Relaxation::Tool(tool) => drop(relaxed.tools.remove(tool)),
            Relaxation::Kubernetes(cluster, version) => drop(relaxed.kubernetes.remove(&(*cluster, version.clone()))),
        }
    }
    (relaxed, steering)
}

/// The versions of a tool to try in place of `from`: the later ones, and then the earlier, each nearest first.
pub(super) fn other_versions(catalog: &Catalog, tool: Tool, from: &Version) -> Vec<Version> {
    let releases = |id| catalog.get(&id).into_iter().flat_map(Entry::releases);
    let all: BTreeSet<Version> = match tool {
        Tool::Operator | Tool::CertManager => {
            releases(tool.id()).map(Release::version).filter(|version| !version.is_pre_release()).cloned().collect()
        }
        // The catalog has no releases of CoreDNS, only the newest that each control plane knows.
        Tool::CoreDns => {
            let ceilings = releases(Id::corefile_migration())
                .filter_map(|release| release.derived().get(DerivedFact::NewestCoreDns));
            ceilings.flatten().filter_map(|ceiling| ceiling.value().parse().ok()).collect()
        }
    };
    all.iter().filter(|version| *version > from).chain(all.range(..from).rev()).cloned().collect()
}

/// The versions to try in place of `from`, nearest first: patches of its minor at which a rule changes, then
/// the other minors that some core supports.
pub(super) fn other_kubernetes(
    problem: &Problem,
    cluster: Cluster,
    from: &KubernetesVersion,
) -> Vec<KubernetesVersion> {
    /// How far to look around `from` when core has no table.
    const REACH: u32 = 10;
    let own = from.series();
    let relations = problem.packages.iter().flat_map(|package| package.entry.rules()).filter_map(Rule::relation);
    let ranges: Vec<_> = relations
        .filter(|relation| *relation.target() == Target::Kubernetes(cluster))
        .filter_map(|relation| Some((relation.verb(), relation.range()?)))
        .collect();

    let edges = ranges
        .iter()
        .flat_map(|(_, range)| range.edges())
        .filter(|edge| edge.series() == own && edge.patch_number() > 0);
    let patches: BTreeSet<u32> = edges
        .flat_map(|edge| [edge.patch_number() - 1, edge.patch_number()])
        .filter(|&patch| Some(patch) != from.patch())
        .collect();
    let mut patches: Vec<u32> = patches.into_iter().rev().collect();
    patches.sort_by_key(|patch| patch.abs_diff(from.patch().unwrap_or(u32::MAX)));

    let mut minors = BTreeSet::new();
    for (_, range) in ranges.iter().filter(|(verb, _)| *verb == Verb::Supports) {
        if let (Some(first), Some(last)) = range.span() {
            let reach = first.minor()..=last.minor().min(first.minor().saturating_add(REACH));
            minors.extend(reach.map(|minor| Series::new(first.major(), minor)));
        }
    }
    if minors.is_empty() {
        let reach = own.minor().saturating_sub(REACH)..=own.minor().saturating_add(REACH);
        minors.extend(reach.map(|minor| Series::new(own.major(), minor)));
    }
    let mut minors: Vec<Series> = minors.into_iter().rev().filter(|&series| series != own).collect();
    minors.sort_by_key(
        |series| if series.major() == own.major() { series.minor().abs_diff(own.minor()) } else { u32::MAX },
    );

    let patches = patches.into_iter().map(|patch| KubernetesVersion::new(own, Some(patch)));
    patches.chain(minors.into_iter().map(|series| KubernetesVersion::new(series, None))).collect()
}
