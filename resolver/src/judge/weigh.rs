//! Which releases make a demand, and which others fail it.

use std::cell::OnceCell;

use super::demand::ceiling;
use super::{Candidate, Candidates, Demand, Values, all_tested_on};
use crate::{
    Api, Assertion, Catalog, Cluster, Contract, Date, Entry, Id, Level, Relation, Release, Request, Rule, Series,
    Target, Verb, Version,
};

/// How many series newer than the chosen core a provider may be built against. No set that is known to
/// work exceeds this.
const MAX_SERIES_AHEAD: usize = 3;

/// A demand, and the candidates that make it.
pub(crate) type Made<'c> = (Demand<'c>, Values);

/// The candidates that fail a demand.
#[derive(Debug, Clone, Default)]
pub(crate) struct Breaches {
    /// By [`Level`], from note to error. No candidate is in two.
    by_level: [Values; 3],
}

impl Breaches {
    fn at(level: Level, values: Values) -> Self {
        let mut breaches = Self::default();
        breaches.by_level[level as usize] = values;
        breaches
    }

    pub(crate) fn exactly(&self, level: Level) -> &Values {
        &self.by_level[level as usize]
    }

    pub(crate) fn at_least(&self, level: Level) -> Values {
        let some = self.by_level[level as usize..].iter().filter(|values| !values.is_empty());
        some.cloned().reduce(|all, it| all.or(&it)).unwrap_or_default()
    }

    pub(crate) fn level_of(&self, value: usize) -> Option<Level> {
        [Level::Error, Level::Warning, Level::Note].into_iter().find(|&level| self.exactly(level).has(value))
    }
}

/// Works out what releases demand and whether others meet it.
pub(crate) struct Judge<'c> {
    pub(crate) catalog: &'c Catalog,
    pub(crate) request: &'c Request,
    pub(crate) core: Option<&'c Entry>,
    admitting: Vec<(&'c Rule, &'c [Contract])>,
    core_series: OnceCell<Vec<Series>>,
}

impl<'c> Judge<'c> {
    pub(crate) fn new(catalog: &'c Catalog, request: &'c Request) -> Self {
        let core = catalog.get(&Id::core());
        let admitting = core.into_iter().flat_map(Entry::rules).filter_map(|rule| match rule.assertion() {
            Assertion::Admits(contracts) => Some((rule, contracts.as_slice())),
            _ => None,
        });
        Self { catalog, request, core, admitting: admitting.collect(), core_series: OnceCell::new() }
    }

    pub(crate) fn today(&self) -> Option<Date> {
        self.request.as_of.or(self.catalog.as_of())
    }

    /// What `latest` means: [`Entry::latest`], but for what a policy refuses, and for pre-releases if they compete.
    pub(crate) fn latest(&self, entry: &'c Entry) -> Option<&'c Version> {
        let takes_pre_releases = self.request.pre_releases || entry.latest()?.version().is_pre_release();
        let usable = entry.releases().iter().rev().filter(|it| entry.is_usable(it)).map(Release::version);
        let mut competing = usable.filter(|it| takes_pre_releases || !it.is_pre_release());
        competing.clone().find(|it| !self.is_refused(entry, it, false)).or_else(|| competing.next())
    }

    /// The contracts that core admits at `version` besides its own, each with its rule.
    pub(crate) fn admitted(&self, version: &Version) -> impl Iterator<Item = (&'c Rule, &'c Contract)> {
        let rules = self.admitting.iter().filter(move |(rule, _)| rule.versions().contains(version));
        rules.flat_map(|&(rule, contracts)| contracts.iter().map(move |contract| (rule, contract)))
    }

    /// Everything that `candidates` demand, but for rules about a Kubernetes version that was not given.
    pub(crate) fn demands(&self, entry: &'c Entry, candidates: &Candidates<'c>) -> Vec<Made<'c>> {
        let covered = |rule: &Rule| candidates.within(rule.versions().set());
        let mut made = Vec::with_capacity(32);
        if !entry.id().is_core() {
            let with_core = entry.is_released_with(self.core);
            let built_for = |it: &Candidate| {
                it.built_for().or_else(|| (with_core && it.stand_in.is_some()).then(|| it.version.series()))
            };
            let api_groups =
                |it: &Candidate<'c>| it.registers().unwrap_or_default().chunk_by(|a, b| a.group() == b.group());
            grouped(candidates, Candidate::contract, Demand::Contract, &mut made);
            grouped(candidates, api_groups, Demand::Api, &mut made);
            grouped(candidates, built_for, Demand::BuiltFor, &mut made);
        }
        for (rule, relation) in stated(entry).filter(|(_, relation)| relation.verb() != Verb::Tested) {
            let applies = match relation.target() {
                Target::Kubernetes(cluster) => self.request.kubernetes(*cluster).next().is_some(),
                Target::Entry(id) => id != entry.id(),
                _ => true,
            };
            if applies {
                made.push((Demand::Stated(rule, relation), covered(rule)));
            }
        }
        inherited_ceilings(entry, candidates, &mut made);
        self.unknown_ranges(entry, candidates, &mut made);
        self.workload_demands(entry, candidates, &mut made);
        made.push((Demand::Metadata, candidates.with_facts(|it| it.release.is_some_and(|it| !entry.has_metadata(it)))));
        made.extend(entry.withdrawals().map(|rule| (Demand::Current(rule), covered(rule))));
        made.push((Demand::Known, candidates.with_facts(|it| it.release.is_none() && it.version != Version::BUNDLED)));
        made.retain(|(_, by)| !by.is_empty());
        made
    }

    /// Core is expected to state its Kubernetes versions, and so is an add-on that does for some releases.
    fn unknown_ranges(&self, entry: &'c Entry, candidates: &Candidates<'c>, made: &mut Vec<Made<'c>>) {
        for cluster in [Cluster::Management, Cluster::Workload] {
            let is_expected = || entry.id().is_core() || (cluster == Cluster::Workload && entry.id().is_addon());
            if self.request.kubernetes(cluster).next().is_none() || !is_expected() {
                continue;
            }
            let is_table = |it: &&Made| it.0.rule().is_some_and(|it| it.kubernetes(Verb::Supports, cluster).is_some());
            let unknown = made.iter().filter(is_table).fold(candidates.every(), |left, (_, by)| left.without(by));
            if entry.id().is_core() {
                made.push((Demand::KubernetesRange(cluster, None), unknown));
            } else if made.iter().any(|it| is_table(&it)) {
                made.extend(self.request.kubernetes(cluster).map(|given| {
                    (
                        Demand::KubernetesRange(cluster, Some(given)),
                        unknown.without(&all_tested_on(entry, candidates, given)),
                    )
                }));
            }
        }
    }

    /// Which of `others` fail `demand` as its target, where a release at version `own` makes it.
    ///
    /// A fact that one of them lacks cannot be held against it; its own findings say that it is missing.
    pub(crate) fn breaches(&self, demand: Demand, own: &Version, others: &Candidates) -> Breaches {
        let outside = |allowed: &Values| others.every().without(allowed);
        match demand {
            Demand::Contract(contract) => {
                let differing = others.with_facts(|core| core.contract().is_some_and(|its| its != contract));
                let admitting = self.admitting.iter().filter(|(_, contracts)| contracts.contains(contract));
                let refusing =
                    admitting.fold(differing, |left, (rule, _)| left.without(&others.within(rule.versions().set())));
                Breaches::at(Level::Error, refusing)
            }
            Demand::Api(registered) => {
                let mut breaches = Breaches::default();
                for (core, run) in others.runs() {
                    let level = core.serves().and_then(|served| {
                        match registered.iter().rev().position(|it| served.contains(it)) {
                            Some(0) => None,
                            Some(_) => Some(Level::Warning),
                            None => Some(Level::Error),
                        }
                    });
                    if let Some(level) = level {
                        breaches.by_level[level as usize].add_candidates(run);
                    }
                }
                // What core serves is recorded for some groups only.
                let is_of_group = |api: &Api| registered.first().is_some_and(|own| own.group() == api.group());
                let served = self.core.into_iter().flat_map(Entry::releases).rev().filter_map(Release::serves);
                if served.flatten().any(is_of_group) { breaches } else { Breaches::default() }
            }
            Demand::BuiltFor(built) => {
                let is_too_old = |core: &Candidate| self.series_ahead(built, core.version.series()) > MAX_SERIES_AHEAD;
                // The older a core, the further behind it is, but across a major the count starts anew.
                let majors = others.majors().map(|all| all.start..all.start + others[all].partition_point(is_too_old));
                let mut too_old = Values::default();
                majors.for_each(|positions| too_old.add_candidates(positions));
                Breaches::at(Level::Warning, too_old)
            }
            Demand::Stated(rule, relation) => {
                let inside = match relation.range() {
                    Some(range) => others.within(range.set()),
                    None => others.within(&pubgrub::Ranges::singleton(own.clone())),
                };
                Breaches::at(rule.level(), if relation.verb() == Verb::Conflicts { inside } else { outside(&inside) })
            }
            Demand::Ceiling(rule, relation) => {
                Breaches::at(rule.level(), ceiling(relation).map(|it| outside(&others.within(&it))).unwrap_or_default())
            }
            Demand::Alone(_, rule, _) => Breaches::at(rule.level(), others.every()),
            _ => Breaches::default(),
        }
    }

    /// [`Self::breaches`] for one pairing.
    pub(crate) fn breach(&self, demand: Demand, own: &Version, other: &Candidate) -> Option<Level> {
        self.breaches(demand, own, &other.clone().into()).level_of(1)
    }

    /// Across majors the numbers say nothing, so the catalog's series are counted.
    pub(crate) fn series_ahead(&self, built: Series, core: Series) -> usize {
        if built.major() == core.major() {
            return built.minor().saturating_sub(core.minor()) as usize;
        }
        let known = self.core_series.get_or_init(|| {
            let releases = self.core.map_or(&[][..], Entry::releases);
            releases
                .chunk_by(|a, b| a.version().series() == b.version().series())
                .map(|run| run[0].version().series())
                .collect()
        });
        let up_to = |series| known.partition_point(|&known| known <= series);
        up_to(built).saturating_sub(up_to(core))
    }

    /// Whether a release of `entry` at `version` is what `target` names.
    pub(crate) fn is_target(&self, target: &Target, entry: &Entry, version: &Version) -> bool {
        match target {
            Target::Entry(id) => id == entry.id(),
            Target::Type(provider_type) => entry.id().provider_type() == Some(*provider_type),
            Target::Capability(capability) => self.holds(entry, version, capability),
            Target::Kubernetes(_) => false,
        }
    }
}

fn stated(entry: &Entry) -> impl Iterator<Item = (&Rule, &Relation)> {
    entry.rules().iter().filter_map(|rule| Some((rule, rule.relation()?)))
}

/// An old release does not work with a core that its successor already fails on.
fn inherited_ceilings<'c>(entry: &'c Entry, candidates: &Candidates<'c>, made: &mut Vec<Made<'c>>) {
    if entry.id().is_core() {
        return;
    }
    let mut bounding: Vec<(&Version, &Rule, &Relation)> = stated(entry)
        .filter(|(rule, relation)| rule.level() > Level::Note && ceiling(relation).is_some())
        .filter_map(|(rule, relation)| Some((entry.newest_in(rule.versions())?, rule, relation)))
        .collect();
    bounding.sort_by_key(|&(newest, ..)| newest);
    let unbounded = bounding
        .iter()
        .fold(candidates.every(), |left, (_, rule, _)| left.without(&candidates.within(rule.versions().set())));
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
