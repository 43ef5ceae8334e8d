use super::{Category, Check, Definition, Description};
use crate::judge::{
    Breaches, Candidates, Claim, Demand, Demands, Judge, Member, Notice, On, OnItself, OnKubernetes, OnOthers, Rank,
    Relaxation, Set, Source,
};
use crate::model::kubernetes::Coverage;
use crate::{
    Advisory, Cluster, Code, Entry, Id, KubernetesVersion, Level, Pairing, Rule, Sentence, Target, Tool, Version,
    VersionRange, prose,
};

pub(super) const RULE: Definition = Definition {
    code: Code::Advisory,
    name: "advisory",
    description: Description {
        summary: "A release, a pairing or an upgrade step has a known fault.",
        checks: "The set, and each step of an upgrade, is compared with the advisories in the catalog. An advisory \
            records what a release's files do not show, such as a crash, a failed upgrade, lost data or a manual \
            step.",
        why: "The fault is on record for these versions. If the advisory has a condition, you must see whether your \
            cluster meets it.",
        example: "A provider's release notes say that upgrading to a series rolls out every machine.",
        cure: "Use the workaround, or take the first release without the fault. The finding gives both where they are \
            known.",
        levels: "error, defect or note, as the advisory states; a note if it has a condition",
        category: Category::StatedRules,
    },
    check: Check { demands, ..Check::NONE },
};

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let entry = candidates.entry;
    // A note decides nothing, so it is of use only where one release is judged.
    let matters = |rule: &Rule| candidates.len() == 1 || rule.advised_level() > Level::Note;
    for (rule, advisory) in entry.advisories().filter(|(rule, it)| it.from.is_none() && matters(rule)) {
        let (by, known) = (candidates.within(rule.versions()), Known { entry, rule, advisory });
        match &advisory.pairing {
            None => demands.add(by, Unaffected(known, ByItself(None))),
            Some(Pairing::On(cluster, range)) => demands.add(by, Unaffected(known, OnCluster(*cluster, range))),
            Some(Pairing::Without(id)) => demands.add(by, Unaffected(known, Beside(id, None))),
            Some(Pairing::With(id, range)) => match Tool::of(id).map(|tool| (tool, judge.request.tool(tool))) {
                None => demands.add(by, Unaffected(known, Beside(id, Some(range)))),
                Some((tool, Some(given))) if range.contains(given) => {
                    demands.add(by, Unaffected(known, ByItself(Some((tool, given)))));
                }
                Some(_) => {}
            },
        }
    }
}

#[derive(Clone, Copy)]
struct Known<'c> {
    entry: &'c Entry,
    rule: &'c Rule,
    advisory: &'c Advisory,
}

impl Known<'_> {
    /// What follows the name of a release that has the fault with `other`.
    fn with(self, other: &str) -> String {
        format!("has a known fault{}{other}: {}", if other.is_empty() { "" } else { " " }, prose::symptom(self.rule))
    }

    fn explain(self, claim: &Claim) -> Sentence {
        let pairing = self.advisory.pairing.as_ref().map(|it| format!(" {it}")).unwrap_or_default();
        let has = claim.subject.with(("has", "have"));
        claim.says(format!("{has} a known fault{pairing}: {}", prose::symptom(self.rule)))
    }
}

/// The demand not to have a fault, and what brings the fault out.
struct Unaffected<'c, T>(Known<'c>, T);

/// Nothing, or a tool that the request gives.
struct ByItself<'c>(Option<(Tool, &'c Version)>);

struct OnCluster<'c>(Cluster, &'c VersionRange);

/// Another member at some versions; with none, its absence.
struct Beside<'c>(&'c Id, Option<&'c VersionRange>);

trait Trigger: Sized {
    fn on<'d>(demand: &'d Unaffected<Self>) -> On<'d>;

    fn tool(&self) -> Option<Tool> {
        None
    }
}

impl Trigger for ByItself<'_> {
    fn on<'d>(demand: &'d Unaffected<Self>) -> On<'d> {
        On::Itself(demand)
    }

    fn tool(&self) -> Option<Tool> {
        self.0.map(|(tool, _)| tool)
    }
}

impl Trigger for OnCluster<'_> {
    fn on<'d>(demand: &'d Unaffected<Self>) -> On<'d> {
        On::Kubernetes(demand)
    }
}

impl Trigger for Beside<'_> {
    fn on<'d>(demand: &'d Unaffected<Self>) -> On<'d> {
        On::Others(demand)
    }
}

impl<T: Trigger> Demand for Unaffected<'_, T> {
    fn on(&self) -> On<'_> {
        T::on(self)
    }

    fn source(&self, _: &Member) -> Source {
        Source::Cited(self.0.entry.source_of_rule(self.0.rule))
    }

    fn rule(&self) -> Option<(&Entry, &Rule)> {
        Some((self.0.entry, self.0.rule))
    }

    fn is_defect(&self) -> bool {
        self.0.rule.level() == Level::Warning
    }

    fn also_about(&self) -> Option<Id> {
        self.1.tool().map(Tool::id)
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Derived, self.0.rule.name().to_owned())
    }

    fn relaxations(&self, _: &Judge, _: &[&Id]) -> Vec<Relaxation> {
        Vec::from_iter(self.1.tool().map(Relaxation::Tool))
    }
}

impl OnItself for Unaffected<'_, ByItself<'_>> {
    fn level(&self) -> Level {
        self.0.rule.advised_level()
    }

    fn describe(&self, _: &Judge, _: &Member) -> String {
        self.0.with(&self.1.0.map(|(tool, version)| format!("with {tool} {version}")).unwrap_or_default())
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        self.0.explain(claim)
    }
}

impl OnKubernetes for Unaffected<'_, OnCluster<'_>> {
    fn cluster(&self) -> Cluster {
        self.1.0
    }

    fn breach(&self, version: &KubernetesVersion) -> Option<Level> {
        match version.coverage(self.1.1.set()) {
            Coverage::Whole => Some(self.0.rule.advised_level()),
            // A minor stands for any of its patches, and only some bring the fault out.
            Coverage::SomePatches => Some(Level::Note),
            Coverage::Nothing => None,
        }
    }

    fn describe(&self, version: &KubernetesVersion, _: Level) -> String {
        let patches = prose::kubernetes(&self.1.1.set().intersection(&version.set()));
        self.0.with(&format!("with Kubernetes {patches} {}", prose::on(self.1.0)))
    }

    fn explain(&self, claim: &Claim, _: &KubernetesVersion) -> (Sentence, bool) {
        (self.0.explain(claim), false)
    }

    fn cell(&self, _: &KubernetesVersion) -> String {
        prose::symptom(self.0.rule)
    }
}

impl OnOthers for Unaffected<'_, Beside<'_>> {
    fn target(&self) -> Target {
        Target::Entry(self.1.0.clone())
    }

    fn breaches(&self, _: &Judge, _: &Version, others: &Candidates) -> Breaches {
        // The version of a bundled add-on is not known, so no range can be held against it.
        let range = self.1.1.filter(|range| range.is_any() || others.entry.bundling().is_none());
        range.map(|range| Breaches::at(self.0.rule.advised_level(), others.within(range))).unwrap_or_default()
    }

    fn describe(&self, _: &Judge, _: &Member, other: &Member, _: Level) -> String {
        self.0.with(&format!("with {other}"))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        self.0.explain(claim)
    }

    fn cell(&self, _: Level) -> String {
        prose::symptom(self.0.rule)
    }

    fn absence(&self) -> Option<Level> {
        self.1.1.is_none().then(|| self.0.rule.advised_level())
    }

    fn describe_absence(&self, _: &Set, member: &Member) -> Option<Notice> {
        let Known { entry, rule, .. } = self.0;
        let message = format!("{member} {}", self.0.with(&format!("without {}", self.1.0)));
        Some(member.notice(self.absence()?, message).about([self.1.0]).advised_by(entry, rule, member.version()))
    }

    fn adds_target(&self) -> bool {
        false
    }
}
