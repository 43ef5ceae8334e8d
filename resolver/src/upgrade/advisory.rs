//! Advisories about a step from one release to another.

use crate::judge::{Judge, Member};
use crate::model::kubernetes::Coverage;
use crate::{Code, Entry, Finding, Pairing, Rule, Tool, Version, prose};

/// The rules whose advisories are about the move of `entry` from `from` to `to`, whatever it is paired with.
pub(super) fn about_move<'c>(entry: &'c Entry, from: &Version, to: &Version) -> impl Iterator<Item = &'c Rule> {
    let starting = entry.advisories().filter(move |(_, it)| it.from.as_ref().is_some_and(|it| it.contains(from)));
    starting.map(|(rule, _)| rule).filter(move |rule| from != to && rule.versions().contains(to))
}

/// Whether the pairing of the advisory in `rule`, if it has one, holds for `set`.
pub(super) fn is_paired(judge: &Judge, rule: &Rule, set: &[Member]) -> bool {
    let version_of = |id| set.iter().find(|it| it.id() == id).map(Member::version);
    match rule.advisory().and_then(|it| it.pairing.as_ref()) {
        None => true,
        Some(Pairing::Without(id)) => version_of(id).is_none(),
        Some(Pairing::With(id, range)) => {
            let given = Tool::of(id).and_then(|tool| judge.request.tool(tool));
            let today = judge.request.preferred_operator.as_ref().filter(|_| *id == Tool::Operator.id());
            given.or(today).or_else(|| version_of(id)).is_some_and(|it| range.contains(it))
        }
        Some(Pairing::On(cluster, range)) => {
            judge.request.kubernetes(*cluster).any(|it| it.coverage(range.set()) != Coverage::Nothing)
        }
    }
}

/// A finding for each advisory about the step from `before` to `after`.
pub(super) fn of_step(judge: &Judge, before: &[Member], after: &[Member]) -> Vec<Finding> {
    let pairs = after.iter().filter_map(|new| Some((before.iter().find(|it| it.id() == new.id())?, new)));
    let each = pairs.flat_map(|(old, new)| {
        let rules = about_move(new.entry, old.version(), new.version()).filter(|rule| is_paired(judge, rule, after));
        rules.map(move |rule| {
            let message = format!("from {old} to {}: {}", new.version(), prose::symptom(rule));
            let notice = new.notice(rule.advised_level(), message).advised_by(new.entry, rule, new.version());
            Finding { code: Code::Advisory, notice }
        })
    });
    each.collect()
}
