//! Finds the sets between two sets.
//!
//! Eight providers span some 10⁹ combinations of series, so they are not enumerated. A route of a given
//! length is one row of variables for each step. Within a row the clauses hold, and between rows each provider's
//! possible moves. Striking out the values that cannot fit settles nearly every case by itself: in effect it
//! fixes where core can be at each step, and fits the providers to that. The rest is a search.

use std::cell::Cell;
use std::collections::BTreeSet;

use super::moves::Moves;
use crate::solve::{ABSENT, Clause, Problem, Then, Values};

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

    pub(super) fn first_fault(&self, rules: &Rules, route: &Route) -> Option<usize> {
        (1..route.len()).find(|&step| {
            let (before, after) = (&route[step - 1], &route[step]);
            let is_met = |clause: &&Clause| {
                !clause.when.iter().all(|when| when.values.has(before[when.package]))
                    || clause.terms().iter().any(|term| term.values.has(after[term.package]))
            };
            !(self
                .successors
                .iter()
                .enumerate()
                .all(|(package, successors)| successors[before[package]].has(after[package]))
                && rules.within.iter().all(|clause| clause.holds(&self.problem.packages, after))
                && rules.across.iter().all(is_met))
        })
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
                for (_, package, values) in self.consequences(clause, &rows[step], &rows[step]) {
                    limit(rows, step, package, &values)?;
                }
            }
            for earlier in [step.checked_sub(1), Some(step).filter(|&it| it + 1 < rows.len())].into_iter().flatten() {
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
                    for (is_then, package, values) in self.consequences(clause, &rows[earlier], &rows[earlier + 1]) {
                        limit(rows, earlier + usize::from(is_then), package, &values)?;
                    }
                }
            }
        }
        Some(())
    }

    /// The values that `clause` leaves to a package, and whether that package is in its `then`.
    fn consequences(&self, clause: &Clause, whens: &[Values], thens: &[Values]) -> Vec<(bool, usize, Values)> {
        let applying = clause.when.as_ref().map(|when| (when.package, whens[when.package].and(&when.values)));
        if applying.as_ref().is_some_and(|(_, values)| values.is_empty()) {
            return Vec::new();
        }
        let is_certain = applying.as_ref().is_none_or(|(package, values)| *values == whens[*package]);
        match (&clause.then, applying) {
            (Then::SameVersion(twin), Some((owner, applying))) => {
                let packages = &self.problem.packages;
                let same = |value| {
                    packages[*twin]
                        .value_of(&packages[owner].candidate(value)?.version)
                        .filter(|&value| thens[*twin].has(value))
                };
                let unmatched: Values =
                    applying.iter().filter(|&value| same(value).is_none() && !thens[*twin].has(ABSENT)).collect();
                let forced =
                    is_certain.then(|| (true, *twin, applying.iter().filter_map(same).chain([ABSENT]).collect()));
                std::iter::once((false, owner, whens[owner].without(&unmatched))).chain(forced).collect()
            }
            (_, applying) => {
                let mut possible =
                    clause.terms().iter().filter(|term| !thens[term.package].and(&term.values).is_empty());
                match (possible.next(), possible.next(), applying) {
                    (None, _, Some((owner, applying))) => vec![(false, owner, whens[owner].without(&applying))],
                    (Some(only), None, _) if is_certain => vec![(true, only.package, only.values.clone())],
                    _ => Vec::new(),
                }
            }
        }
    }
}
