//! Why a provider or an add-on is not at its newest tag.

use super::no_release::needs_a_pin;
use super::simplify::simplify;
use super::word::word;
use crate::solve::{Answer, Clause, Package, Preference, Problem, Values, Why};
use crate::{Cluster, HeldBack, Id, Release, Sentence, Version, VersionSpec, prose};

pub(crate) fn held_back(problem: &mut Problem, answer: &Answer, position: usize) -> Option<HeldBack> {
    let package = &problem.packages[position];
    let value = answer.assignment[position];
    let chosen = &package.candidate(value)?.version;
    let newest_tag = package.entry.releases().last().filter(|tag| tag.version() > chosen)?;
    let released = package.candidates.with_facts(|candidate| candidate.release.is_some());
    let newer = released.without(&Values::up_to(value));
    let newest = match newer.last().and_then(|value| package.candidate(value)) {
        Some(candidate) => candidate.version.clone(),
        None => newest_tag.version().clone(),
    };
    let spec = problem.judge.request.provider(package.id());
    let wanted = spec.map_or_else(|| newer.clone(), |spec| newer.and(&package.matching(spec)));
    let is_refused = |version| problem.judge.is_refused(package.entry, version);
    let latest_allowed =
        |newest| Sentence::new(format!("It is the latest that policy allows; the newest is {newest}."));
    let is_locked = matches!(&package.distances, Some((Preference::Locked, distances)) if distances[value - 1] == 0);

    let reason = if package.follows_core {
        follows_core()
    } else if spec == Some(&VersionSpec::Latest) && is_refused(&newest) {
        latest_allowed(&newest)
    } else if let Some(spec) = spec
        && wanted.is_empty()
        && (!newer.is_empty() || matches!(spec, VersionSpec::Exact(_)))
    {
        Sentence::new(format!("You asked for {spec}; the newest is {newest}."))
    } else if newer.is_empty() {
        // An upgrade has no candidate that policy refuses.
        match package.entry.latest().map(Release::version) {
            Some(latest) if latest > chosen && is_refused(latest) => latest_allowed(latest),
            _ => needs_a_pin(package.entry, newest_tag).then("."),
        }
    } else if is_locked {
        Sentence::new(format!("The lock file keeps it; the newest is {newest}."))
    } else {
        let better = no_less_tested(package, &wanted, value);
        let reason = if better.is_empty() {
            vec![is_tested(problem, package, chosen)]
        } else {
            stands_against(problem, answer, position, better)
        };
        return Some(HeldBack { newest, reason, is_by_rule: true });
    };
    Some(HeldBack { newest, reason: vec![reason], is_by_rule: false })
}

/// Those of `values` that an add-on would not pass over for being tested on less than at `chosen`.
pub(crate) fn no_less_tested(package: &Package, values: &Values, chosen: usize) -> Values {
    match &package.distances {
        Some((Preference::Tested, all)) => values.iter().filter(|value| all[value - 1] <= all[chosen - 1]).collect(),
        Some((Preference::Near | Preference::Locked, _)) | None => values.clone(),
    }
}

pub(crate) fn is_tested(problem: &Problem, package: &Package, chosen: &Version) -> Sentence {
    let given = problem.judge.request.kubernetes(Cluster::Workload);
    let (versions, rules): (Vec<_>, Vec<_>) = given
        .filter_map(|kubernetes| {
            Some((kubernetes, package.entry.tests_on(kubernetes).find(|rule| rule.versions().contains(chosen))?))
        })
        .unzip();
    Sentence::new(format!("{} {chosen} is tested with Kubernetes {}", package.id(), prose::list(versions, "and")))
        .citing(rules.into_iter().map(|rule| package.entry.source_of_rule(rule)))
        .then(", which outranks being newer.")
}

pub(crate) fn follows_core() -> Sentence {
    Sentence::new(format!("It takes the version of {}.", Id::core()))
}

/// Why the package at `position` has none of `better`, all of which it would prefer.
///
/// The answer is the best under its clauses, so with the packages before this one as they are, a better
/// value must be a conflict. That conflict is the reason.
pub(crate) fn stands_against(problem: &mut Problem, answer: &Answer, position: usize, better: Values) -> Vec<Sentence> {
    let before = problem.clauses.len();
    let mut active = answer.enforced.clone();
    active.push(problem.add(Clause::always(position, better, Why::Supposed)));
    for earlier in 0..position {
        active.push(problem.add(Clause::always(earlier, Values::only(answer.assignment[earlier]), Why::ChosenFirst)));
    }
    let steps = problem.refute(&active).map(|leaves| simplify(problem, &leaves)).unwrap_or_default();
    problem.clauses.truncate(before);
    word(problem, &steps).into_iter().map(|(_, sentence)| sentence).collect()
}
