//! Clauses about Kubernetes. In an upgrade its version is not fixed: it is today's, or else the lowest that the
//! chosen core supports.

use std::collections::BTreeMap;

use super::{Clause, Problem, Term, Then, Values, Why};
use crate::request::Mode;
use crate::rules::CodedDemand;
use crate::{Cluster, KubernetesVersion, Level, Series, Version};

/// What one Kubernetes version of the request can become in an upgrade.
pub(super) struct RaisedKubernetes<'c> {
    cluster: Cluster,
    today: &'c KubernetesVersion,
    /// Each version that it can become, with the values of core that make it so.
    cores_by_version: BTreeMap<KubernetesVersion, Values>,
}

/// The clauses of a problem, while they are being made.
pub(super) struct NewClauses<'c> {
    /// They become [`Problem::clauses`].
    pub(super) within_a_set: Vec<Clause<'c>>,
    /// They become [`Problem::before_raising`].
    pub(super) before_raising: Vec<Clause<'c>>,
}

impl<'c> Problem<'c> {
    /// The oldest Kubernetes minor that core supports at `version`, if that is known. Workload clusters are never
    /// taken past the version that they are to end on.
    pub(crate) fn lowest_kubernetes(&self, version: &Version, cluster: Cluster) -> Option<Series> {
        let tables = self.packages[self.core()?].entry.supported(version, cluster);
        let lowest = tables.filter_map(|(_, range)| range.span().0).max()?;
        match self.judge.request.target_kubernetes() {
            Some(target) if cluster == Cluster::Workload => Some(lowest.min(target.series())),
            _ => Some(lowest),
        }
    }

    /// What each Kubernetes version of the request can become. Empty unless this is an upgrade.
    pub(super) fn raised_kubernetes(&self, mode: Mode) -> Vec<RaisedKubernetes<'c>> {
        let (Some(core), Mode::Upgrade) = (self.core(), mode) else { return Vec::new() };
        let mut raised = Vec::new();
        for &(cluster, ref today) in &self.judge.request.kubernetes {
            let is_a_raise = |lowest: Series| lowest > today.series() && lowest.major() == today.series().major();
            let mut cores_by_version: BTreeMap<KubernetesVersion, Values> = BTreeMap::new();
            for (position, candidate) in self.packages[core].candidates.iter().enumerate() {
                let version = match self.lowest_kubernetes(&candidate.version, cluster) {
                    Some(lowest) if is_a_raise(lowest) => KubernetesVersion::new(lowest, None),
                    _ => today.clone(),
                };
                cores_by_version.entry(version).or_default().add_candidates(position..position + 1);
            }
            raised.push(RaisedKubernetes { cluster, today, cores_by_version });
        }
        raised
    }

    /// Adds the clauses for a demand on Kubernetes; and for an upgrade, those that hold between the providers before
    /// a step and core after it, since Kubernetes is raised in between.
    pub(super) fn add_kubernetes_clauses(
        &self,
        when: &Term,
        demand: &CodedDemand<'c>,
        cluster: Cluster,
        raised: &[RaisedKubernetes<'c>],
        clauses: &mut NewClauses<'c>,
    ) {
        let binding_level = |version| demand.level_on_kubernetes(version).filter(|&level| level > Level::Note);
        let clause = |when: Term, then: Option<Term>, today, level| Clause {
            when: Some(when),
            then: Then::AnyOf(then.into_iter().collect()),
            why: Why::Kubernetes(demand.clone(), cluster, today),
            level,
        };
        let Some(core) = self.core().filter(|_| !raised.is_empty()) else {
            for today in self.judge.request.kubernetes(cluster) {
                if let Some(level) = binding_level(today) {
                    clauses.within_a_set.push(clause(when.clone(), None, today, level));
                }
            }
            return;
        };
        for raised in raised.iter().filter(|raised| raised.cluster == cluster) {
            let today = raised.today;
            for (version, cores) in &raised.cores_by_version {
                let Some(level) = binding_level(version) else { continue };
                let another_core = Term { package: core, values: self.packages[core].present().without(cores) };
                if version != today {
                    clauses.before_raising.push(clause(when.clone(), Some(another_core.clone()), today, level));
                }
                if when.package == core {
                    let failing = Term { package: core, values: when.values.and(cores) };
                    if !failing.values.is_empty() {
                        clauses.within_a_set.push(clause(failing, None, today, level));
                    }
                } else {
                    let core_makes_a_difference = raised.cores_by_version.len() > 1;
                    let way_out = core_makes_a_difference.then_some(another_core);
                    clauses.within_a_set.push(clause(when.clone(), way_out, today, level));
                }
            }
        }
    }
}
