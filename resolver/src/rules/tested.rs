use std::rc::Rc;

use super::{Category, Check, Definition, Description};
use crate::judge::{
    Breaches, Candidate, Candidates, Claim, Demand, Demands, Judge, Member, Notice, On, OnOthers, Party, Rank, Set,
    Source, Tests, Values,
};
use crate::model::kubernetes::Coverage;
use crate::prose::Predicate;
use crate::{Advice, Code, Entry, Id, Level, Relation, Rule, Sentence, Target, Verb, Version, VersionRange, prose};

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
    if is_provider && (request.tested_only || request.with_evidence.contains(entry.id())) {
        let tests = Rc::new(Tests::of(judge.catalog, entry, candidates.only_series()));
        for (candidate, run) in candidates.runs() {
            let near = (!request.tested_only).then(|| Member { entry, candidate: candidate.clone() });
            demands.add(Values::of_candidates(run), HasEvidence { tests: Rc::clone(&tests), near });
        }
    }
}

struct HasEvidence<'c> {
    tests: Rc<Tests<'c>>,
    /// One of the releases that make the demand, if it is enough that core is near to what they were built against.
    near: Option<Member<'c>>,
}

impl Demand for HasEvidence<'_> {
    fn on(&self) -> On<'_> {
        On::Others(self)
    }

    fn source(&self, _: &Member) -> Source {
        Source::Request
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Inferred, String::new())
    }

    fn party(&self) -> Option<Party> {
        Some(Party::Whole(
            Sentence::new("no such set is known to be tested, and ")
                .advising(Advice::TestedOnly)
                .then(" admits no other"),
        ))
    }
}

impl OnOthers for HasEvidence<'_> {
    fn target(&self) -> Target {
        Target::Entry(Id::core())
    }

    fn breaches(&self, judge: &Judge, own: &Version, cores: &Candidates) -> Breaches {
        let is_near = |core| self.near.as_ref().is_some_and(|it| Tests::is_near(judge, it.entry, &it.candidate, core));
        let lacking = cores
            .with_facts(|core| !is_near(core.version.series()) && !self.tests.has(own.series(), core.version.series()));
        Breaches::at(Level::Error, lacking)
    }

    fn describe(&self, _: &Judge, _: &Member, core: &Member, _: Level) -> String {
        format!("is not known to be tested with {} {}", core.id(), core.version().series())
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let cores = claim.target().filter(|cores| cores.iter().next().is_some());
        claim.says(match cores {
            Some(cores) => {
                format!("{} known to be tested only with {}", claim.subject.with(("is", "are")), cores.object())
            }
            None => format!(
                "{} known to be tested with any core",
                claim.subject.with(Predicate::negative("is not", "are not", "is"))
            ),
        })
    }

    fn cell(&self, _: Level) -> String {
        "no test is known".to_owned()
    }
}

fn tests<'c>(entry: &'c Entry, version: &Version) -> impl Iterator<Item = (&'c Rule, &'c Relation)> {
    entry.stating(version, |it| it.relation().filter(|it| it.verb() == Verb::Tested))
}

/// The rule by which `entry` at `version` is tested with `other`.
fn tested_with<'c>(judge: &Judge, entry: &'c Entry, version: &Version, other: &Member) -> Option<&'c Rule> {
    let is_with = |test: &Relation| {
        judge.is_target(test.target(), other.entry, other.version()) && test.accepts(version, other.version())
    };
    tests(entry, version).find(|(_, test)| is_with(test)).map(|(rule, _)| rule)
}

fn on_member<'c>(set: &Set<'_, 'c>, member: &Member<'c>) -> Vec<Notice> {
    let (entry, version) = (member.entry, member.version());
    let mut notes = Vec::new();
    for (rule, test) in tests(entry, version) {
        let target = test.target();
        let mut note = |about: &dyn ToString, what: String| {
            notes.push(member.note_on(rule, format!("{member} {what}")).about([about.to_string()]));
        };
        if let (Target::Kubernetes(cluster), Some(range)) = (target, test.range()) {
            let ranges =
                || tests(entry, version).filter(|(_, it)| it.target() == target).filter_map(|(_, it)| it.range());
            let (range, on) = (prose::kubernetes(range.set()), prose::on(*cluster));
            for given in set.judge.request.kubernetes(*cluster) {
                if ranges().all(|it| given.coverage(it.set()) == Coverage::Nothing) {
                    note(target, format!("is tested with Kubernetes {range} {on}, not with {given}"));
                }
            }
            continue;
        }
        let others = set.targets(target, entry.id());
        let requires = |it: &Relation| it.verb() == Verb::Requires && it.target() == target;
        let is_required = entry.rules_for(version).filter_map(Rule::relation).any(requires);
        if others.is_empty() && !is_required && test.range().is_some_and(VersionRange::is_any) {
            note(target, format!("is usually installed with {}, which is not in the set", prose::target(target)));
        }
        let is_untested = |other: &&Member| {
            tested_with(set.judge, entry, version, other).is_none()
                && !(other.id().is_core() && test.range().is_some() && is_tested(set.judge, member, other))
        };
        for other in others.into_iter().filter(is_untested) {
            let range = test.range().map_or_else(|| "at the same version".to_owned(), |it| prose::versions(it.set()));
            note(other.id(), format!("is tested with {} {range}, not with {}", other.id(), other.version()));
        }
    }
    notes.extend(older_is_tested(set, member));
    notes
}

/// Whether anyone pairs the two series. A note that says otherwise would contradict the evidence beside it.
fn is_tested<'c>(judge: &Judge<'c>, member: &Member<'c>, core: &Member) -> bool {
    let series = member.version().series();
    Tests::of(judge.catalog, member.entry, Some(series)).has(series, core.version().series())
}

/// Names an older release that is tested on this core, where the chosen one is not.
fn older_is_tested<'c>(set: &Set<'_, 'c>, member: &Member<'c>) -> Option<Notice> {
    let (judge, entry, core) = (set.judge, member.entry, set.core().filter(|_| !member.id().is_core())?);
    if tested_with(judge, entry, member.version(), core).is_some() {
        return None;
    }
    let (older, rule) = (entry.releases().iter().rev())
        .filter(|it| it.version() < member.version() && !it.version().is_pre_release() && entry.is_usable(it))
        .find_map(|release| Some((release.version(), tested_with(judge, entry, release.version(), core)?)))
        .filter(|_| !is_tested(judge, member, core))?;
    let is_broken =
        (set.fails_on)(judge, &Member { entry, candidate: Candidate::at(judge.catalog, entry, older) }, core);
    let message = format!("{} {older} is the newest release known to be tested with {core}", entry.id());
    (!is_broken).then(|| member.note_on(rule, message).about([core.id()]))
}
