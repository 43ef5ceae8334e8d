use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{Clause, Package};
use crate::Id;
use crate::judge::{Judge, Member};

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
    pub(super) positions: FxHashMap<&'c Id, usize>,
    pub(super) core: Option<usize>,
}

impl<'c> Problem<'c> {
    pub(crate) fn position(&self, id: &Id) -> Option<usize> {
        self.positions.get(id).copied()
    }

    pub(crate) fn core(&self) -> Option<usize> {
        self.core
    }

    /// The ids of the packages in `clause`, with its owner first.
    pub(crate) fn parties(&self, clause: &Clause) -> SmallVec<[&'c Id; 2]> {
        clause.packages().map(|package| self.packages[package].id()).collect()
    }

    /// The providers of an assignment, sorted by id.
    pub(crate) fn members(&self, assignment: &[usize]) -> Vec<Member<'c>> {
        let member = |(package, &value): (&Package<'c>, &usize)| package.member(value);
        let mut set: Vec<Member> = self.packages.iter().zip(assignment).filter_map(member).collect();
        set.sort_unstable_by_key(|member| member.entry.id());
        set
    }
}
