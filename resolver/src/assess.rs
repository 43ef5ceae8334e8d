//! Applies every rule to one set.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::finding::rank;
use crate::judge::{Candidate, Demand, Judge, Member, Notice, On, OnOthers, Set};
use crate::rules::{CodedDemand, Definition, RULES, demands, demands_among, demands_of, soften_for_forks};
use crate::{Finding, Id, KubernetesVersion, Level, Release, Target, Version, prose};

/// Everything to be said about `members`, which are sorted by id. The worst comes first.
pub(crate) fn findings<'c>(judge: &Judge<'c>, members: &[Member<'c>]) -> Vec<Finding> {
    let set = Set { judge, members, fails_on };
    let (mut all, mut pairs) = (Vec::new(), BTreeSet::new());
    for member in members {
        let mut inherited = Vec::new();
        for (demand, _) in demands(judge, &member.alone()) {
            let found = breaches(&set, member, &*demand).into_iter().map(|mut notice| {
                if demand.workaround(member).is_some() && notice.level > Level::Note {
                    notice.fixed_in = fixed_in(&set, member, &demand, &notice);
                }
                Finding { code: demand.code, notice }
            });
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
        for &Definition { code, ref check, .. } in RULES {
            all.extend((check.on_member)(&set, member).into_iter().map(|notice| Finding { code, notice }));
        }
    }
    for &Definition { code, ref check, .. } in RULES {
        all.extend((check.on_set)(&set).into_iter().map(|notice| Finding { code, notice }));
    }
    soften_for_forks(judge.request, &mut all);
    rank(&mut all, judge.request.strict);
    all
}

/// Whether a demand of any of `members`, which are sorted by id, is broken as a defect.
pub(crate) fn has_defects<'c>(judge: &Judge<'c>, members: &[Member<'c>]) -> bool {
    let set = Set { judge, members, fails_on };
    members.iter().any(|member| {
        let own = demands(judge, &member.alone()).into_iter().filter(|(demand, _)| demand.is_defect());
        own.flat_map(|(demand, _)| breaches(&set, member, &*demand)).any(|it| it.level > Level::Note)
    })
}

fn breach(judge: &Judge, demand: &dyn OnOthers, member: &Member, other: &Member) -> Option<Level> {
    demand.breaches(judge, member.version(), &other.alone()).iter().next().map(|(level, _)| level)
}

fn fails_on<'c>(judge: &Judge<'c>, member: &Member<'c>, core: &Member<'c>) -> bool {
    demands_among(judge, &member.alone(), false).iter().any(|(demand, _)| {
        let on_core = demand.on().others().filter(|it| it.target() == Target::Entry(Id::core()));
        on_core.and_then(|it| breach(judge, it, member, core)) == Some(Level::Error)
    })
}

/// How `set` fails a demand of `member`.
fn breaches(set: &Set, member: &Member, demand: &dyn Demand) -> Vec<Notice> {
    let notice = |level, predicate: String| {
        if let Some((entry, rule)) = demand.rule().filter(|(_, rule)| rule.advisory().is_some()) {
            return member.notice(level, format!("{member} {predicate}")).advised_by(entry, rule, member.version());
        }
        let remarks = demand.rule().map(|(_, rule)| prose::remarks(rule)).unwrap_or_default();
        let going_by = member.going_by(demand.fact().and_then(|fact| member.reading(fact)?.release()));
        let notice = member.notice(level, format!("{member}{going_by} {predicate}{remarks}"));
        Notice {
            source: demand.source(member),
            rule: demand.rule_id(),
            is_defect: demand.is_defect() && level == Level::Warning,
            workaround: demand.workaround(member).filter(|_| level > Level::Note),
            ..notice
        }
    };
    let notices = match demand.on() {
        On::Itself(it) => vec![notice(it.level(), it.describe(set.judge, member))],
        On::Kubernetes(it) => {
            let broken =
                set.judge.request.kubernetes(it.cluster()).filter_map(|given| Some((given, it.breach(given)?)));
            let on = |(given, level): (&KubernetesVersion, Level)| Notice {
                kubernetes: Some(given.clone()),
                ..notice(level, it.describe(given, level)).about([it.cluster().label()])
            };
            broken.map(on).collect()
        }
        On::Others(it) => {
            let others = set.targets(&it.target(), member.id());
            let broken = others.iter().filter_map(|other| {
                let level = breach(set.judge, it, member, other)?;
                let cause = it.describe_cause(set.judge, member, other).map(|words| format!("{member} {words}").into());
                Some(Notice {
                    cause,
                    ..notice(level, it.describe(set.judge, member, other, level)).about([other.id()])
                })
            });
            let broken: Vec<Notice> = broken.collect();
            match it.absence() {
                Some(_) if others.is_empty() => Vec::from_iter(it.describe_absence(set, member)),
                Some(_) if broken.len() < others.len() => Vec::new(),
                Some(_) | None => broken,
            }
        }
    };
    notices.into_iter().map(|notice| notice.about(demand.also_about())).collect()
}

/// The first later release that, in the same set, would draw no such finding.
fn fixed_in<'c>(set: &Set<'_, 'c>, member: &Member<'c>, demand: &CodedDemand, notice: &Notice) -> Option<Version> {
    let entry = member.entry;
    let later = entry.releases().iter().filter(|it| it.version() > member.version() && entry.is_usable(it));
    let mut later = later
        .filter(|it| !it.version().is_pre_release() || member.version().is_pre_release())
        .filter(|it| demand.fact().is_none_or(|fact| entry.reading(it, fact).is_some()))
        .map(Release::version);
    let is_free = |version: &&Version| {
        let other = Member { entry, candidate: Candidate::at(set.judge.catalog, entry, version) };
        let own = demands_of(demand.code, set.judge, &other.alone());
        own.iter().flat_map(|it| breaches(set, &other, &**it)).all(|it| it.level < notice.level)
    };
    later.find(is_free).cloned()
}
