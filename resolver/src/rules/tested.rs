//! Notes on where a set differs from what the maintainers test. They rule out nothing.

use crate::judge::{Candidate, Check, Judge, Member, Notice, Set};
use crate::model::kubernetes::Coverage;
use crate::{Entry, Relation, Rule, Target, Verb, Version, VersionRange, prose};

pub(super) const CHECK: Check = Check { on_member, ..Check::NONE };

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
        for other in others.into_iter().filter(|other| tested_with(set.judge, entry, version, other).is_none()) {
            let range = test.range().map_or_else(|| "at the same version".to_owned(), |it| prose::versions(it.set()));
            note(other.id(), format!("is tested with {} {range}, not with {}", other.id(), other.version()));
        }
    }
    notes.extend(older_is_tested(set, member));
    notes
}

/// Names an older release that is tested on this core, where the chosen one is not.
fn older_is_tested<'c>(set: &Set<'_, 'c>, member: &Member<'c>) -> Option<Notice> {
    let (judge, entry, core) = (set.judge, member.entry, set.core().filter(|_| !member.id().is_core())?);
    if tested_with(judge, entry, member.version(), core).is_some() {
        return None;
    }
    let (older, rule) = (entry.releases().iter().rev())
        .filter(|it| it.version() < member.version() && !it.version().is_pre_release() && entry.is_usable(it))
        .find_map(|release| Some((release.version(), tested_with(judge, entry, release.version(), core)?)))?;
    let is_broken =
        (set.fails_on)(judge, &Member { entry, candidate: Candidate::at(judge.catalog, entry, older) }, core);
    let message = format!("{} {older} is the newest release known to be tested with {core}", entry.id());
    (!is_broken).then(|| member.note_on(rule, message).about([core.id()]))
}
