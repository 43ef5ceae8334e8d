//! Which releases a version of the Cluster API Operator can install.

use super::{Candidates, Judge, Member, Values};
use crate::{Contract, DerivedFact, Id, Observation, ProviderType, Release, Version};

/// One version of the operator.
pub(crate) struct Operator<'c> {
    pub(crate) release: Member<'c>,
}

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
        Some(Self { release: Member::at(judge.catalog, entry, version) })
    }

    /// Each mismatch, with the candidates that have it. What is unknown of either side is none.
    pub(crate) fn mismatches(&self, candidates: &Candidates<'c>) -> Vec<(Mismatch<'c>, Values)> {
        let Some(provider_type) = candidates.entry.id().provider_type() else { return Vec::new() };
        if self.lacks_resource_for(provider_type) {
            return vec![(Mismatch::Kind(provider_type), candidates.every())];
        }
        let mut mismatches: Vec<(Mismatch, Values)> = Vec::new();
        if let Some(known_contracts) = self.release.reading(DerivedFact::KnownContracts) {
            for contract in candidates.runs().filter_map(|(candidate, _)| candidate.contract()) {
                let is_known = known_contracts.observations().iter().any(|known| known.value() == contract.as_str());
                let mismatch = Mismatch::Contract(contract);
                if !is_known && mismatches.iter().all(|(listed, _)| *listed != mismatch) {
                    mismatches
                        .push((mismatch, candidates.with_facts(|candidate| candidate.contract() == Some(contract))));
                }
            }
        }
        for flag in self.release.observed(DerivedFact::PassedFlags) {
            let mut lacking = Values::default();
            for (defined_flags, releases) in candidates.by_fact(DerivedFact::ManagerFlags) {
                if defined_flags.iter().all(|defined| defined.value() != flag.value()) {
                    lacking = lacking.or(&releases);
                }
            }
            mismatches.push((Mismatch::Flag(flag), lacking));
        }
        mismatches.retain(|(_, releases)| !releases.is_empty());
        mismatches
    }

    fn lacks_resource_for(&self, provider_type: ProviderType) -> bool {
        let Some(crds) = self.release.candidate.stand_in.and_then(Release::crds) else { return false };
        let resource = provider_type.kind().to_ascii_lowercase();
        crds.iter().all(|crd| !crd.name().starts_with(&resource))
    }

    pub(crate) fn installs(&self, members: &[Member<'c>]) -> bool {
        members.iter().all(|member| self.mismatches(&member.as_candidates()).is_empty())
    }
}
