//! Which of the routes between two sets is best.
//!
//! After the furthest end, each [wish](super::wishes) is granted in its turn if some route allows it beside the earlier
//! ones. Of the routes that are left, the shortest wins, and then the one that moves earliest.

use super::search::{Route, Router, Rules};
use super::wishes::{Wish, advised_steps, nearness};
use crate::solve::{ABSENT, Clause, Values, Why};
use crate::{Code, Level};

fn rules<'p, 'c>(router: &Router<'p, 'c>, is_wanted: impl Fn(&Clause) -> bool) -> Rules<'p, 'c> {
    let pick = |clauses: &'p [Clause<'c>]| clauses.iter().filter(|clause| is_wanted(clause)).collect();
    Rules { within: pick(&router.problem.clauses), across: pick(&router.problem.before_raising) }
}

fn is_policy(clause: &Clause) -> bool {
    clause.code() == Some(Code::Policy)
}

/// The best route to a set within `acceptable`: to `goal` if there is one, or else as far as one goes.
pub(super) fn best(router: &Router, goal: &[usize], acceptable: &[Values]) -> Option<Route> {
    let problem = router.problem;
    let is_binding = |clause: &Clause| clause.level == Level::Error || problem.judge.request.strict;
    let binding = rules(router, |clause| {
        matches!(clause.why, Why::OptedOut(_))
            || (clause.demand().is_some() && is_binding(clause) && !is_policy(clause))
    });
    // These clauses are about the end of a route. What may not even be passed through is no candidate.
    let mut acceptable = acceptable.to_vec();
    for when in problem.clauses.iter().filter(|clause| is_policy(clause)).flat_map(|clause| &clause.when) {
        acceptable[when.package] = acceptable[when.package].without(&when.values);
    }
    let exactly = |set: &[usize]| -> Vec<Values> {
        let only = |(&value, any): (_, &Values)| if value == ABSENT { any.clone() } else { Values::only(value) };
        set.iter().zip(&acceptable).map(only).collect()
    };
    // Each step moves something, so no route is longer than this.
    let longest = problem.packages.iter().map(|package| package.candidates.len()).sum::<usize>().max(1);
    let in_step = rules(router, |clause| matches!(clause.why, Why::FollowsCore));
    let (mut route, end) = if let Some((route, _)) = router.any(&binding, &exactly(goal), longest) {
        (route, goal.to_vec())
    } else {
        let furthest = |rules: &Rules| router.search(rules, &acceptable, longest, true);
        let route = furthest(&binding.clone().with(&in_step)).or_else(|| furthest(&binding))?;
        let end = route.last()?.clone();
        (route, end)
    };
    let last = exactly(&end);

    let [warned_of, noted] = [Level::Warning, Level::Note].map(|level| advised_steps(router, &end, level));
    let near = nearness(router, &end);
    let groups = std::iter::once(in_step).chain(avoidable_warnings(router, &end)).map(|rules| vec![rules]);
    let own = [&warned_of, &near, &noted].into_iter().flatten().map(Wish::rules);
    let wishes: Vec<Vec<Rules>> = groups.chain(own).collect();

    let everything = wishes.iter().fold(binding.clone(), |all, wish| all.with(&wish[0]));
    if let Some(route) = router.shortest(&everything, &last, longest) {
        return Some(route);
    }
    let mut granted = binding;
    for wish in &wishes {
        for choice in wish {
            let more = granted.clone().with(choice);
            if router.first_fault(choice, &route).is_some() {
                let Some((other, _)) = router.any(&more, &last, longest) else { continue };
                route = other;
            }
            granted = more;
            break;
        }
    }
    route.dedup();
    // A search that gives up now has only failed to improve on a route that is in hand.
    router.shortest(&granted, &last, longest).or(Some(route))
}

/// The clauses of each warning that a route could add. It does not add one that holds at its start or its end.
fn avoidable_warnings<'p, 'c>(router: &Router<'p, 'c>, end: &[usize]) -> Vec<Rules<'p, 'c>> {
    let problem = router.problem;
    let holds = |position: usize, set: &[usize]| problem.clauses[position].holds(&problem.packages, set);
    let groups = problem.warning_groups(true).into_iter().filter(|_| !problem.judge.request.strict);
    let avoidable =
        groups.filter(|group| group.iter().all(|&position| holds(position, &router.start) && holds(position, end)));
    let of_group = |group: Vec<usize>| {
        let key = problem.clauses[group[0]].group();
        let across =
            problem.before_raising.iter().filter(|clause| clause.level == Level::Warning && clause.group() == key);
        Rules { within: group.iter().map(|&position| &problem.clauses[position]).collect(), across: across.collect() }
    };
    avoidable.map(of_group).collect()
}
