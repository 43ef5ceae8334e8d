use super::{Category, Check, Definition, Description};
use crate::judge::{
    Breaches, Candidates, Claim, Demand, Demands, Judge, Member, On, OnOthers, Rank, Relaxation, Source,
};
use crate::{Assertion, Capability, Code, Entry, Id, Level, Rule, Sentence, Target, Version, prose};

pub(super) const RULE: Definition = Definition {
    code: Code::Exclusive,
    name: "exclusive",
    description: Description {
        summary: "Only one add-on may provide each of `cni`, `service-proxy` and `dns`.",
        checks: "The catalog says which capabilities allow only one holder. No two members of a set may both provide \
            one of those.",
        why: "Two add-ons that do the same job on one cluster get in each other's way.",
        example: "The set has both Calico and Cilium as its `cni`.",
        cure: "Drop one of the two, or stop using it for that job.",
        levels: "as the rule states",
        category: Category::StatedRules,
    },
    check: Check { demands, ..Check::NONE },
};

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let own = candidates.entry;
    if own.provided().next().is_none() {
        return;
    }
    // What core states holds for every holder.
    for entry in judge.core.filter(|_| !own.id().is_core()).into_iter().chain([own]) {
        for rule in entry.rules() {
            let Assertion::Exclusive(capability) = rule.assertion() else { continue };
            let covered = if entry.id() == own.id() { candidates.within(rule.versions()) } else { candidates.every() };
            demands.add(covered.and(&judge.holding(candidates, capability)), Alone { entry, rule, capability });
        }
    }
}

struct Alone<'c> {
    entry: &'c Entry,
    rule: &'c Rule,
    capability: &'c Capability,
}

impl Demand for Alone<'_> {
    fn on(&self) -> On<'_> {
        On::Others(self)
    }

    fn source(&self, _: &Member) -> Source {
        Source::Cited(self.entry.source_of_rule(self.rule))
    }

    fn rule(&self) -> Option<(&Entry, &Rule)> {
        Some((self.entry, self.rule))
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Request, self.capability.to_string())
    }

    /// An add-on with several jobs can stay for its others.
    fn relaxations(&self, judge: &Judge, parties: &[&Id]) -> Vec<Relaxation> {
        let has_other_job =
            |id: &Id| judge.request.holders().any(|(job, holder)| holder == id && job != self.capability);
        let holders = parties.iter().filter(|id| judge.request.is_holder(self.capability, id) && has_other_job(id));
        holders.map(|&id| Relaxation::Unassign(self.capability.clone(), id.clone())).collect()
    }
}

impl OnOthers for Alone<'_> {
    fn target(&self) -> Target {
        Target::Capability(self.capability.clone())
    }

    fn breaches(&self, _: &Judge, _: &Version, others: &Candidates) -> Breaches {
        Breaches::at(self.rule.level(), others.every())
    }

    fn describe(&self, _: &Judge, _: &Member, other: &Member, _: Level) -> String {
        format!("and {other} both provide {}, and only one may", self.capability)
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let rivals = prose::list(claim.options.iter().map(|allowed| allowed.others().object()), "and");
        let provides = claim.subject.with(("provides", "provide"));
        claim.says(format!("{provides} {}, as does {rivals}, and only one may", self.capability))
    }

    fn cell(&self, _: Level) -> String {
        prose::stated(self.rule)
    }

    fn is_mutual(&self) -> bool {
        true
    }
}
