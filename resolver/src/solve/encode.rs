//! Turns a request into a [`Problem`].

use rustc_hash::FxHashSet;

use super::packages::packages;
use super::{Clause, Package, Problem, Steering, Term, Terms, Then, Why};
use crate::judge::{Judge, On};
use crate::request::Mode;
use crate::{Catalog, Id, Request, rules};

impl<'c> Problem<'c> {
    pub(crate) fn new(catalog: &'c Catalog, request: &'c Request, mode: Mode) -> Self {
        Self::encode(Judge::new(catalog, request), mode, &Steering::default(), None)
    }

    /// The problem of a request that differs a little from this one's.
    pub(crate) fn varied<'r>(&self, request: &'r Request, mode: Mode, steering: &Steering) -> Problem<'r>
    where
        'c: 'r,
    {
        Problem::encode(Judge::new(self.judge.catalog, request), mode, steering, Some(self))
    }

    fn encode(judge: Judge<'c>, mode: Mode, steering: &Steering, earlier: Option<&Self>) -> Self {
        let packages =
            packages(&judge, mode, steering, |id: &Id| earlier.and_then(|it| Some(&it.packages[it.position(id)?])));
        let positions = packages.iter().enumerate().map(|(position, package)| (package.id(), position)).collect();
        let core = packages.iter().position(|package| package.id().is_core());
        let mut problem = Self {
            judge,
            packages,
            clauses: Vec::new(),
            before_raising: Vec::new(),
            aligned: FxHashSet::default(),
            positions,
            core,
        };
        let mut clauses = problem.request_clauses(mode);
        for (follower, leader) in &steering.tied {
            let pair = problem.position(follower).zip(problem.position(leader));
            clauses.extend(pair.map(|(follower, leader)| problem.same_version(follower, leader, Why::Supposed)));
        }
        let (raised, mut before_raising) = (problem.raised_kubernetes(mode), Vec::new());
        // Only a strict choice and a route avoid defects.
        let with_defects = problem.judge.request.strict || mode == Mode::Upgrade;
        for (owner, package) in problem.packages.iter().enumerate() {
            for (demand, values) in rules::demands_among(&problem.judge, &package.candidates, with_defects) {
                let when = Term { package: owner, values };
                match demand.on() {
                    On::Itself(it) => {
                        clauses.extend(Clause::of_demand(&when, &demand, Then::AnyOf(Terms::new()), it.level()));
                    }
                    On::Others(it) => problem.demand_clauses(&when, &demand, it, mode, &mut clauses),
                    On::Kubernetes(it) => {
                        problem.kubernetes_clauses(&when, &demand, it, &raised, [&mut clauses, &mut before_raising]);
                    }
                }
            }
        }
        problem.aligned = problem.aligned_in(&clauses, mode);
        (problem.clauses, problem.before_raising) = (clauses, before_raising);
        problem
    }

    fn aligned_in(&self, clauses: &[Clause], mode: Mode) -> FxHashSet<(usize, usize)> {
        let twins = clauses.iter().filter(|it| matches!(it.then, Then::SameVersion(_)));
        let mut aligned: FxHashSet<_> = twins.filter_map(|it| it.owner().zip(it.targets().next())).collect();
        aligned.retain(|&(owner, twin)| {
            let [a, b] = [owner, twin].map(|it| &self.packages[it]);
            let has_cores = |it: &Package| mode != Mode::Upgrade && (it.follows_core || it.id().is_core());
            (has_cores(a) && has_cores(b))
                || a.candidates.iter().map(|it| &it.version).eq(b.candidates.iter().map(|it| &it.version))
        });
        aligned
    }
}
