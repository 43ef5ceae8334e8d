use super::{Category, Check, Definition, Description};
use crate::judge::{Candidates, Claim, Demand, Demands, Judge, Member, On, OnItself, Party, Rank, Relaxation, Source};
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
    let (entry, forbidden) = (candidates.entry, &judge.request.forbidden);
    // What comes with the control plane is part of the cluster, rather than installed into it.
    if forbidden.is_empty() || !entry.id().is_addon() || entry.bundling().is_some() {
        return;
    }
    let inside = candidates.those(|it| entry.runs_on(&it.version) == Cluster::Workload);
    let mut unknown = inside.clone();
    for rule in entry.rules() {
        let Assertion::Needs(privileges) = rule.assertion() else { continue };
        let covered = inside.and(&candidates.within(rule.versions()));
        for &privilege in privileges.iter().filter(|it| forbidden.contains(it)) {
            demands.add(covered.clone(), Needs::Forbidden(entry, rule, privilege));
        }
        unknown = unknown.without(&covered);
    }
    demands.add(unknown, Needs::Unknown);
}

#[derive(Clone, Copy)]
enum Needs<'c> {
    Forbidden(&'c Entry, &'c Rule, Privilege),
    Unknown,
}

impl Needs<'_> {
    fn privilege(self) -> Option<Privilege> {
        if let Self::Forbidden(.., privilege) = self { Some(privilege) } else { None }
    }
}

impl Demand for Needs<'_> {
    fn on(&self) -> On<'_> {
        On::Itself(self)
    }

    fn source(&self, member: &Member) -> Source {
        self.rule().map_or_else(|| member.source(None, Fact::Tag), |(it, rule)| Source::Cited(it.source_of_rule(rule)))
    }

    fn rule(&self) -> Option<(&Entry, &Rule)> {
        if let Self::Forbidden(entry, rule, _) = *self { Some((entry, rule)) } else { None }
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Request, self.privilege().map(|it| it.to_string()).unwrap_or_default())
    }

    fn party(&self) -> Option<Party> {
        self.privilege().map(|it| Party::Without(it.to_string()))
    }

    fn relaxations(&self, judge: &Judge, _: &[&Id]) -> Vec<Relaxation> {
        let at_issue = judge.request.forbidden().filter(|&it| self.privilege().is_none_or(|own| own == it));
        at_issue.map(Relaxation::Allow).collect()
    }
}

fn may_not_run(judge: &Judge) -> String {
    format!(", and may not run without {}", prose::list(judge.request.forbidden(), "or"))
}

impl OnItself for Needs<'_> {
    fn level(&self) -> Level {
        self.privilege().map_or(Level::Warning, |_| Level::Error)
    }

    fn describe(&self, judge: &Judge, _: &Member) -> String {
        match self.privilege() {
            Some(privilege) => format!("needs {privilege}, which the workload cluster forbids"),
            None => format!("has unknown needs{}", may_not_run(judge)),
        }
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let with = |verb, object: &dyn std::fmt::Display| claim.says(format!("{} {object}", claim.subject.with(verb)));
        match self.privilege() {
            Some(it) => with(("needs", "need"), &it).then(", which you said that the workload cluster forbids"),
            None => with(("has", "have"), &"unknown needs").then(may_not_run(claim.judge)),
        }
    }
}
