//! The one trait of a rule that steers the solver. `resolve`, `check`, `upgrade`, `matrix` and the explanations all
//! read it, so they cannot disagree.

use std::hash::Hash;
use std::rc::Rc;

use super::{Breach, Candidate, Candidates, Claim, ConflictRole, Judge, Notice, Outline, Rank, Values};
use crate::{Id, KubernetesVersion, Level, Sentence, Version, prose};

/// Something that a release needs in order to work.
///
/// `rules/contract.rs` is a short example. A fault of the release itself needs no implementation of its own: see
/// [`Fault`](super::Fault) and [`BadRelease`](super::BadRelease).
pub(crate) trait Demand {
    /// What the demand is on, and where it is written. The solver asks often, so this must be cheap.
    fn outline(&self) -> Outline<'_>;

    /// The finding for a set that fails the demand, usually from [`Breach::says`]. `None` reports nothing.
    fn describe(&self, breach: &Breach) -> Option<Notice>;

    /// The sentence in the explanation of a conflict, without its full stop, usually from [`Claim::says`].
    fn explain(&self, claim: &Claim) -> Sentence;

    /// For a demand [on other members](super::On::Members): which of `others` fail it, if the release that makes it is
    /// at version `own`. A release does not fail for a fact that is unknown; its own findings say that it is missing.
    fn failing_releases(&self, _judge: &Judge, _own: &Version, _others: &Candidates) -> FailingReleases {
        FailingReleases::default()
    }

    /// For a demand [on Kubernetes](super::On::Kubernetes): how bad it is to run on `version`.
    fn level_on_kubernetes(&self, _version: &KubernetesVersion) -> Option<Level> {
        None
    }

    /// The reason in a cell of a matrix, which names neither the row nor the column. `kubernetes` is the column of a
    /// matrix against Kubernetes.
    fn matrix_reason(&self, _level: Level, _kubernetes: Option<&KubernetesVersion>) -> String {
        match self.outline().basis.rule() {
            Some(rule) => prose::stated(rule),
            None => "a known rule is broken".to_owned(),
        }
    }

    /// How the demand is ranked, headlined and fixed in a conflict. `parties` are the providers that it is between,
    /// with the one that makes it first.
    fn role_in_conflict(&self, _judge: &Judge, _parties: &[&Id]) -> ConflictRole {
        ConflictRole::ranked(Rank::Derived)
    }
}

/// Demands, each with the candidates that make it.
#[derive(Default)]
pub(crate) struct Demands<'c> {
    made: Vec<(Rc<dyn Demand + 'c>, Values)>,
}

impl<'c> Demands<'c> {
    pub(crate) fn add(&mut self, made_by: Values, demand: impl Demand + 'c) {
        if !made_by.is_empty() {
            self.made.push((Rc::new(demand), made_by));
        }
    }

    /// Adds each distinct demand that `demand_of` gives for a candidate. It must look only at the series and the facts.
    pub(crate) fn add_each<D: Demand + Copy + Eq + Hash + 'c>(
        &mut self,
        candidates: &Candidates<'c>,
        demand_of: impl Fn(&Candidate<'c>) -> Option<D>,
    ) {
        let mut positions = rustc_hash::FxHashMap::default();
        for (candidate, run) in candidates.runs() {
            let Some(demand) = demand_of(candidate) else { continue };
            let position = *positions.entry(demand).or_insert_with(|| {
                self.made.push((Rc::new(demand), Values::default()));
                self.made.len() - 1
            });
            let (_, made_by) = &mut self.made[position];
            made_by.add_candidates(run);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.made.is_empty()
    }

    /// Takes out the demands that have been added.
    pub(crate) fn drain(&mut self) -> impl Iterator<Item = (Rc<dyn Demand + 'c>, Values)> {
        self.made.drain(..)
    }
}

/// The candidates that fail a demand, by how bad that is.
#[derive(Debug, Clone, Default)]
pub(crate) struct FailingReleases(Vec<(Level, Values)>);

impl FailingReleases {
    pub(crate) fn at(level: Level, values: Values) -> Self {
        Self::default().and(level, values)
    }

    /// No candidate may be given at two levels.
    pub(crate) fn and(mut self, level: Level, values: Values) -> Self {
        if !values.is_empty() {
            self.0.push((level, values));
        }
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each level at which some fail, with those that do.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Level, &Values)> {
        self.0.iter().map(|(level, values)| (*level, values))
    }

    pub(crate) fn at_least(&self, lowest: Level) -> Values {
        let mut failing = Values::default();
        for (level, values) in self.iter() {
            if level >= lowest {
                failing = failing.or(values);
            }
        }
        failing
    }
}
