//! Clauses about Kubernetes. In an upgrade its version is not fixed: it is today's, or else the lowest that the
//! chosen core supports.

use std::collections::BTreeMap;

use super::{Clause, Problem, Term, Then, Values, Why};
use crate::judge::OnKubernetes;
use crate::request::Mode;
use crate::rules::CodedDemand;
use crate::{Cluster, KubernetesVersion, Level, Series, Version};

impl<'c> Problem<'c> {
    /// The oldest Kubernetes minor that core supports at `version`, if that is known. Workload clusters are never
    /// taken past the version that they are to end on.
    pub(crate) fn lowest_kubernetes(&self, version: &Version, cluster: Cluster) -> Option<Series> {
        let tables = self.packages[self.core()?].entry.supported(version, cluster);
        let lowest = tables.filter_map(|(_, range)| range.span().0).max()?;
        let target = self.judge.request.target_kubernetes().filter(|_| cluster == Cluster::Workload);
        Some(target.map_or(lowest, |it| lowest.min(it.series())))
    }

    /// For each Kubernetes version of the request, the versions that it can become, each with the values of
    /// core that make it so. Empty unless this is an upgrade.
    pub(super) fn raised_kubernetes(&self, mode: Mode) -> Raised<'c> {
        let Some(core) = self.core().filter(|_| mode == Mode::Upgrade) else { return Vec::new() };
        let under = |(cluster, today): &'c (Cluster, KubernetesVersion)| {
            let mut cores: BTreeMap<KubernetesVersion, Values> = BTreeMap::new();
            for (position, candidate) in self.packages[core].candidates.iter().enumerate() {
                let lowest = self
                    .lowest_kubernetes(&candidate.version, *cluster)
                    .filter(|&it| it > today.series() && it.major() == today.series().major());
                let values = cores
                    .entry(lowest.map_or_else(|| today.clone(), |it| KubernetesVersion::new(it, None)))
                    .or_default();
                *values = values.or(&Values::of_candidates([position]));
            }
            (*cluster, today, cores)
        };
        self.judge.request.kubernetes.iter().map(under).collect()
    }

    /// Adds the clauses for a demand on Kubernetes; and for an upgrade, those that hold between the providers before
    /// a step and core after it, since Kubernetes is raised in between.
    pub(super) fn kubernetes_clauses(
        &self,
        when: &Term,
        demand: &CodedDemand<'c>,
        on: &dyn OnKubernetes,
        raised: &Raised<'c>,
        [within, across]: [&mut Vec<Clause<'c>>; 2],
    ) {
        let cluster = on.cluster();
        let breach = |version| on.breach(version).filter(|&level| level > Level::Note);
        let clause = |when: Term, terms: Vec<Term>, today, level| Clause {
            when: Some(when),
            then: Then::AnyOf(terms.into()),
            why: Why::Kubernetes(demand.clone(), cluster, today),
            level,
        };
        let Some(core) = self.core().filter(|_| !raised.is_empty()) else {
            let broken = self
                .judge
                .request
                .kubernetes(cluster)
                .filter_map(|today| Some(clause(when.clone(), Vec::new(), today, breach(today)?)));
            return within.extend(broken);
        };
        for (_, today, versions) in raised.iter().filter(|(other, ..)| *other == cluster) {
            for (level, version, cores) in
                versions.iter().filter_map(|(version, cores)| Some((breach(version)?, version, cores)))
            {
                let other_core = vec![Term { package: core, values: self.packages[core].present().without(cores) }];
                across.extend((version != *today).then(|| clause(when.clone(), other_core.clone(), today, level)));
                let own = Term { package: core, values: when.values.and(cores) };
                if when.package != core {
                    within.push(clause(
                        when.clone(),
                        if versions.len() == 1 { Vec::new() } else { other_core },
                        today,
                        level,
                    ));
                } else if !own.values.is_empty() {
                    within.push(clause(own, Vec::new(), today, level));
                }
            }
        }
    }
}

pub(super) type Raised<'c> = Vec<(Cluster, &'c KubernetesVersion, BTreeMap<KubernetesVersion, Values>)>;
