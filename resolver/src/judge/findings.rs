use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Member;
use super::describe::{describe_itself, describe_kubernetes, describe_pair};
use super::member::targets;
use super::{Demand, Judge, notes};
use crate::{Capability, Code, Finding, Id, Level, Target, Verb, prose};

/// Everything to be said about `set`, which is sorted by id. The worst comes first.
pub(crate) fn findings<'c>(judge: &Judge<'c>, set: &[Member<'c>]) -> Vec<Finding> {
    let mut all = Vec::new();
    for member in set {
        let mut ceilings = Vec::new();
        for (demand, _) in judge.demands(member.entry, &member.candidate.clone().into()) {
            let found = breaches(judge, set, member, demand);
            if matches!(demand, Demand::Ceiling(..)) { &mut ceilings } else { &mut all }.extend(found);
        }
        // Every newer release may set a ceiling; the nearest of the worst says it for all.
        all.extend(ceilings.into_iter().min_by_key(|finding: &Finding| Reverse(finding.level)));
    }
    if set.iter().all(|member| !member.entry.id().is_core()) {
        let of_request = judge.demands_of_request();
        all.extend(of_request.filter_map(|demand| Some(breaches(judge, set, set.first()?, demand))).flatten());
    }
    // Each of two holders has found the other.
    let mut pairs = BTreeSet::new();
    all.retain(|it| {
        it.code != Code::Exclusive
            || pairs.insert((it.subjects.iter().cloned().collect::<BTreeSet<_>>(), it.rule.clone()))
    });
    let unknown = judge.request.installed.iter().filter(|(id, _)| judge.catalog.get(id).is_none());
    all.extend(unknown.map(|(id, version)| Finding {
        level: Level::Warning,
        code: Code::UnknownProvider,
        subjects: vec![id.to_string()],
        message: format!("{id} {version} is not in the catalog, so it cannot be judged and stays as it is"),
        source: "the request".to_owned(),
        rule: None,
    }));
    let left_out = judge.request.unversioned.iter().filter(|&id| set.iter().all(|member| member.entry.id() != id));
    all.extend(left_out.map(|id| Finding {
        level: Level::Warning,
        code: Code::UnknownRelease,
        subjects: vec![id.to_string()],
        message: format!("{id} is installed at an unknown version, so it is left out"),
        source: "the request".to_owned(),
        rule: None,
    }));
    all.extend(notes::notes(judge, set));
    settle(&mut all, judge.request.strict);
    all
}

/// Puts the worst first, after making errors of warnings if `is_strict`.
pub(crate) fn settle(findings: &mut [Finding], is_strict: bool) {
    for finding in findings.iter_mut().filter(|finding| is_strict && finding.level == Level::Warning) {
        finding.level = Level::Error;
        finding.message.push_str(prose::STRICT);
    }
    findings.sort_by_key(|finding| (Reverse(finding.level), finding.code != Code::EndOfLife));
}

fn breaches<'c>(judge: &Judge<'c>, set: &[Member<'c>], member: &Member<'c>, demand: Demand<'c>) -> Vec<Finding> {
    let finding = |level, about, predicate: String| Finding {
        rule: demand.rule_id(member.entry),
        ..member.finding(
            level,
            demand.code(),
            about,
            format!("{member} {predicate}{}", demand.rule().map(prose::remarks).unwrap_or_default()),
            demand.source(member.entry, &member.candidate),
        )
    };
    if let Demand::Holder(capability, level) = demand {
        let is_held = set.iter().any(|it| judge.holds(it.entry, &it.candidate.version, capability));
        return (!is_held).then(|| no_holder(set, capability, level)).into_iter().collect();
    }
    match demand.target() {
        None => {
            vec![finding(
                demand.breach_by_itself(),
                None,
                describe_itself(judge, demand, member.entry, &member.candidate),
            )]
        }
        Some(Target::Kubernetes(cluster)) => (judge.request.kubernetes(cluster))
            .filter_map(|version| {
                let level = demand.breach_by_kubernetes(version)?;
                Some(finding(level, Some(cluster.label().to_owned()), describe_kubernetes(demand, cluster, version)))
            })
            .collect(),
        Some(target) => {
            let others = targets(judge, set, &target, member.entry.id());
            let found: Vec<Finding> = (others.iter())
                .filter_map(|other| {
                    let level = judge.breach(demand, &member.candidate.version, &other.candidate)?;
                    Some(finding(
                        level,
                        Some(other.entry.id().to_string()),
                        describe_pair(judge, demand, level, member, other),
                    ))
                })
                .collect();
            match (demand.breach_by_absence(), demand) {
                // One provider of a required type or capability is enough.
                (Some(_), _) if found.len() < others.len() => Vec::new(),
                // A set that is checked without its core still has one.
                (Some(level), Demand::Stated(_, relation))
                    if others.is_empty() && target != Target::Entry(Id::core()) =>
                {
                    let range = relation.range().filter(|range| !range.is_any());
                    let range = range.map(|range| format!(" {}", prose::versions(range.set()))).unwrap_or_default();
                    let (requires, _) = prose::verb(Verb::Requires, level);
                    let (level, which) = if judge.is_out_of_sight(&target) {
                        (Level::Note, "was not looked for on the workload clusters")
                    } else {
                        (level, "is not in the set")
                    };
                    let predicate = format!("{requires} {}{range}, which {which}", prose::target(&target));
                    vec![finding(level, Some(target.to_string()), predicate)]
                }
                _ => found,
            }
        }
    }
}

fn no_holder(set: &[Member], capability: &Capability, level: Level) -> Finding {
    let can = |member: &&Member| {
        member
            .entry
            .provided()
            .any(|(rule, it)| it == capability && rule.versions().contains(&member.candidate.version))
    };
    let able = set.iter().find(can).map(|member| format!("; {} can, if you name it for that", member.entry.id()));
    Finding {
        level,
        code: Code::Capability,
        subjects: vec![Target::Capability(capability.clone()).to_string()],
        message: format!("nothing in the set provides {capability}{}", able.unwrap_or_default()),
        source: "the request".to_owned(),
        rule: None,
    }
}
