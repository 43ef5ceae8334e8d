use super::{Category, Check, Definition, Description};
use crate::judge::{Breaches, Candidates, Claim, Demand, Demands, Judge, Member, On, OnOthers, Source};
use crate::{Api, Code, Contract, Fact, Id, Level, Sentence, Target, Version, prose};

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
        demands.add_each(candidates, |it| it.contract().map(Admitted));
    }
}

/// Whether `core` takes providers with `contract`.
pub(crate) fn admits(judge: &Judge, core: &Member, contract: &Contract) -> bool {
    Admitted(contract).breaches(judge, core.version(), &core.alone()).iter().next().is_none()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Admitted<'c>(&'c Contract);

impl Demand for Admitted<'_> {
    fn on(&self) -> On<'_> {
        On::Others(self)
    }

    fn source(&self, member: &Member) -> Source {
        member.source(member.candidate.contract_from, Fact::Contract)
    }
}

impl OnOthers for Admitted<'_> {
    fn target(&self) -> Target {
        Target::Entry(Id::core())
    }

    fn breaches(&self, judge: &Judge, _: &Version, cores: &Candidates) -> Breaches {
        let differing = cores.with_facts(|core| core.contract().is_some_and(|its| its != self.0));
        let admitting = judge.admitting.iter().filter(|(_, all)| all.contains(self.0)).map(|&(rule, _)| rule);
        Breaches::at(Level::Error, differing.without(&cores.covered_by(admitting)))
    }

    fn describe(&self, judge: &Judge, member: &Member, core: &Member, _: Level) -> String {
        let admitted = core.candidate.contract().into_iter().chain(judge.admitted(core.version()).map(|(_, it)| it));
        let going_by = member.going_by(member.candidate.contract_from);
        format!("has the contract {}{going_by}, but {core} admits only {}", self.0, prose::list(admitted, "and"))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let contracts = prose::list(claim.on_others().filter_map(|it| it.facts().0), "or");
        let has = claim.subject.with(("has", "have"));
        claim.says(format!("{has} the contract {contracts}")).followed_by(claim.met_only_by("admits"))
    }

    fn cell(&self, _: Level) -> String {
        format!("this core does not admit the contract {}", self.0)
    }

    fn source_in_target(&self, judge: &Judge, core: &Member) -> Option<String> {
        Some(match judge.admitted(core.version()).find(|&(_, it)| it == self.0) {
            Some((rule, _)) => core.entry.source_of_rule(rule),
            None => core.entry.source_of(core.candidate.contract_from?, Fact::Contract),
        })
    }

    fn facts(&self) -> (Option<&Contract>, &[Api]) {
        (Some(self.0), &[])
    }
}
