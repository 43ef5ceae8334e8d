//! Finds the sets between two sets.
//!
//! Eight providers span some 10⁹ combinations of series, so they are not enumerated. A route of a given
//! length is one row of variables for each step. Within a row the clauses hold, and between rows each provider's
//! possible moves. Striking out the values that cannot fit settles nearly every case by itself: in effect it
//! fixes where core can be at each step, and fits the providers to that. The rest is a search.

use std::cell::Cell;
use std::collections::BTreeSet;

use super::moves::Moves;
use crate::solve::{ABSENT, Clause, Problem, Term, Then, Values};

/// How many guesses one search may take before it gives up. Real catalogs take a few.
const MAX_GUESSES: usize = 5000;

/// The sets of a route, from the installed one on.
pub(super) type Route = Vec<Vec<usize>>;
type Rows = Vec<Vec<Values>>;

pub(super) struct Router<'p, 'c> {
    pub(super) problem: &'p Problem<'c>,
    pub(super) start: Vec<usize>,
    pub(super) moves: Vec<Moves<'p, 'c>>,
    pub(super) successors: Vec<Vec<Values>>,
    /// Whether a search ran out of guesses, so that finding no route proves nothing.
    has_given_up: Cell<bool>,
}

/// The values that a clause leaves to one package.
struct Consequence {
    /// Whether the package is in the clause's `then` rather than its `when`.
    is_in_then: bool,
    package: usize,
    left: Values,
}

/// The clauses that a route is held to.
#[derive(Default, Clone)]
pub(super) struct Rules<'p, 'c> {
    pub(super) within: Vec<&'p Clause<'c>>,
    /// `when` is about one row, and `then` about the next.
    pub(super) across: Vec<&'p Clause<'c>>,
}

impl Rules<'_, '_> {
    pub(super) fn with(mut self, more: &Self) -> Self {
        self.within.extend(&more.within);
        self.across.extend(&more.across);
        self
    }
}

impl<'p, 'c> Router<'p, 'c> {
    pub(super) fn new(problem: &'p Problem<'c>) -> Self {
        let installed = |package: &crate::solve::Package| {
            problem.judge.request.installed.get(package.id()).and_then(|version| package.value_of(version))
        };
        let moves: Vec<Moves> = problem
            .packages
            .iter()
            .map(|package| Moves::new(&problem.judge, package.entry, &package.candidates))
            .collect();
        Self {
            problem,
            start: problem.packages.iter().map(|package| installed(package).unwrap_or(ABSENT)).collect(),
            successors: moves.iter().map(Moves::successors).collect(),
            moves,
            has_given_up: Cell::new(false),
        }
    }

    pub(super) fn has_given_up(&self) -> bool {
        self.has_given_up.get()
    }

    /// A route of at most `longest` steps, and the greatest length that is known to be too short.
    pub(super) fn any(&self, rules: &Rules, last: &[Values], longest: usize) -> Option<(Route, usize)> {
        let (mut too_short, mut length) = (0, 1);
        loop {
            match self.search(rules, last, length, false) {
                Some(route) => return Some((route, too_short)),
                // A longer route is only harder to search.
                None if length >= longest || self.has_given_up() => return None,
                None => (too_short, length) = (length, longest.min(2 * length)),
            }
        }
    }

    /// A route can wait at its end, so whatever works in some steps works in more.
    pub(super) fn shortest(&self, rules: &Rules, last: &[Values], longest: usize) -> Option<Route> {
        let (mut route, mut too_short) = self.any(rules, last, longest)?;
        route.dedup();
        while too_short + 2 < route.len() {
            let length = usize::midpoint(too_short + 1, route.len() - 2);
            match self.search(rules, last, length, false) {
                Some(shorter) => route = shorter,
                None => too_short = length,
            }
            route.dedup();
        }
        Some(route)
    }

    /// The route of `length` steps that moves earliest, or with `end_first` the one that ends furthest.
    pub(super) fn search(&self, rules: &Rules, last: &[Values], length: usize, end_first: bool) -> Option<Route> {
        let anything: Vec<Values> =
            self.problem.packages.iter().map(|package| package.present().with(ABSENT)).collect();
        let mut rows = vec![anything; length + 1];
        rows[0] = self.start.iter().map(|&value| Values::only(value)).collect();
        rows[length] = last.to_vec();
        let order: Vec<usize> = end_first.then_some(length).into_iter().chain(1..=length).collect();
        let preferred = |values: &Values| if values.has(ABSENT) { ABSENT } else { values.last().unwrap_or(ABSENT) };

        let mut open = vec![(rows, (0..=length).collect::<BTreeSet<_>>())];
        for _ in 0..MAX_GUESSES {
            let (mut rows, changed) = open.pop().filter(|_| !self.problem.judge.request.is_cancelled())?;
            if self.narrow(rules, &mut rows, changed).is_none() {
                continue;
            }
            // Where everything can have its best value at once, there is nothing to choose between.
            let route: Route = rows.iter().map(|row| row.iter().map(preferred).collect()).collect();
            let Some(faulty) = self.first_fault(rules, &route) else { return Some(route) };
            let near = order.iter().filter(|&&step| (end_first && step == length) || step <= faulty);
            let mut undecided = near.flat_map(|&step| (0..self.start.len()).map(move |package| (step, package)));
            let Some((step, package)) =
                undecided.find(|&(step, package)| rows[step][package] != Values::only(route[step][package]))
            else {
                continue;
            };
            let best = Values::only(route[step][package]);
            for values in [rows[step][package].without(&best), best] {
                let mut guess = rows.clone();
                guess[step][package] = values;
                open.push((guess, BTreeSet::from([step])));
            }
        }
        self.has_given_up.set(self.has_given_up() || !open.is_empty());
        None
    }

    /// The first step of `route` that breaks `rules` or makes a move that is not possible.
    pub(super) fn first_fault(&self, rules: &Rules, route: &Route) -> Option<usize> {
        (1..route.len()).find(|&step| !self.is_valid_step(rules, &route[step - 1], &route[step]))
    }

    fn is_valid_step(&self, rules: &Rules, before: &[usize], after: &[usize]) -> bool {
        let can_move = |package: usize| self.successors[package][before[package]].has(after[package]);
        let holds_after = |clause: &&Clause| clause.holds(&self.problem.packages, after);
        let holds_across = |clause: &&Clause| {
            let applies = clause.when.as_ref().is_none_or(|when| when.values.has(before[when.package]));
            !applies || clause.terms().iter().any(|term| term.values.has(after[term.package]))
        };
        (0..self.successors.len()).all(can_move)
            && rules.within.iter().all(holds_after)
            && rules.across.iter().all(holds_across)
    }

    /// Strikes out the values that cannot be part of any route, starting from the rows that have `changed`.
    /// `None` if some provider has none left.
    fn narrow(&self, rules: &Rules, rows: &mut Rows, mut changed: BTreeSet<usize>) -> Option<()> {
        // Back and forth, so that a change travels the whole length in one sweep.
        let (mut step, mut is_rising) = (0, true);
        while !changed.is_empty() {
            let next = if is_rising { changed.range(step..).next() } else { changed.range(..=step).next_back() };
            let Some(&next) = next else {
                is_rising = !is_rising;
                continue;
            };
            step = next;
            changed.remove(&step);
            let mut limit = |rows: &mut Rows, step: usize, package: usize, to: &Values| {
                let left = rows[step][package].and(to);
                if left != rows[step][package] {
                    rows[step][package] = left;
                    changed.insert(step);
                }
                (!rows[step][package].is_empty()).then_some(())
            };
            // The installed set may be broken, so only the moves out of it count.
            for clause in rules.within.iter().filter(|_| step > 0) {
                for Consequence { package, left, .. } in self.consequences(clause, &rows[step], &rows[step]) {
                    limit(rows, step, package, &left)?;
                }
            }
            // The moves into this row and out of it, each known by the earlier of its two rows.
            let move_in = step.checked_sub(1);
            let move_out = (step + 1 < rows.len()).then_some(step);
            for earlier in move_in.into_iter().chain(move_out) {
                for (package, successors) in self.successors.iter().enumerate() {
                    let viable: Values = rows[earlier][package]
                        .iter()
                        .filter(|&value| !successors[value].and(&rows[earlier + 1][package]).is_empty())
                        .collect();
                    let reachable = viable.iter().fold(Values::default(), |all, value| all.or(&successors[value]));
                    limit(rows, earlier, package, &viable)?;
                    limit(rows, earlier + 1, package, &reachable)?;
                }
                for clause in &rules.across {
                    for consequence in self.consequences(clause, &rows[earlier], &rows[earlier + 1]) {
                        let row = if consequence.is_in_then { earlier + 1 } else { earlier };
                        limit(rows, row, consequence.package, &consequence.left)?;
                    }
                }
            }
        }
        Some(())
    }

    /// What `clause` leaves to its packages, where its `when` is about the row `whens` and its `then` about `thens`.
    fn consequences(&self, clause: &Clause, whens: &[Values], thens: &[Values]) -> Vec<Consequence> {
        let applying = clause
            .when
            .as_ref()
            .map(|when| Term { package: when.package, values: whens[when.package].and(&when.values) });
        if applying.as_ref().is_some_and(|applying| applying.values.is_empty()) {
            return Vec::new();
        }
        let surely_applies = applying.as_ref().is_none_or(|applying| applying.values == whens[applying.package]);
        let owner_loses = |owner: usize, lost: &Values| Consequence {
            is_in_then: false,
            package: owner,
            left: whens[owner].without(lost),
        };

        if let (&Then::SameVersion(twin), Some(applying)) = (&clause.then, &applying) {
            let packages = &self.problem.packages;
            let twins_value = |value| {
                let version = &packages[applying.package].candidate(value)?.version;
                packages[twin].value_of(version).filter(|&same| thens[twin].has(same))
            };
            let twin_may_be_absent = thens[twin].has(ABSENT);
            let unmatched = applying.values.iter().filter(|&value| !twin_may_be_absent && twins_value(value).is_none());
            let mut consequences = vec![owner_loses(applying.package, &unmatched.collect())];
            if surely_applies {
                let left = applying.values.iter().filter_map(twins_value).chain([ABSENT]).collect();
                consequences.push(Consequence { is_in_then: true, package: twin, left });
            }
            return consequences;
        }
        let mut possible = clause.terms().iter().filter(|term| !thens[term.package].and(&term.values).is_empty());
        match (possible.next(), possible.next(), applying) {
            (None, _, Some(applying)) => vec![owner_loses(applying.package, &applying.values)],
            (Some(only), None, _) if surely_applies => {
                vec![Consequence { is_in_then: true, package: only.package, left: only.values.clone() }]
            }
            _ => Vec::new(),
        }
    }
}
