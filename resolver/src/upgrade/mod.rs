//! The way from the providers that a cluster runs to those that it should.
//!
//! The goal is resolved like any request. [`moves`] says which release can follow which, [`route`] finds the
//! sets in between under the same clauses, and [`steps`] turns those into what an operator does.

mod moves;
pub(crate) mod plan;
mod route;
mod steps;
mod stored_version;
mod upgrade_blocked;

use crate::explain::fix::Fix;
use crate::judge::{Judge, Member};
use crate::placement::Placement;
use crate::request::Mode;
use crate::solve::{ABSENT, Problem, Role, Values};
use crate::validate::validate;
use crate::{Catalog, Conflict, Error, Inclusion, Request, Sentence, Solution, Tool, VersionSpec, prose};
use plan::Plan;
use route::{Route, Router};

/// Plans the way from the [installed](Request::with_installed) providers to the newest set, or to the versions
/// that the request names.
///
/// Plans are ranked by the furthest set, the fewest new warnings, the fewest steps and then the earliest
/// moves. The Kubernetes versions of the request are today's, and are raised where core needs it. Stopping
/// short of the newest set is a warning; a named version that cannot be reached is a [`Conflict`], unless the
/// search for a route [gave up](Error::SearchLimit).
///
/// ```
/// use capisce_resolver::{Catalog, Entry, Id, Release, Request, Version, upgrade};
///
/// let release = |minor| Release::new(Version::new(1, minor, 0)).with_contract("v1beta1".parse().unwrap());
/// let catalog = Catalog::new().with_entry(Entry::new(Id::core()).with_releases((1..=3).map(release)));
/// let plan = upgrade(&catalog, &Request::new().with_installed(Id::core(), Version::new(1, 1, 0)))?;
/// assert_eq!(plan.steps()[0].moves()[0].to(), &Version::new(1, 3, 0));
/// # Ok::<(), capisce_resolver::Error>(())
/// ```
pub fn upgrade(catalog: &Catalog, request: &Request) -> Result<Plan, Error> {
    validate(catalog, request, Mode::Upgrade)?;
    Error::unless_cancelled(request, plan(catalog, request, true))
}

fn plan(catalog: &Catalog, request: &Request, with_fixes: bool) -> Result<Plan, Error> {
    // The operator is upgraded along with the providers, so today's does not limit the plan.
    let mut request = request.clone();
    request.preferred_operator = request.tools.remove(&Tool::Operator).or(request.preferred_operator);
    let request = &request;
    let works = |fix: &Fix| plan(catalog, fix.request(), false).ok().map(|plan| plan.has_warnings());
    let mut problem = Problem::new(catalog, request, Mode::Upgrade);
    let Some(goal) = problem.best().map(|answer| answer.assignment) else {
        let mut conflict = Conflict::new(problem, Mode::Upgrade, None);
        conflict.keep_fixes(|fix| with_fixes.then(|| works(fix)).flatten());
        return Err(Error::Conflict(Box::new(conflict)));
    };
    let router = Router::new(&problem);
    let named =
        |position: usize| request.provider(problem.packages[position].id()).filter(|spec| **spec != VersionSpec::Any);
    // Anything up to the goal will do; what a step has added cannot be taken away again.
    let up_to_goal = |position: usize| match (goal[position], problem.packages[position].role) {
        (ABSENT, _) => problem.packages[position].present().with(ABSENT),
        (value, Role::Optional) => (ABSENT..=value).collect(),
        (value, _) => Values::up_to(value),
    };
    let as_named = |position: usize| {
        named(position).map_or_else(
            || up_to_goal(position),
            |spec| up_to_goal(position).and(&problem.packages[position].matching(spec)),
        )
    };
    let all = 0..goal.len();
    if let Some(route) = router.best(&goal, &all.clone().map(as_named).collect::<Vec<_>>()) {
        return Ok(along(&problem, &router, &route, &goal));
    } else if router.has_given_up() {
        return Err(Error::SearchLimit);
    }

    // The furthest that can be reached says what stands in the way, and is the fix.
    let furthest =
        router.best(&goal, &all.clone().map(up_to_goal).collect::<Vec<_>>()).and_then(|mut route| route.pop());
    let reached = furthest.as_ref().unwrap_or(&router.start);
    let short: Vec<usize> = all
        .filter(|&it| if furthest.is_some() { !as_named(it).has(reached[it]) } else { reached[it] != goal[it] })
        .collect();
    let stuck = short.iter().map(|&position| {
        let package = &problem.packages[position];
        let version = |value| package.candidate(value).map(|it| it.version.to_string()).unwrap_or_default();
        (
            format!("{} {}", package.id(), version(goal[position])),
            upgrade_blocked::obstacle(&problem, &router, reached, position),
        )
    });
    let (targets, reasons): (Vec<String>, Vec<_>) = stuck.unzip();
    let headline = if furthest.is_some() {
        format!("no upgrade reaches {}", prose::list(targets, "and"))
    } else {
        "no upgrade leads to a set without errors".to_owned()
    };
    let mut conflict = Conflict::unreachable(headline, reasons);
    let moved = |&position: &usize| {
        Some((problem.packages[position].id(), &problem.packages[position].candidate(reached[position])?.version))
    };
    if with_fixes && furthest.is_some() {
        conflict.offer(Fix::of_moves(request, &short.iter().filter_map(moved).collect::<Vec<_>>()));
        conflict.keep_fixes(works);
    }
    Err(Error::Conflict(Box::new(conflict)))
}

/// The plan that follows `route`.
fn along(problem: &Problem, router: &Router, route: &Route, goal: &[usize]) -> Plan {
    let walk = steps::walk(problem, route);
    let last = route.last().unwrap_or(&router.start);
    let set = problem.members(last);
    let required_by = problem.required_by(last);
    let placement = |member: &Member| {
        let requirer = problem.position(member.entry.id()).and_then(|position| required_by[position]);
        Placement::from(
            requirer.map_or(Inclusion::Requested, |it| Inclusion::RequiredBy(problem.packages[it].id().clone())),
        )
    };
    let placements = set.iter().map(placement).collect();
    let mut end = Solution::new(&Judge::new(problem.judge.catalog, &walk.request), &set, placements);
    let mut about_the_way = upgrade_blocked::findings(problem, router, last, goal, !walk.steps.is_empty());
    about_the_way.extend(walk.notes);
    let passing = walk.steps.iter().flat_map(plan::Step::findings).filter(|finding| !end.findings().contains(finding));
    about_the_way.extend(passing.cloned().map(|mut finding| {
        finding.notice.message = Sentence::new("on the way, ").followed_by(finding.notice.message);
        finding
    }));
    end.add_findings(about_the_way, problem.judge.request.strict);
    Plan { steps: walk.steps, end }
}
