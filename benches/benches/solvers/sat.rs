//! resolvo, which asks for each provider and release only when it gets to it.

use std::cell::RefCell;
use std::fmt::Display;

use capisce_resolver::{Catalog, Request};
use resolvo::{
    Candidates, Condition, ConditionId, DenseIndex, Dependencies, DependencyProvider, Interner, KnownDependencies,
    NameId, Problem, SolvableId, Solver, SolverCache, StringId, VersionSetId, VersionSetUnionId,
};

use crate::model::{Model, Need};

struct Provider<'c> {
    model: RefCell<Model<'c>>,
    solvables: RefCell<Vec<Solvable>>,
}

#[derive(Clone, Copy)]
struct Solvable {
    package: usize,
    candidate: usize,
}

fn dependencies(needs: &[Need]) -> KnownDependencies {
    let sets = |is_required| {
        needs.iter().filter(move |need| need.is_required == is_required).map(|need| VersionSetId::from_index(need.set))
    };
    KnownDependencies { requirements: sets(true).map(Into::into).collect(), constrains: sets(false).collect() }
}

pub(crate) fn solve(catalog: &Catalog, request: &Request) -> bool {
    let (model, needs) = Model::new(catalog, request);
    let provider = Provider { model: model.into(), solvables: RefCell::default() };
    Solver::new(provider).solve(Problem::new().requirements(dependencies(&needs).requirements)).is_ok()
}

impl Interner for Provider<'_> {
    type NameId = NameId;
    type SolvableId = SolvableId;

    fn display_solvable(&self, solvable: SolvableId) -> impl Display + '_ {
        solvable.to_index()
    }

    fn display_name(&self, name: NameId) -> impl Display + '_ {
        name.to_index()
    }

    fn display_version_set(&self, set: VersionSetId) -> impl Display + '_ {
        set.to_index()
    }

    fn display_string(&self, _: StringId) -> impl Display + '_ {
        "does not support this Kubernetes"
    }

    fn version_set_name(&self, set: VersionSetId) -> NameId {
        NameId::from_index(self.model.borrow().sets[set.to_index()].package)
    }

    fn solvable_name(&self, solvable: SolvableId) -> NameId {
        NameId::from_index(self.solvables.borrow()[solvable.to_index()].package)
    }

    fn version_sets_in_union(&self, _: VersionSetUnionId) -> impl Iterator<Item = VersionSetId> {
        std::iter::empty()
    }

    fn resolve_condition(&self, _: ConditionId) -> Condition {
        unreachable!("no requirement has a condition")
    }
}

impl DependencyProvider for Provider<'_> {
    async fn filter_candidates(&self, candidates: &[SolvableId], set: VersionSetId, inverse: bool) -> Vec<SolvableId> {
        let model = self.model.borrow();
        let solvables = self.solvables.borrow();
        let runs = &model.sets[set.to_index()].runs;
        let is_in =
            |solvable: &SolvableId| runs.iter().any(|run| run.contains(&solvables[solvable.to_index()].candidate));
        candidates.iter().copied().filter(|solvable| is_in(solvable) != inverse).collect()
    }

    async fn get_candidates(&self, name: NameId) -> Option<Candidates> {
        let package = name.to_index();
        let candidate_count = self.model.borrow().packages[package].candidates.len();
        let mut solvables = self.solvables.borrow_mut();
        let first = solvables.len();
        solvables.extend((0..candidate_count).rev().map(|candidate| Solvable { package, candidate }));
        Some(Candidates {
            candidates: (first..solvables.len()).map(SolvableId::from_index).collect(),
            ..Candidates::default()
        })
    }

    /// They are listed newest first.
    async fn sort_candidates(&self, _: &SolverCache<Self>, _: &mut [SolvableId]) {}

    async fn get_dependencies(&self, solvable: SolvableId) -> Dependencies {
        let Solvable { package, candidate } = self.solvables.borrow()[solvable.to_index()];
        let needs = self.model.borrow_mut().needs(package, candidate);
        needs.map_or(Dependencies::Unknown(StringId::from_index(0)), |needs| Dependencies::Known(dependencies(&needs)))
    }
}
