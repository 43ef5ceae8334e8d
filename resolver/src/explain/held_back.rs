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
    let newer = package.candidates.with_facts(|it| it.release.is_some()).without(&Values::up_to(value));
    let newest = newer
        .last()
        .and_then(|value| package.candidate(value))
        .map_or(newest_tag.version(), |candidate| &candidate.version)
        .clone();
    let spec = problem.judge.request.provider(package.id());
    let wanted = spec.map_or_else(|| newer.clone(), |spec| newer.and(&package.matching(spec)));
    let better = no_less_tested(package, &wanted, value);
    let latest = package.entry.latest().map(Release::version).filter(|&latest| latest > chosen);
    let refused = latest.filter(|latest| problem.judge.is_refused(package.entry, latest, false));

    let plain = match spec {
        _ if package.follows_core => Some(follows_core()),
        Some(VersionSpec::Latest) if problem.judge.is_refused(package.entry, &newest, false) => {
            Some(Sentence::new(format!("It is the latest that policy allows; the newest is {newest}.")))
        }
        Some(spec) if wanted.is_empty() && (!newer.is_empty() || matches!(spec, VersionSpec::Exact(_))) => {
            Some(Sentence::new(format!("You asked for {spec}; the newest is {newest}.")))
        }
        _ if matches!(&package.distances, Some((Preference::Locked, all)) if all[value - 1] == 0)
            && !newer.is_empty() =>
        {
            Some(Sentence::new(format!("The lock file keeps it; the newest is {newest}.")))
        }
        // An upgrade has no candidate that policy refuses.
        _ if newer.is_empty() && refused.is_some() => {
            refused.map(|newest| Sentence::new(format!("It is the latest that policy allows; the newest is {newest}.")))
        }
        _ if newer.is_empty() => Some(needs_a_pin(package.entry, newest_tag).then(".")),
        _ if better.is_empty() => {
            return Some(HeldBack { newest, reason: vec![is_tested(problem, package, chosen)], is_by_rule: true });
        }
        _ => None,
    };
    Some(match plain {
        Some(sentence) => HeldBack { newest, reason: vec![sentence], is_by_rule: false },
        None => HeldBack { newest, reason: stands_against(problem, answer, position, better), is_by_rule: true },
    })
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
