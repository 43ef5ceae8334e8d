//! Settles, without a search, the problems that need none.
//!
//! A clause with one way left to hold narrows a package's values. If that leaves some package with none, there
//! is no solution. Otherwise each package in turn takes the best value that it has left, and the narrowing goes on.
//! Only values that lead nowhere are ever dropped, so a descent that gets to the end has the solution that PubGrub
//! would find. One that gets stuck takes nothing back, and leaves the problem to PubGrub.

use std::collections::VecDeque;

use pubgrub::VersionSet;
use smallvec::{SmallVec, smallvec};

use super::{ABSENT, Clause, Problem, Term, Then, Values};

pub(super) enum Outcome {
    Solved(Vec<usize>),
    /// The clauses that are about this package alone leave it no value. Of several such, it is the last.
    Emptied(usize),
    Refuted,
    Stuck,
}

/// A package has no value left, or a clause no way to hold.
struct DeadEnd;

pub(super) fn descend(problem: &Problem, clauses: &[&Clause]) -> Outcome {
    let (left, count) = (problem.packages.iter().map(|it| it.present().with(ABSENT)).collect(), problem.packages.len());
    let mut descent =
        Descent { problem, left, changed: VecDeque::with_capacity(count), is_queued: smallvec![false; count] };
    // A clause about one package has said all that it can once it is applied. These go first, and leave less to do.
    let is_unary = |clause: &&&Clause| clause.is_unary();
    let broken = clauses.iter().filter(is_unary).filter(|clause| descent.apply(clause).is_err());
    if let Some(package) = broken.map(|clause| clause.packages().next()).max() {
        return package.map_or(Outcome::Refuted, Outcome::Emptied);
    }
    descent.changed.clear();
    descent.is_queued.fill(false);
    let mut watched = Vec::with_capacity(2 * clauses.len());
    for &clause in clauses.iter().filter(|clause| !is_unary(clause)) {
        match descent.apply(clause) {
            Err(DeadEnd) => return Outcome::Refuted,
            Ok(Status::Met) => {}
            Ok(Status::Open) => watched.extend(clause.packages().map(|package| (package, clause))),
        }
    }
    watched.sort_unstable_by_key(|&(package, _)| package);
    if descent.spread(&watched).is_err() {
        return Outcome::Refuted;
    }
    let choose = |position: usize| {
        let value = problem.packages[position].favourite(&descent.left[position])?;
        descent.narrow(position, &Values::only(value)).and_then(|()| descent.spread(&watched)).ok()?;
        Some(value)
    };
    (0..problem.packages.len()).map(choose).collect::<Option<_>>().map_or(Outcome::Stuck, Outcome::Solved)
}

struct Descent<'p, 'c> {
    problem: &'p Problem<'c>,
    /// The values that each package may still have.
    left: SmallVec<[Values; 8]>,
    /// The packages that have lost values since their clauses were last applied.
    changed: VecDeque<usize>,
    is_queued: SmallVec<[bool; 16]>,
}

enum Status {
    /// The clause holds whichever of their values the packages take.
    Met,
    Open,
}

impl Descent<'_, '_> {
    fn narrow(&mut self, package: usize, to: &Values) -> Result<(), DeadEnd> {
        let left = &mut self.left[package];
        if !left.subset_of(to) {
            *left = left.and(to);
            if !std::mem::replace(&mut self.is_queued[package], true) {
                self.changed.push_back(package);
            }
        }
        if left.is_empty() { Err(DeadEnd) } else { Ok(()) }
    }

    /// `watched` has each package with each of its open clauses, sorted.
    fn spread(&mut self, watched: &[(usize, &Clause)]) -> Result<(), DeadEnd> {
        while let Some(package) = self.changed.pop_front() {
            self.is_queued[package] = false;
            let from = &watched[watched.partition_point(|&(other, _)| other < package)..];
            for (_, clause) in from.iter().take_while(|&&(other, _)| other == package) {
                self.apply(clause)?;
            }
        }
        Ok(())
    }

    fn is_possible(&self, term: &Term) -> bool {
        !self.left[term.package].is_disjoint(&term.values)
    }

    fn is_certain(&self, term: &Term) -> bool {
        self.left[term.package].subset_of(&term.values)
    }

    fn apply(&mut self, clause: &Clause) -> Result<Status, DeadEnd> {
        let when = clause.when.as_ref();
        if when.is_some_and(|when| !self.is_possible(when)) {
            return Ok(Status::Met);
        }
        if let (Some(when), &Then::SameVersion(twin)) = (when, &clause.then) {
            return self.keep_in_step(when, twin).map(|()| Status::Open);
        }
        // From the end, where the packages are undecided and so two ways are soon found.
        let mut ways = clause.terms().iter().rev().filter(|term| self.is_possible(term));
        match (ways.next(), ways.next(), when) {
            (None, _, None) => Err(DeadEnd),
            (None, _, Some(when)) => self.narrow(when.package, &when.values.complement()).map(|()| Status::Met),
            (Some(way), ..) if self.is_certain(way) => Ok(Status::Met),
            (Some(only), None, _) if when.is_none_or(|when| self.is_certain(when)) => {
                self.narrow(only.package, &only.values).map(|()| Status::Met)
            }
            _ => Ok(Status::Open),
        }
    }

    fn keep_in_step(&mut self, when: &Term, twin: usize) -> Result<(), DeadEnd> {
        let (problem, owner) = (self.problem, when.package);
        let is_aligned = problem.aligned.contains(&(owner, twin));
        let same = |values: &Values, from: usize, to: usize| {
            if is_aligned {
                values.clone()
            } else {
                problem.packages[to].at_versions_of(&problem.packages[from], values)
            }
        };
        if !self.left[twin].has(ABSENT) {
            self.narrow(owner, &same(&self.left[twin], twin, owner).or(&when.values.complement()))?;
        }
        if self.is_certain(when) {
            self.narrow(twin, &same(&self.left[owner], owner, twin).with(ABSENT))?;
        }
        Ok(())
    }
}
