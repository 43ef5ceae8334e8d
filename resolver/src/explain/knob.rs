//! The ways in which a request can give.

use std::collections::BTreeSet;

use super::fix::Change;
use crate::judge::{Demand, Judge};
use crate::solve::{Clause, Problem, Steering, Why};
use crate::{
    Capability, Catalog, Cluster, Entry, Id, KubernetesVersion, Level, Privilege, ProviderType, Request, Series,
    Target, Verb, VersionSpec,
};

/// One part of a request to let go of, before it is known what will take its place. The mildest sort first.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Knob {
    /// Let a provider into the set being checked.
    Add(Id),
    OptIn(ProviderType),
    /// Give the job to an add-on that the request has anyway.
    Assign(Capability, Id),
    KeepDefault(Capability),
    Unpin(Id),
    UnpinCore,
    Kubernetes(Cluster, KubernetesVersion),
    /// Let a provider take a release that needs a pin.
    Widen(Id),
    Unassign(Capability, Id),
    Allow(Privilege),
    NoDefault(Capability),
    OptOut(ProviderType),
    DropCapability(Capability),
    Drop(Id),
}

impl Knob {
    pub(super) fn is_drop(&self) -> bool {
        matches!(self, Self::NoDefault(_) | Self::OptOut(_) | Self::DropCapability(_) | Self::Drop(_))
    }

    /// Whether one gives a job to what the other drops.
    pub(super) fn contradicts(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Assign(_, a), Self::Drop(b)) | (Self::Drop(b), Self::Assign(_, a)) if a == b)
    }

    pub(super) fn provider(&self) -> Option<Id> {
        match self {
            Self::Add(id) | Self::Unpin(id) | Self::Widen(id) | Self::Drop(id) => Some(id.clone()),
            Self::UnpinCore => Some(Id::core()),
            _ => None,
        }
    }

    /// The change that turning the knob is, where no version has to be found for it.
    pub(super) fn change(&self) -> Option<Change> {
        Some(match self.clone() {
            Self::Drop(id) => Change::Drop(id),
            Self::OptIn(provider_type) => Change::OptIn(provider_type),
            Self::OptOut(provider_type) => Change::OptOut(provider_type),
            Self::Assign(capability, id) => Change::Assign(capability, id),
            Self::KeepDefault(capability) => Change::KeepDefault(capability),
            Self::NoDefault(capability) => Change::NoDefault(capability),
            Self::Unassign(capability, id) => Change::Unassign(capability, id),
            Self::DropCapability(capability) => Change::DropCapability(capability),
            Self::Allow(privilege) => Change::Allow(privilege),
            Self::Add(_) | Self::Unpin(_) | Self::UnpinCore | Self::Kubernetes(..) | Self::Widen(_) => return None,
        })
    }

    /// The knobs that bear on a conflict among `clauses`. Every fix turns at least one of them.
    pub(super) fn of(problem: &Problem, clauses: &[&Clause]) -> BTreeSet<Self> {
        let (catalog, request) = (problem.judge.catalog, problem.judge.request);
        let mut knobs = BTreeSet::new();
        let mut involved = BTreeSet::new();
        for clause in clauses {
            involved.extend(clause.packages().map(|package| problem.packages[package].id().clone()));
            let id = clause.targets().next().map(|package| problem.packages[package].id());
            match (clause.why, id, clause.demand().and_then(Demand::target)) {
                (Why::Requested, Some(id), _) => {
                    if request.provider(id).is_some_and(|spec| *spec != VersionSpec::Any) {
                        knobs.insert(if id.is_core() { Self::UnpinCore } else { Self::Unpin(id.clone()) });
                    }
                    knobs
                        .extend((!id.is_core() && !request.installed.contains_key(id)).then(|| Self::Drop(id.clone())));
                }
                (Why::NoDefault(capability) | Why::Demand(Demand::Holder(capability, Level::Warning)), ..) => {
                    knobs.insert(Self::KeepDefault(capability.clone()));
                    knobs.extend(assignments(&problem.judge, capability));
                }
                // Doing without is a warning, and so no way out of a strict request.
                (Why::Bundled(capability), ..) if !request.strict => {
                    knobs.extend([Self::NoDefault(capability.clone())]);
                }
                (Why::Demand(Demand::Holder(capability, _)), ..) => {
                    knobs.insert(Self::DropCapability(capability.clone()));
                    knobs.extend(assignments(&problem.judge, capability));
                }
                (Why::Demand(Demand::Provides(capability)), ..) => {
                    knobs.extend(
                        clause.owner().map(|it| Self::Unassign(capability.clone(), problem.packages[it].id().clone())),
                    );
                }
                // An add-on with several jobs can stay for its others.
                (Why::Demand(Demand::Alone(.., capability)), ..) => {
                    let has_other_job =
                        |id: &Id| request.holders().any(|(job, holder)| holder == id && job != capability);
                    let holders = clause.packages().map(|it| problem.packages[it].id());
                    let holders = holders.filter(|id| request.is_holder(capability, id) && has_other_job(id));
                    knobs.extend(holders.map(|id| Self::Unassign(capability.clone(), id.clone())));
                }
                (Why::Demand(Demand::Needs(_, privilege)), ..) => knobs.extend([Self::Allow(privilege)]),
                (Why::Demand(Demand::KnownNeeds), ..) => knobs.extend(request.forbidden().map(Self::Allow)),
                (Why::NotGiven, Some(id), _) => knobs.extend([Self::Add(id.clone())]),
                (Why::OptedOut(provider_type), ..) => knobs.extend([Self::OptIn(provider_type)]),
                (Why::Default(provider_type), ..) => knobs.extend([Self::OptOut(provider_type)]),
                (Why::Kubernetes(_, version), _, Some(Target::Kubernetes(cluster))) if request.installed.is_empty() => {
                    knobs.insert(Self::Kubernetes(cluster, version.clone()));
                }
                (_, None, Some(Target::Entry(required))) => involved.extend([required]),
                _ => {}
            }
        }
        // Nobody gives up a control plane to be rid of what it brings.
        if knobs.iter().any(|knob| matches!(knob, Self::NoDefault(_))) {
            knobs.retain(|knob| !matches!(knob, Self::OptOut(_)));
        }
        let can_widen = |id: &Id| {
            let is_free =
                !matches!(request.provider(id), Some(VersionSpec::Exact(_))) && !catalog.is_released_with_core(id);
            is_free && catalog.get(id).filter(|it| it.bundling().is_none()).is_some_and(has_series_that_needs_a_pin)
        };
        knobs.extend(involved.into_iter().filter(can_widen).map(Self::Widen));
        knobs
    }
}

/// The ways to switch `capability` on in something that the request has.
fn assignments(judge: &Judge, capability: &Capability) -> impl Iterator<Item = Knob> {
    let named = judge.request.providers().filter_map(|(id, _)| judge.catalog.get(id));
    named
        .filter(|it| judge.has_switched_off(it, capability))
        .map(|it| Knob::Assign(capability.clone(), it.id().clone()))
}

/// A pre-release says nothing that its final does not, so only a series without one can be a way out.
fn has_series_that_needs_a_pin(entry: &Entry) -> bool {
    let usable: Vec<_> =
        entry.releases().iter().filter(|release| entry.is_usable(release)).map(crate::Release::version).collect();
    usable.is_empty()
        || usable.chunk_by(|a, b| a.series() == b.series()).any(|series| series.iter().all(|it| it.is_pre_release()))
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

/// `request` with `knobs` let go of, and the steering that keeps the answer near to it.
pub(super) fn loosen(catalog: &Catalog, request: &Request, knobs: &[Knob]) -> (Request, Steering) {
    let mut loose = request.clone();
    let mut steering = Steering::default();
    let mut sorted: Vec<&Knob> = knobs.iter().collect();
    // A drop outweighs whatever else is done to the same provider.
    sorted.sort();
    for knob in sorted {
        match (knob, knob.provider()) {
            (Knob::Drop(_), Some(id)) => loose.remove(&id),
            (Knob::Widen(_), Some(id)) => drop(steering.widened.insert(id)),
            (_, Some(id)) => {
                for other in in_step_with(catalog, request, &id) {
                    loose.providers.insert(other.clone(), VersionSpec::Any);
                    // Those of core's repository follow it anyway.
                    steering.tied.extend((!id.is_core()).then(|| (other.clone(), id.clone())));
                }
                steering.near.extend(request.provider(&id).map(|before| (id.clone(), before.clone())));
                loose.providers.insert(id, VersionSpec::Any);
            }
            (Knob::OptIn(provider_type), _) => drop(loose.opted_out.remove(provider_type)),
            (Knob::OptOut(provider_type), _) => drop(loose.opted_out.insert(*provider_type)),
            (Knob::Assign(capability, id), _) => {
                loose.no_default.remove(capability);
                loose.holders.insert((capability.clone(), id.clone()));
            }
            (Knob::KeepDefault(capability), _) => drop(loose.no_default.remove(capability)),
            (Knob::NoDefault(capability), _) => drop(loose.no_default.insert(capability.clone())),
            (Knob::Unassign(capability, id), _) => loose.unassign(capability, id),
            (Knob::DropCapability(capability), _) => drop(loose.capabilities.remove(capability)),
            (Knob::Allow(privilege), _) => drop(loose.forbidden.remove(privilege)),
            (Knob::Kubernetes(cluster, version), _) => drop(loose.kubernetes.remove(&(*cluster, version.clone()))),
            (_, None) => unreachable!("every other knob is about a provider"),
        }
    }
    (loose, steering)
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
    let relations = problem.packages.iter().flat_map(|package| package.entry.rules()).filter_map(crate::Rule::relation);
    let ranges: Vec<_> = relations
        .filter(|it| *it.target() == Target::Kubernetes(cluster))
        .filter_map(|it| Some((it.verb(), it.range()?)))
        .collect();

    let edges = ranges
        .iter()
        .flat_map(|(_, range)| range.edges())
        .filter(|edge| edge.series() == own && edge.patch_number() > 0);
    let patches: BTreeSet<u32> = edges
        .flat_map(|edge| [edge.patch_number() - 1, edge.patch_number()])
        .filter(|&it| Some(it) != from.patch())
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
