use super::{Category, Check, Definition, Description};
use crate::judge::{
    Basis, Breach, Candidates, Claim, ConflictRole, Demand, Demands, HeadlinePart, Judge, Notice, On, Outline, Rank,
    Relaxation,
};
use crate::{Assertion, Cluster, Code, Entry, Fact, Id, Level, Privilege, Rule, Sentence, prose};

pub(super) const RULE: Definition = Definition {
    code: Code::Privilege,
    name: "privilege",
    description: Description {
        summary: "An add-on must not need a privilege that the workload cluster forbids.",
        checks: "The privileges that each add-on needs are compared with those that you say the workload cluster \
            forbids. Add-ons that come with the control plane, or that run on the management cluster, are not \
            checked.",
        why: "An add-on cannot run without the privileges that it needs.",
        example: "You forbid `host-access`, and the CNI needs it.",
        cure: "Allow the privilege, or take an add-on that does not need it.",
        levels: "error; a warning where the add-on's needs are unknown",
        category: Category::StatedRules,
    },
    check: Check { demands, ..Check::NONE },
};

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let entry = candidates.entry;
    let forbidden = &judge.request.forbidden;
    // What comes with the control plane is part of the cluster, rather than installed into it.
    if forbidden.is_empty() || !entry.id().is_addon() || entry.bundling().is_some() {
        return;
    }
    let on_workload = candidates.those(|candidate| entry.runs_on(&candidate.version) == Cluster::Workload);
    let mut with_unknown_needs = on_workload.clone();
    for rule in entry.rules() {
        let Assertion::Needs(privileges) = rule.assertion() else { continue };
        let covered = on_workload.and(&candidates.within(rule.versions()));
        for &privilege in privileges {
            if forbidden.contains(&privilege) {
                demands.add(covered.clone(), NeedsForbidden { entry, rule, privilege });
            }
        }
        with_unknown_needs = with_unknown_needs.without(&covered);
    }
    demands.add(with_unknown_needs, NeedsUnknown);
}

struct NeedsForbidden<'c> {
    entry: &'c Entry,
    rule: &'c Rule,
    privilege: Privilege,
}

impl Demand for NeedsForbidden<'_> {
    fn outline(&self) -> Outline<'_> {
        Outline::new(On::Release(Level::Error), Basis::Stated(self.entry, self.rule))
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        Some(breach.says(format!("needs {}, which the workload cluster forbids", self.privilege)))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let needs = claim.subject.with(("needs", "need"));
        claim.says(format!("{needs} {}", self.privilege)).then(", which you said that the workload cluster forbids")
    }

    fn role_in_conflict(&self, _: &Judge, _: &[&Id]) -> ConflictRole {
        ConflictRole {
            rank: Rank::Request,
            topic: self.privilege.to_string(),
            headline: Some(HeadlinePart::Without(self.privilege.to_string())),
            relaxations: vec![Relaxation::Allow(self.privilege)],
        }
    }
}

struct NeedsUnknown;

impl Demand for NeedsUnknown {
    fn outline(&self) -> Outline<'_> {
        Outline::new(On::Release(Level::Warning), Basis::Fact(Fact::Tag))
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        Some(breach.says(format!("has unknown needs{}", may_not_run(breach.set.judge))))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let has = claim.subject.with(("has", "have"));
        claim.says(format!("{has} unknown needs")).then(may_not_run(claim.judge))
    }

    fn role_in_conflict(&self, judge: &Judge, _: &[&Id]) -> ConflictRole {
        let relaxations = judge.request.forbidden().map(Relaxation::Allow).collect();
        ConflictRole { relaxations, ..ConflictRole::ranked(Rank::Request) }
    }
}

fn may_not_run(judge: &Judge) -> String {
    format!(", and may not run without {}", prose::list(judge.request.forbidden(), "or"))
}
