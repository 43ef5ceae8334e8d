use super::{Category, Check, Definition, Description};
use crate::judge::{
    Basis, Breach, Candidates, Claim, ConflictRole, Counterparts, Demand, Demands, FailingReleases, Judge, Notice, On,
    Outline, Rank, Relaxation,
};
use crate::{Assertion, Capability, Code, Entry, Id, Rule, Sentence, Target, Version, prose};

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
    let core = judge.core.filter(|_| !own.id().is_core());
    for entry in core.into_iter().chain([own]) {
        for rule in entry.rules() {
            let Assertion::Exclusive(capability) = rule.assertion() else { continue };
            let covered = if entry.id() == own.id() { candidates.within(rule.versions()) } else { candidates.every() };
            let holders = covered.and(&judge.holding(candidates, capability));
            demands.add(holders, NoOtherHolder { entry, rule, capability });
        }
    }
}

struct NoOtherHolder<'c> {
    /// The entry that has the rule.
    entry: &'c Entry,
    rule: &'c Rule,
    capability: &'c Capability,
}

impl Demand for NoOtherHolder<'_> {
    fn outline(&self) -> Outline<'_> {
        let holders =
            Counterparts { is_mutual: true, ..Counterparts::new(Target::Capability(self.capability.clone())) };
        Outline::new(On::Members(holders), Basis::Stated(self.entry, self.rule))
    }

    fn failing_releases(&self, _: &Judge, _: &Version, others: &Candidates) -> FailingReleases {
        FailingReleases::at(self.rule.level(), others.every())
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        Some(breach.says(format!("and {} both provide {}, and only one may", breach.other?, self.capability)))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let rivals = prose::list(claim.options.iter().map(|allowed| allowed.others().object()), "and");
        let provides = claim.subject.with(("provides", "provide"));
        claim.says(format!("{provides} {}, as does {rivals}, and only one may", self.capability))
    }

    fn role_in_conflict(&self, judge: &Judge, parties: &[&Id]) -> ConflictRole {
        let mut role = ConflictRole::about(Rank::Request, self.capability.to_string());
        for &id in parties {
            // An add-on with several jobs can stay for its others.
            let has_other_job = judge.request.holders().any(|(job, holder)| holder == id && job != self.capability);
            if has_other_job && judge.request.is_holder(self.capability, id) {
                role.relaxations.push(Relaxation::Unassign(self.capability.clone(), id.clone()));
            }
        }
        role
    }
}
