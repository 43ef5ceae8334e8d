//! Applies every rule to one set.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::finding::rank;
use crate::judge::{Demand, Judge, Member, Notice, On, OnOthers, Set};
use crate::rules::{CHECKS, demands};
use crate::{Finding, Id, Level, Target, prose};

/// Everything to be said about `members`, which are sorted by id. The worst comes first.
pub(crate) fn findings<'c>(judge: &Judge<'c>, members: &[Member<'c>]) -> Vec<Finding> {
    let set = Set { judge, members, fails_on };
    let (mut all, mut pairs) = (Vec::new(), BTreeSet::new());
    for member in members {
        let mut inherited = Vec::new();
        for (demand, _) in demands(judge, &member.alone()) {
            let found =
                breaches(&set, member, &*demand).into_iter().map(|notice| Finding { code: demand.code, notice });
            let pair = |it: &Finding| (BTreeSet::from_iter(it.notice.subjects.clone()), it.notice.rule.clone());
            match demand.on() {
                On::Others(it) if it.is_inherited() => inherited.extend(found),
                On::Others(it) if it.is_mutual() => all.extend(found.filter(|it| pairs.insert(pair(it)))),
                On::Itself(_) | On::Others(_) | On::Kubernetes(_) => all.extend(found),
            }
        }
        all.extend(inherited.into_iter().min_by_key(|finding| Reverse(finding.level())));
    }
    for member in members {
        for &(code, ref check) in CHECKS {
            all.extend((check.on_member)(&set, member).into_iter().map(|notice| Finding { code, notice }));
        }
    }
    for &(code, ref check) in CHECKS {
        all.extend((check.on_set)(&set).into_iter().map(|notice| Finding { code, notice }));
    }
    rank(&mut all, judge.request.strict);
    all
}

fn breach(judge: &Judge, demand: &dyn OnOthers, member: &Member, other: &Member) -> Option<Level> {
    demand.breaches(judge, member.version(), &other.alone()).iter().next().map(|(level, _)| level)
}

fn fails_on<'c>(judge: &Judge<'c>, member: &Member<'c>, core: &Member<'c>) -> bool {
    demands(judge, &member.alone()).iter().any(|(demand, _)| {
        let on_core = demand.on().others().filter(|it| it.target() == Target::Entry(Id::core()));
        on_core.and_then(|it| breach(judge, it, member, core)) == Some(Level::Error)
    })
}

/// How `set` fails a demand of `member`.
fn breaches(set: &Set, member: &Member, demand: &dyn Demand) -> Vec<Notice> {
    let notice = |level, predicate: String| {
        let remarks = demand.rule().map(|(_, rule)| prose::remarks(rule)).unwrap_or_default();
        let notice = member.notice(level, format!("{member} {predicate}{remarks}"));
        Notice { source: demand.source(member), rule: demand.rule_id(), ..notice }
    };
    match demand.on() {
        On::Itself(it) => vec![notice(it.level(), it.describe(set.judge, member))],
        On::Kubernetes(it) => {
            let broken =
                set.judge.request.kubernetes(it.cluster()).filter_map(|given| Some((given, it.breach(given)?)));
            broken
                .map(|(given, level)| notice(level, it.describe(given, level)).about([it.cluster().label()]))
                .collect()
        }
        On::Others(it) => {
            let others = set.targets(&it.target(), member.id());
            let broken = others.iter().filter_map(|other| {
                let level = breach(set.judge, it, member, other)?;
                Some(notice(level, it.describe(set.judge, member, other, level)).about([other.id()]))
            });
            let broken: Vec<Notice> = broken.collect();
            match it.absence() {
                Some(_) if others.is_empty() => Vec::from_iter(it.describe_absence(set, member)),
                Some(_) if broken.len() < others.len() => Vec::new(),
                Some(_) | None => broken,
            }
        }
    }
}
