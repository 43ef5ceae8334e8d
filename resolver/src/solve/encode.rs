//! Turns a request into a [`Problem`].

use rustc_hash::FxHashSet;

use super::kubernetes::NewClauses;
use super::packages::packages;
use super::{Clause, Package, Problem, Steering, Term, Terms, Then, Why};
use crate::judge::{Judge, On};
use crate::request::Mode;
use crate::rules;
use crate::{Catalog, Id, Request};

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
        let earlier_package = |id: &Id| Some(&earlier?.packages[earlier?.position(id)?]);
        let packages = packages(&judge, mode, steering, earlier_package);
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
        let mut clauses = NewClauses { within_a_set: problem.request_clauses(mode), before_raising: Vec::new() };
        for (follower, leader) in &steering.tied {
            if let (Some(follower), Some(leader)) = (problem.position(follower), problem.position(leader)) {
                clauses.within_a_set.push(problem.same_version(follower, leader, Why::Supposed));
            }
        }
        problem.add_rule_clauses(mode, &mut clauses);
        problem.aligned = problem.aligned_in(&clauses.within_a_set, mode);
        problem.clauses = clauses.within_a_set;
        problem.before_raising = clauses.before_raising;
        problem
    }

    fn add_rule_clauses(&self, mode: Mode, clauses: &mut NewClauses<'c>) {
        let raised = self.raised_kubernetes(mode);
        // Only a strict choice and a route avoid defects.
        let avoids_defects = self.judge.request.strict || mode == Mode::Upgrade;
        for (owner, package) in self.packages.iter().enumerate() {
            let demands = if avoids_defects {
                rules::demands(&self.judge, &package.candidates)
            } else {
                rules::demands_without_defects(&self.judge, &package.candidates)
            };
            for (demand, made_by) in demands {
                let when = Term { package: owner, values: made_by };
                match demand.on() {
                    On::Release(level) => {
                        let impossible = Then::AnyOf(Terms::new());
                        clauses.within_a_set.extend(Clause::of_demand(&when, &demand, impossible, level));
                    }
                    On::Members(counterparts) => {
                        self.add_member_clauses(&when, &demand, &counterparts, mode, &mut clauses.within_a_set);
                    }
                    On::Kubernetes(cluster) => self.add_kubernetes_clauses(&when, &demand, cluster, &raised, clauses),
                }
            }
        }
    }

    /// See [`Problem::aligned`].
    fn aligned_in(&self, clauses: &[Clause], mode: Mode) -> FxHashSet<(usize, usize)> {
        let mut aligned = FxHashSet::default();
        for clause in clauses {
            if let (Some(owner), &Then::SameVersion(twin)) = (clause.owner(), &clause.then) {
                aligned.insert((owner, twin));
            }
        }
        let has_cores_versions =
            |package: &Package| mode != Mode::Upgrade && (package.follows_core || package.id().is_core());
        aligned.retain(|&(owner, twin)| {
            let (owner, twin) = (&self.packages[owner], &self.packages[twin]);
            let both_have_cores_versions = has_cores_versions(owner) && has_cores_versions(twin);
            both_have_cores_versions || owner.candidates.versions().eq(twin.candidates.versions())
        });
        aligned
    }
}
