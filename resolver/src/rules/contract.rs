use super::{Category, Check, Definition, Description};
use crate::judge::{
    Basis, Breach, Candidates, Claim, Demand, Demands, FailingReleases, Judge, Member, Notice, On, Outline,
};
use crate::{Code, Contract, KubernetesVersion, Level, Sentence, Version, prose};

pub(super) const RULE: Definition = Definition {
    code: Code::Contract,
    name: "contract",
    description: Description {
        summary: "Core must have a provider's contract, or admit it.",
        checks: "Each release declares a contract, such as `v1beta1`, in its `metadata.yaml`. A provider must have the \
            same contract as core (Cluster API's own controller), or one that this release of core also admits.",
        why: "The contract is the version of the conventions by which core and a provider work together. clusterctl \
            refuses a provider whose contract core does not admit.",
        example: "A provider has the contract `v1beta2`, and the cluster runs cluster-api v1.10, which admits only \
            `v1beta1`.",
        cure: "Take a release of the provider with a contract that core admits, or move core to a release that admits \
            the provider's.",
        levels: "error",
        category: Category::ReleaseFiles,
    },
    check: Check { demands, ..Check::NONE },
};

fn demands<'c>(_: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    if !candidates.entry.id().is_core() {
        demands.add_each(candidates, |candidate| Some(CoreAdmits { contract: candidate.contract()? }));
    }
}

/// Whether `core` takes providers with `contract`.
pub(crate) fn admits(judge: &Judge, core: &Member, contract: &Contract) -> bool {
    CoreAdmits { contract }.failing_releases(judge, core.version(), &core.as_candidates()).is_empty()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CoreAdmits<'c> {
    contract: &'c Contract,
}

impl Demand for CoreAdmits<'_> {
    fn outline(&self) -> Outline<'_> {
        Outline::new(On::core(), Basis::Contract(self.contract))
    }

    fn failing_releases(&self, judge: &Judge, _: &Version, cores: &Candidates) -> FailingReleases {
        let differing = cores.with_facts(|core| core.contract().is_some_and(|own| own != self.contract));
        let admitting = cores.covered_by(judge.rules_admitting(self.contract));
        FailingReleases::at(Level::Error, differing.without(&admitting))
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        let core = breach.other?;
        let also_admitted = breach.set.judge.admitted(core.version()).map(|(_, contract)| contract);
        let admitted = prose::list(core.candidate.contract().into_iter().chain(also_admitted), "and");
        let going_by = breach.member.going_by(breach.member.candidate.contract_from);
        Some(breach.says(format!("has the contract {}{going_by}, but {core} admits only {admitted}", self.contract)))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let contracts = prose::list(claim.demands.iter().filter_map(|demand| demand.basis.contract()), "or");
        let has = claim.subject.with(("has", "have"));
        claim.says(format!("{has} the contract {contracts}")).followed_by(claim.met_only_by("admits"))
    }

    fn matrix_reason(&self, _: Level, _: Option<&KubernetesVersion>) -> String {
        format!("this core does not admit the contract {}", self.contract)
    }
}
