//! Which releases make a demand.

use super::demand::ceiling;
use super::{Candidate, Candidates, Demand, Judge, Values, all_tested_on};
use crate::model::section::Section;
use crate::{Cluster, Entry, Relation, Rule, Target, Verb, Version};

/// A demand, and the candidates that make it.
pub(crate) type Made<'c> = (Demand<'c>, Values);

/// What `candidates` demand whatever the request, but for rules about the Kubernetes of a cluster that does not matter.
pub(crate) fn standing_demands<'c>(
    entry: &'c Entry,
    core: Option<&Entry>,
    candidates: &Candidates<'c>,
    matters: impl Fn(Cluster) -> bool,
) -> Vec<Made<'c>> {
    let covered = |rule: &Rule| candidates.within(rule.versions());
    let mut made = Vec::with_capacity(8);
    if !entry.id().is_core() {
        let with_core = entry.is_released_with(core);
        let built_for = |it: &Candidate| {
            it.built_for().or_else(|| (with_core && it.stand_in.is_some()).then(|| it.version.series()))
        };
        let api_groups =
            |it: &Candidate<'c>| it.registers().unwrap_or_default().chunk_by(|a, b| a.group() == b.group());
        grouped(candidates, Candidate::contract, Demand::Contract, &mut made);
        grouped(candidates, api_groups, Demand::Api, &mut made);
        grouped(candidates, built_for, Demand::BuiltFor, &mut made);
    }
    let clusters = [Cluster::Management, Cluster::Workload].into_iter().filter(|&it| matters(it));
    let sections = std::iter::once(Section::Others).chain(clusters.map(Section::kubernetes));
    for (rule, relation) in sections.flat_map(|section| entry.relations(section)) {
        let by = covered(rule);
        if !by.is_empty() && !matches!(relation.target(), Target::Entry(id) if id == entry.id()) {
            made.push((Demand::Stated(rule, relation), by));
        }
    }
    inherited_ceilings(entry, candidates, &mut made);
    made.push((Demand::Metadata, candidates.with_facts(|it| it.release.is_some_and(|it| !entry.has_metadata(it)))));
    made.extend(entry.withdrawals().map(|rule| (Demand::Current(rule), covered(rule))));
    made.push((Demand::Known, candidates.with_facts(|it| it.release.is_none() && it.version != Version::BUNDLED)));
    made.retain(|(_, by)| !by.is_empty());
    made
}

impl<'c> Judge<'c> {
    /// Everything that `candidates` demand, but for rules about a Kubernetes version that was not given.
    pub(crate) fn demands(&self, entry: &'c Entry, candidates: &Candidates<'c>) -> Vec<Made<'c>> {
        let mut made = standing_demands(entry, self.core, candidates, |cluster| self.is_given(cluster));
        made.extend(self.further_demands(entry, candidates, &made));
        made
    }

    /// What `candidates` demand because of the request, besides the `standing` demands.
    pub(crate) fn further_demands(
        &self,
        entry: &'c Entry,
        candidates: &Candidates<'c>,
        standing: &[Made<'c>],
    ) -> Vec<Made<'c>> {
        let mut made = Vec::new();
        self.unknown_ranges(entry, candidates, standing, &mut made);
        self.workload_demands(entry, candidates, &mut made);
        made.retain(|(_, by)| !by.is_empty());
        made
    }

    /// Core is expected to state its Kubernetes versions, and so is an add-on that does for some releases.
    fn unknown_ranges(
        &self,
        entry: &'c Entry,
        candidates: &Candidates<'c>,
        standing: &[Made<'c>],
        made: &mut Vec<Made<'c>>,
    ) {
        for cluster in [Cluster::Management, Cluster::Workload] {
            let is_expected = || entry.id().is_core() || (cluster == Cluster::Workload && entry.id().is_addon());
            if !self.is_given(cluster) || !is_expected() {
                continue;
            }
            let is_table = |rule: &Rule| rule.kubernetes(Verb::Supports, cluster).is_some();
            let tables = standing.iter().filter(|(demand, _)| demand.rule().is_some_and(is_table));
            let unknown = tables.fold(candidates.every(), |left, (_, by)| left.without(by));
            if entry.id().is_core() {
                made.push((Demand::KubernetesRange(cluster, None), unknown));
            } else if entry.section(Section::Workload).any(is_table) {
                made.extend(self.request.kubernetes(cluster).map(|given| {
                    (
                        Demand::KubernetesRange(cluster, Some(given)),
                        unknown.without(&all_tested_on(entry, candidates, given)),
                    )
                }));
            }
        }
    }
}

/// An old release does not work with a core that its successor already fails on.
fn inherited_ceilings<'c>(entry: &'c Entry, candidates: &Candidates<'c>, made: &mut Vec<Made<'c>>) {
    if entry.id().is_core() {
        return;
    }
    let mut bounding: Vec<(&Version, &Rule, &Relation)> = entry
        .binding_relations()
        .filter(|(_, relation)| ceiling(relation).is_some())
        .filter_map(|(rule, relation)| Some((entry.newest_in(rule.versions())?, rule, relation)))
        .collect();
    bounding.sort_by_key(|&(newest, ..)| newest);
    let unbounded = bounding
        .iter()
        .fold(candidates.every(), |left, (_, rule, _)| left.without(&candidates.within(rule.versions())));
    for (newest, rule, relation) in bounding {
        let older = Values::up_to(candidates.count_below(newest, false));
        made.push((Demand::Ceiling(rule, relation), unbounded.and(&older)));
    }
}

/// Adds one demand for each distinct key among the candidates, in order of first appearance.
fn grouped<'c, K: Copy + Eq + std::hash::Hash, I: IntoIterator<Item = K>>(
    candidates: &Candidates<'c>,
    keys: impl Fn(&Candidate<'c>) -> I,
    demand: impl Fn(K) -> Demand<'c>,
    made: &mut Vec<Made<'c>>,
) {
    if let [only] = &**candidates {
        return made.extend(keys(only).into_iter().map(|key| (demand(key), candidates.every())));
    }
    let mut positions = rustc_hash::FxHashMap::default();
    let mut previous: [Option<(K, usize)>; 2] = [None; 2];
    for (one, run) in candidates.runs() {
        for (nth, key) in keys(one).into_iter().enumerate() {
            // Neighbours mostly agree, which saves the hashing.
            let position = match previous[nth % 2] {
                Some((same, position)) if same == key => position,
                _ => *positions.entry(key).or_insert_with(|| {
                    made.push((demand(key), Values::default()));
                    made.len() - 1
                }),
            };
            previous[nth % 2] = Some((key, position));
            made[position].1.add_candidates(run.clone());
        }
    }
}
