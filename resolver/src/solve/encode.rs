use rustc_hash::{FxHashMap, FxHashSet};

use super::demands::OnCore;
use super::packages::packages;
use super::{Clause, Package, Steering, Term, Terms, Then, Why};
use crate::judge::{Judge, Member};
use crate::request::Mode;
use crate::{Catalog, Id, Request, Target};

/// A request and the rules that bear on it, as clauses.
pub(crate) struct Problem<'c> {
    pub(crate) judge: Judge<'c>,
    /// In the order of preference.
    pub(crate) packages: Vec<Package<'c>>,
    pub(crate) clauses: Vec<Clause<'c>>,
    /// For an upgrade: clauses whose `when` is about the set before a step, and whose `then` about core after it.
    pub(crate) before_raising: Vec<Clause<'c>>,
    /// The owners and twins of "same version" clauses that have one and the same list of versions.
    pub(super) aligned: FxHashSet<(usize, usize)>,
    positions: FxHashMap<&'c Id, usize>,
    core: Option<usize>,
}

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
        let packages = packages(&judge, mode, steering, earlier);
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
        let mut on_core = OnCore::default();
        for (owner, package) in problem.packages.iter().enumerate() {
            problem.clauses_on_core(owner, mode, &mut on_core, &mut clauses);
            let standing = &package.candidates.on_others;
            let further = problem.judge.further_demands(package.entry, &package.candidates, standing);
            for &(demand, ref values) in standing.iter().chain(&further) {
                let when = || Term { package: owner, values: values.clone() };
                match demand.target() {
                    Some(Target::Kubernetes(cluster)) if !problem.judge.is_given(cluster) => {}
                    Some(Target::Kubernetes(cluster)) => {
                        let into = [&mut clauses, &mut before_raising];
                        problem.kubernetes_clauses(&when(), demand, cluster, &raised, into);
                    }
                    Some(target) => problem.demand_clauses(&when(), demand, &target, mode, &mut on_core, &mut clauses),
                    None => {
                        let never = Then::AnyOf(Terms::new());
                        clauses.extend(Clause::of_demand(&when(), demand, never, demand.breach_by_itself()));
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

    pub(crate) fn position(&self, id: &Id) -> Option<usize> {
        self.positions.get(id).copied()
    }

    pub(crate) fn core(&self) -> Option<usize> {
        self.core
    }

    /// The providers of an assignment, sorted by id.
    pub(crate) fn members(&self, assignment: &[usize]) -> Vec<Member<'c>> {
        let member = |(package, &value): (&Package<'c>, &usize)| {
            Some(Member { entry: package.entry, candidate: package.candidate(value)?.clone() })
        };
        let mut set: Vec<Member> = self.packages.iter().zip(assignment).filter_map(member).collect();
        set.sort_unstable_by_key(|member| member.entry.id());
        set
    }
}
