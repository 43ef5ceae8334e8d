//! Which releases a version of the Cluster API Operator can install.

use super::{Candidate, Candidates, Judge, Member, Values};
use crate::{Contract, DerivedFact, Id, Observation, ProviderType, Version};

/// One version of the operator.
pub(crate) struct Operator<'c>(pub(crate) Member<'c>);

/// Why the operator cannot install a release.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mismatch<'c> {
    /// It has no resource for this type of provider.
    Kind(ProviderType),
    Contract(&'c Contract),
    /// It passes this flag where the resource has `spec.manager`, and the manager exits on it.
    Flag(&'c Observation),
}

impl<'c> Operator<'c> {
    pub(crate) fn at(judge: &Judge<'c>, version: &Version) -> Option<Self> {
        let entry = judge.catalog.get(&Id::operator())?;
        Some(Self(Member { entry, candidate: Candidate::at(judge.catalog, entry, version) }))
    }

    /// Each mismatch, with the candidates that have it. What is unknown of either side is none.
    pub(crate) fn mismatches(&self, candidates: &Candidates<'c>) -> Vec<(Mismatch<'c>, Values)> {
        let Some(kind) = candidates.entry.id().provider_type() else { return Vec::new() };
        let resource = kind.kind().to_ascii_lowercase();
        let crds = self.0.candidate.stand_in.and_then(|it| it.crds());
        if crds.is_some_and(|crds| crds.iter().all(|crd| !crd.name().starts_with(&resource))) {
            return vec![(Mismatch::Kind(kind), candidates.every())];
        }
        let mut all: Vec<(Mismatch, Values)> = Vec::new();
        if let Some(known) = self.0.reading(DerivedFact::KnownContracts) {
            let is_unknown = |it: &&Contract| known.observations().iter().all(|known| known.value() != it.as_str());
            for contract in candidates.runs().filter_map(|(it, _)| it.contract()).filter(is_unknown) {
                if all.iter().all(|(it, _)| *it != Mismatch::Contract(contract)) {
                    all.push((
                        Mismatch::Contract(contract),
                        candidates.with_facts(|it| it.contract() == Some(contract)),
                    ));
                }
            }
        }
        for flag in self.0.observed(DerivedFact::PassedFlags) {
            let lists = candidates.by_fact(DerivedFact::ManagerFlags).into_iter();
            let lacking = lists.filter(|(defined, _)| defined.iter().all(|it| it.value() != flag.value()));
            all.push((Mismatch::Flag(flag), lacking.fold(Values::default(), |all, (_, values)| all.or(&values))));
        }
        all.retain(|(_, values)| !values.is_empty());
        all
    }

    pub(crate) fn installs(&self, members: &[Member<'c>]) -> bool {
        members.iter().all(|member| self.mismatches(&member.alone()).is_empty())
    }
}
