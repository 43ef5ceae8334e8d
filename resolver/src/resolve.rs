//! From a request to a set.

use std::collections::BTreeMap;

use crate::explain::choice::choices;
use crate::explain::evidence::better_evidence;
use crate::explain::held_back::held_back;
use crate::judge::{Candidate, Judge, Member};
use crate::placement::Placement;
use crate::request::Mode;
use crate::solve::{Problem, Role};
use crate::validate::{checked_version, validate};
use crate::{Catalog, Conflict, Error, Id, Inclusion, Request, Solution, Version, VersionSpec};

/// Picks the preferred set for a request.
///
/// The set has no errors, and warnings only where there is no set without. Among such sets the newest
/// wins: first for the providers that the request names, then for core, then for the rest, and then for
/// the add-ons. For those alone, being tested on the workload clusters' Kubernetes outranks being newer.
pub fn resolve(catalog: &Catalog, request: &Request) -> Result<Solution, Error> {
    validate(catalog, request, Mode::Resolve)?;
    let conflict = |problem: Box<Problem>| Error::Conflict(Box::new(Conflict::new(*problem, Mode::Resolve, None)));
    // No choice avoids a warning about the input itself, so a strict request can fail with a set in hand.
    let answer = solution(Problem::new(catalog, request, Mode::Resolve)).map_err(conflict).and_then(|solution| {
        if solution.has_errors() {
            Err(rejected(Problem::new(catalog, request, Mode::Resolve), Mode::Resolve, solution))
        } else {
            Ok(solution)
        }
    });
    Error::unless_cancelled(request, answer)
}

/// The versions that [`resolve`] would choose, sorted by id; `None` where it would report a conflict.
///
/// This finds no reasons and no fixes, which saves the most on a conflict. Use it to try out many requests.
pub fn pick(catalog: &Catalog, request: &Request) -> Result<Option<Vec<(Id, Version)>>, Error> {
    validate(catalog, request, Mode::Resolve)?;
    let mut problem = Problem::new(catalog, request, Mode::Resolve);
    let versions = |set: Vec<Member>| {
        let chosen = set.into_iter().filter(|member| member.entry.bundling().is_none());
        chosen.map(|member| (member.entry.id().clone(), member.candidate.version.clone())).collect()
    };
    Error::unless_cancelled(request, Ok(problem.best().map(|answer| versions(problem.members(&answer.assignment)))))
}

/// Hands the problem back if it has no solution.
pub(crate) fn solution(mut problem: Problem) -> Result<Solution, Box<Problem>> {
    let Some(answer) = problem.best() else {
        return Err(Box::new(problem));
    };
    let set = problem.members(&answer.assignment);
    let required_by = problem.required_by(&answer.assignment);
    let placements = set.iter().filter_map(|member| {
        let position = problem.position(member.entry.id())?;
        let (package, judge) = (&problem.packages[position], &problem.judge);
        let is_there = |id: &Id| set.iter().any(|it| it.entry.id() == id);
        let asked_for =
            judge.request.capabilities().find(|it| judge.holds(member.entry, &member.candidate.version, it));
        let inclusion = match (package.role, asked_for, required_by[position]) {
            (Role::Named, ..) => Inclusion::Requested,
            _ if member.entry.bundling().is_some_and(|(_, it)| is_there(&it.provider)) => Inclusion::Default,
            (Role::Optional, Some(capability), _) => Inclusion::Provides(capability.clone()),
            (.., Some(other)) => Inclusion::RequiredBy(problem.packages[other].id().clone()),
            (.., None) => Inclusion::Default,
        };
        let follows_core = package.follows_core;
        Some(Placement { inclusion, follows_core, held_back: held_back(&mut problem, &answer, position) })
    });
    let placements = placements.collect();
    let mut solution = Solution::new(&problem.judge, &set, placements);
    solution.findings.extend(choices(&mut problem, &answer));
    solution.findings.extend(better_evidence(&problem, &solution));
    Ok(solution)
}

/// Judges exactly the providers and add-ons of a request, and adds none.
///
/// Each needs an exact version or `latest`, except that one which is released with core takes core's. An
/// error makes the result a [`Conflict`], which then holds every finding.
pub fn check(catalog: &Catalog, request: &Request) -> Result<Solution, Error> {
    // What the request names stands in for what is installed, so that a change can be tried out.
    let mut merged = request.clone();
    for (id, version) in merged.installed.extract_if(.., |id, _| catalog.get(id).is_some()) {
        merged.providers.entry(id).or_insert(VersionSpec::Exact(version));
    }
    let request = &merged;
    validate(catalog, request, Mode::Check)?;
    let judge = Judge::new(catalog, request);
    let member = |id: &Id| {
        let entry = catalog.get(id)?;
        Some(Member { entry, candidate: Candidate::at(catalog, entry, &checked_version(&judge, id)?) })
    };
    let set: Vec<Member> = request.providers.keys().filter_map(member).collect();
    let solution = Solution::new(&judge, &set, Vec::new());
    if !solution.has_errors() {
        return Error::unless_cancelled(request, Ok(solution));
    }

    let mut exact = Request { installed: BTreeMap::new(), locked: BTreeMap::new(), ..request.clone() };
    for (id, spec) in exact.providers.iter_mut().filter(|(_, spec)| **spec == VersionSpec::Latest) {
        *spec = checked_version(&judge, id).map_or(VersionSpec::Latest, VersionSpec::Exact);
    }
    Error::unless_cancelled(request, Err(rejected(Problem::new(catalog, &exact, Mode::Check), Mode::Check, solution)))
}

/// The conflict that a set with errors is.
fn rejected(problem: Problem, mode: Mode, set: Solution) -> Error {
    let mut conflict = Conflict::new(problem, mode, None);
    (conflict.findings, conflict.providers, conflict.addons) = (set.findings, set.providers, set.addons);
    Error::Conflict(Box::new(conflict))
}
