use std::rc::Rc;

use super::{Category, Check, Definition, Description};
use crate::judge::{
    Basis, Breach, Candidates, Claim, ConflictRole, Demand, Demands, FailingReleases, HeadlinePart, Judge, Member,
    Notice, On, Outline, Rank, Set, TestedPairings, Values,
};
use crate::model::kubernetes::Coverage;
use crate::prose::{self, Predicate};
use crate::{
    Advice, Cluster, Code, Entry, Id, KubernetesVersion, Level, Relation, Release, Rule, Sentence, Target, Verb,
    Version, VersionRange,
};

pub(super) const RULE: Definition = Definition {
    code: Code::Tested,
    name: "tested",
    description: Description {
        summary: "The maintainers test another pairing than yours.",
        checks: "The set is compared with the versions of core, of other providers and of Kubernetes that the \
            maintainers test. Where a release is not tested on this core and an older one is, the older one is \
            named.",
        why: "An untested pairing often works, but nobody is known to have tried it.",
        example: "A provider's table says that a series is tested with cluster-api v1.9, and the set has v1.10.",
        cure: "Nothing has to change. To stay on tested ground, take the pairing that the finding names.",
        levels: "note; an error for an untested pairing if you ask for tested pairings only",
        category: Category::StatedRules,
    },
    check: Check { demands, on_member, ..Check::NONE },
};

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let (entry, request) = (candidates.entry, judge.request);
    let is_provider = entry.id().provider_type().is_some() && !entry.id().is_core();
    let needs_evidence = request.tested_only || request.with_evidence.contains(entry.id());
    if !is_provider || !needs_evidence {
        return;
    }
    let tested = Rc::new(TestedPairings::of(judge.catalog, entry, candidates.only_series()));
    for (candidate, run) in candidates.runs() {
        let may_be_near = (!request.tested_only).then(|| Member { entry, candidate: candidate.clone() });
        demands.add(Values::of_candidates(run), HasEvidence { tested: Rc::clone(&tested), may_be_near });
    }
}

struct HasEvidence<'c> {
    tested: Rc<TestedPairings<'c>>,
    /// One of the releases that make the demand, if it is enough that core is near to what they were built against.
    may_be_near: Option<Member<'c>>,
}

impl Demand for HasEvidence<'_> {
    fn outline(&self) -> Outline<'_> {
        Outline::new(On::core(), Basis::Request)
    }

    fn failing_releases(&self, judge: &Judge, own: &Version, cores: &Candidates) -> FailingReleases {
        let without_evidence = cores.with_facts(|core| {
            let core = core.version.series();
            let is_near = self.may_be_near.as_ref().is_some_and(|member| judge.is_built_near(member, core));
            !is_near && !self.tested.has(own.series(), core)
        });
        FailingReleases::at(Level::Error, without_evidence)
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        let core = breach.other?;
        Some(breach.says(format!("is not known to be tested with {} {}", core.id(), core.version().series())))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let Some(cores) = claim.target().filter(|cores| cores.iter().next().is_some()) else {
            let is_not = claim.subject.with(Predicate::negative("is not", "are not", "is"));
            return claim.says(format!("{is_not} known to be tested with any core"));
        };
        let is = claim.subject.with(("is", "are"));
        claim.says(format!("{is} known to be tested only with {}", cores.object()))
    }

    fn matrix_reason(&self, _: Level, _: Option<&KubernetesVersion>) -> String {
        "no test is known".to_owned()
    }

    fn role_in_conflict(&self, _: &Judge, _: &[&Id]) -> ConflictRole {
        let untested = Sentence::new("no such set is known to be tested, and ");
        let headline = untested.advising(Advice::TestedOnly).then(" admits no other");
        ConflictRole { headline: Some(HeadlinePart::Whole(headline)), ..ConflictRole::ranked(Rank::Inferred) }
    }
}

/// What the maintainers say that they test `entry` with at `version`.
fn stated_tests<'c>(entry: &'c Entry, version: &Version) -> impl Iterator<Item = (&'c Rule, &'c Relation)> {
    entry.stating(version, |assertion| assertion.relation().filter(|relation| relation.verb() == Verb::Tested))
}

/// The rule by which `entry` at `version` is tested with `other`.
fn tested_with<'c>(judge: &Judge, entry: &'c Entry, version: &Version, other: &Member) -> Option<&'c Rule> {
    let is_with_other = |test: &Relation| {
        judge.is_target(test.target(), other.entry, other.version()) && test.accepts(version, other.version())
    };
    stated_tests(entry, version).find(|(_, test)| is_with_other(test)).map(|(rule, _)| rule)
}

fn on_member<'c>(set: &Set<'_, 'c>, member: &Member<'c>) -> Vec<Notice> {
    let mut notes = Vec::new();
    for (rule, test) in stated_tests(member.entry, member.version()) {
        notes.extend(match (test.target(), test.range()) {
            (&Target::Kubernetes(cluster), Some(range)) => untested_kubernetes(set, member, rule, cluster, range),
            _ => untested_members(set, member, rule, test),
        });
    }
    notes.extend(older_is_tested(set, member));
    notes
}

/// A note for each version of Kubernetes that is neither in `range`, which is that of `rule`, nor in another test.
fn untested_kubernetes(set: &Set, member: &Member, rule: &Rule, cluster: Cluster, range: &VersionRange) -> Vec<Notice> {
    let target = Target::Kubernetes(cluster);
    let mut notes = Vec::new();
    for given in set.judge.request.kubernetes(cluster) {
        let is_tested = stated_tests(member.entry, member.version())
            .filter(|(_, test)| *test.target() == target)
            .filter_map(|(_, test)| test.range())
            .any(|tested| given.coverage(tested.set()) != Coverage::Nothing);
        if !is_tested {
            let tested = prose::kubernetes(range.set());
            let message =
                format!("{member} is tested with Kubernetes {tested} {}, not with {given}", prose::on(cluster));
            notes.push(member.note_on(rule, message).about([&target]));
        }
    }
    notes
}

/// Notes on where the other members differ from `test`, which is the relation of `rule`.
fn untested_members<'c>(set: &Set<'_, 'c>, member: &Member<'c>, rule: &Rule, test: &Relation) -> Vec<Notice> {
    let target = test.target();
    let others = set.targets(target, member.id());
    let mut notes = Vec::new();

    let mut relations = member.entry.rules_for(member.version()).filter_map(Rule::relation);
    let is_required = relations.any(|relation| relation.verb() == Verb::Requires && relation.target() == target);
    if others.is_empty() && !is_required && test.range().is_some_and(VersionRange::is_any) {
        let message = format!("{member} is usually installed with {}, which is not in the set", prose::target(target));
        notes.push(member.note_on(rule, message).about([target]));
    }
    for other in others {
        if tested_with(set.judge, member.entry, member.version(), other).is_some() {
            continue;
        }
        let is_a_range_on_core = other.id().is_core() && test.range().is_some();
        if is_a_range_on_core && anyone_tests(set.judge, member, other) {
            continue;
        }
        let range = test.range().map_or_else(|| "at the same version".to_owned(), |range| prose::versions(range.set()));
        let message = format!("{member} is tested with {} {range}, not with {}", other.id(), other.version());
        notes.push(member.note_on(rule, message).about([other.id()]));
    }
    notes
}

/// Whether anyone pairs the two series. A note that says otherwise would contradict the evidence beside it.
fn anyone_tests<'c>(judge: &Judge<'c>, member: &Member<'c>, core: &Member) -> bool {
    let series = member.version().series();
    TestedPairings::of(judge.catalog, member.entry, Some(series)).has(series, core.version().series())
}

/// Names an older release that is tested on this core, where the chosen one is not.
fn older_is_tested<'c>(set: &Set<'_, 'c>, member: &Member<'c>) -> Option<Notice> {
    let (judge, entry) = (set.judge, member.entry);
    let core = set.core()?;
    if member.id().is_core() || tested_with(judge, entry, member.version(), core).is_some() {
        return None;
    }
    let is_older_and_stable = |release: &&Release| {
        release.version() < member.version() && !release.version().is_pre_release() && entry.is_usable(release)
    };
    let mut older_versions = entry.releases().iter().rev().filter(is_older_and_stable).map(Release::version);
    let (older, rule) = older_versions.find_map(|older| Some((older, tested_with(judge, entry, older, core)?)))?;
    if anyone_tests(judge, member, core) || (set.fails_on)(judge, &Member::at(judge.catalog, entry, older), core) {
        return None;
    }
    let message = format!("{} {older} is the newest release known to be tested with {core}", entry.id());
    Some(member.note_on(rule, message).about([core.id()]))
}
