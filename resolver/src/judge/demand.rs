use std::collections::HashMap;
use std::ops::Bound;

use pubgrub::Ranges;

use super::{Candidate, tested_on};
use crate::model::kubernetes::Coverage;
use crate::{
    Api, Assertion, Capability, Catalog, Cluster, Code, Contract, Date, Entry, Fact, Id, KubernetesVersion, Level,
    Privilege, Relation, Release, Request, Rule, Series, Target, Verb, Version,
};

/// How many series newer than the chosen core a provider may be built against. No set that is known to
/// work exceeds this.
const MAX_SERIES_AHEAD: usize = 3;

/// Something that a release asks of the rest of the set.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Demand<'c> {
    /// Core has this contract or admits it.
    Contract(&'c Contract),
    /// Core serves the last of these versions of one API group.
    Api(&'c [Api]),
    /// Core is not much older than this.
    BuiltFor(Series),
    /// A rule that people stated.
    Stated(&'c Rule, &'c Relation),
    /// Core is not above the upper bound of a rule about a newer release.
    Ceiling(&'c Rule, &'c Relation),
    /// The release states which Kubernetes versions it supports. This one does not. An add-on is excused where
    /// it is tested, so for that the version is given.
    KubernetesRange(Cluster, Option<&'c KubernetesVersion>),
    /// Something holds the capability: an error if that was asked for, a warning if its default was left out.
    Holder(&'c Capability, Level),
    /// The release can do the job that the request gives it. This one cannot.
    Provides(&'c Capability),
    /// Nothing else holds the capability, by a rule of this entry.
    Alone(&'c Entry, &'c Rule, &'c Capability),
    /// The release needs nothing that the workload cluster forbids. This one does.
    Needs(&'c Rule, Privilege),
    /// What the release needs is known. For this one it is not.
    KnownNeeds,
    /// The policy at this position allows the release. This one it refuses.
    Allowed(usize),
    /// The release is not withdrawn. This one is.
    Current(&'c Rule),
    /// The release has usable metadata. This one has not.
    Metadata,
    /// The release is in the catalog. This one is not.
    Known,
}

impl<'c> Demand<'c> {
    pub(crate) fn code(self) -> Code {
        match self {
            Self::Contract(_) => Code::Contract,
            Self::Api(_) => Code::ApiNotServed,
            Self::BuiltFor(_) => Code::BuiltForNewerCore,
            Self::Stated(_, relation) | Self::Ceiling(_, relation) => match relation.verb() {
                Verb::Requires => Code::Requires,
                Verb::Constrains => Code::Constrains,
                Verb::Conflicts => Code::Conflicts,
                Verb::Supports => Code::Kubernetes,
                Verb::Tested => Code::Tested,
            },
            Self::KubernetesRange(..) => Code::Kubernetes,
            Self::Holder(..) | Self::Provides(_) => Code::Capability,
            Self::Alone(..) => Code::Exclusive,
            Self::Needs(..) | Self::KnownNeeds => Code::Privilege,
            Self::Allowed(_) => Code::Policy,
            Self::Current(_) => Code::Withdrawn,
            Self::Metadata => Code::BadMetadata,
            Self::Known => Code::UnknownRelease,
        }
    }

    /// What the demand is on. `None` for one that the release fails by itself.
    pub(crate) fn target(self) -> Option<Target> {
        match self {
            Self::Contract(_) | Self::Api(_) | Self::BuiltFor(_) => Some(Target::Entry(Id::core())),
            Self::Stated(_, relation) | Self::Ceiling(_, relation) => Some(relation.target().clone()),
            Self::KubernetesRange(cluster, _) => Some(Target::Kubernetes(cluster)),
            Self::Holder(capability, _) | Self::Alone(.., capability) => Some(Target::Capability(capability.clone())),
            Self::Current(_)
            | Self::Metadata
            | Self::Known
            | Self::Provides(_)
            | Self::Needs(..)
            | Self::KnownNeeds
            | Self::Allowed(_) => None,
        }
    }

    /// How bad a demand without a target is.
    pub(crate) fn breach_by_itself(self) -> Level {
        match self {
            Self::Provides(_) | Self::Needs(..) | Self::Allowed(_) => Level::Error,
            _ => self.rule().map_or(Level::Warning, Rule::level),
        }
    }

    pub(crate) fn rule(self) -> Option<&'c Rule> {
        match self {
            Self::Stated(rule, _)
            | Self::Ceiling(rule, _)
            | Self::Current(rule)
            | Self::Alone(_, rule, _)
            | Self::Needs(rule, _) => Some(rule),
            _ => None,
        }
    }

    /// The entry that states the rule behind a demand of `own`.
    fn stating<'e>(self, own: &'e Entry) -> &'e Entry
    where
        'c: 'e,
    {
        if let Self::Alone(entry, ..) = self { entry } else { own }
    }

    pub(crate) fn rule_id(self, own: &Entry) -> Option<String> {
        Some(self.stating(own).rule_id(self.rule()?))
    }

    /// How bad it is if nothing in the set is the target.
    pub(crate) fn breach_by_absence(self) -> Option<Level> {
        match self {
            Self::Stated(rule, relation) if relation.verb() == Verb::Requires => Some(rule.level()),
            Self::Holder(_, level) => Some(level),
            _ => None,
        }
    }

    /// Whether the answer depends on the version of the release that makes the demand.
    pub(crate) fn is_same_version(self) -> bool {
        matches!(self, Self::Stated(_, relation) if relation.range().is_none())
    }

    /// How bad it is to run on `version`. A rule about only some patches of a minor is a note.
    pub(crate) fn breach_by_kubernetes(self, version: &KubernetesVersion) -> Option<Level> {
        match self {
            Self::KubernetesRange(_, only) => only.is_none_or(|only| only == version).then_some(Level::Warning),
            Self::Stated(rule, relation) => match (version.coverage(relation.range()?.set()), relation.verb()) {
                (Coverage::SomePatches, _) => Some(Level::Note),
                (coverage, verb) => ((coverage == Coverage::Whole) == (verb == Verb::Conflicts)).then(|| rule.level()),
            },
            _ => None,
        }
    }

    /// The release and the fact that a derived demand of `candidate` was read from.
    pub(crate) fn fact(self, candidate: &Candidate<'c>) -> Option<(&'c Release, Fact)> {
        match self {
            Self::Contract(_) => candidate.contract_from.zip(Some(Fact::Contract)),
            Self::Api(_) => candidate.registers_from.zip(Some(Fact::Registers)),
            Self::BuiltFor(_) => candidate.built_from.zip(Some(Fact::BuiltAgainst)),
            Self::Metadata => candidate.release.zip(Some(Fact::Contract)),
            _ => None,
        }
    }

    /// Where it is written that `candidate` makes this demand.
    pub(crate) fn source(self, entry: &Entry, candidate: &Candidate<'c>) -> String {
        match (self.rule(), self.fact(candidate).or(candidate.stand_in.zip(Some(Fact::Tag)))) {
            (Some(rule), _) => self.stating(entry).source_of_rule(rule),
            _ if matches!(self, Self::Holder(..) | Self::Allowed(_)) => "the request".to_owned(),
            (None, Some((release, fact))) => entry.source_of(release, fact),
            (None, None) => entry.repository().map_or_else(|| format!("{} in the catalog", entry.id()), str::to_owned),
        }
    }
}

/// The core versions that a relation allows at most, if it sets a limit.
pub(crate) fn ceiling(relation: &Relation) -> Option<Ranges<Version>> {
    let stated = relation.range()?.set();
    let allowed = match (relation.target(), relation.verb()) {
        (Target::Entry(id), Verb::Requires | Verb::Constrains) if id.is_core() => stated.clone(),
        (Target::Entry(id), Verb::Conflicts) if id.is_core() => stated.complement(),
        _ => return None,
    };
    let upper = allowed.bounding_range()?.1.cloned();
    (upper != Bound::Unbounded).then(|| Ranges::from_range_bounds::<_, Version>((Bound::Unbounded, upper)))
}

/// A demand, and the positions of the candidates that make it.
pub(crate) type Made<'c> = (Demand<'c>, Vec<usize>);

/// Works out what releases demand and whether others meet it.
pub(crate) struct Judge<'c> {
    pub(crate) catalog: &'c Catalog,
    pub(crate) request: &'c Request,
    admitting: Vec<(&'c Rule, &'c [Contract])>,
    core_series: Vec<Series>,
    /// The API groups that some release of core is known to serve.
    core_groups: Vec<&'c str>,
}

impl<'c> Judge<'c> {
    pub(crate) fn new(catalog: &'c Catalog, request: &'c Request) -> Self {
        let core = catalog.get(&Id::core());
        let admitting = core.into_iter().flat_map(Entry::rules).filter_map(|rule| match rule.assertion() {
            Assertion::Admits(contracts) => Some((rule, contracts.as_slice())),
            _ => None,
        });
        let mut core_series: Vec<Series> =
            core.into_iter().flat_map(Entry::releases).map(|release| release.version().series()).collect();
        core_series.dedup();
        let mut served: Vec<&[Api]> = core.into_iter().flat_map(Entry::releases).filter_map(Release::serves).collect();
        served.dedup_by(|a, b| std::ptr::eq(*a, *b));
        let mut core_groups: Vec<&str> = served.into_iter().flatten().map(Api::group).collect();
        core_groups.sort_unstable();
        core_groups.dedup();
        Self { catalog, request, admitting: admitting.collect(), core_series, core_groups }
    }

    pub(crate) fn today(&self) -> Option<Date> {
        self.request.as_of.or(self.catalog.as_of())
    }

    /// What `latest` means: [`Entry::latest`], but for what a policy refuses.
    pub(crate) fn latest(&self, entry: &'c Entry) -> Option<&'c Version> {
        let latest = entry.latest()?.version();
        let like_it = entry.releases().iter().filter(|it| entry.is_usable(it)).map(Release::version);
        let allowed = like_it
            .filter(|it| it.is_pre_release() == latest.is_pre_release())
            .rfind(|it| !self.is_refused(entry, it, false));
        allowed.or(Some(latest))
    }

    /// The contracts that core admits at `version` besides its own, each with its rule.
    pub(crate) fn admitted(&self, version: &Version) -> impl Iterator<Item = (&'c Rule, &'c Contract)> {
        let rules = self.admitting.iter().filter(move |(rule, _)| rule.versions().contains(version));
        rules.flat_map(|&(rule, contracts)| contracts.iter().map(move |contract| (rule, contract)))
    }

    /// Everything that `candidates` demand, but for rules about a Kubernetes version that was not given.
    pub(crate) fn demands(&self, entry: &'c Entry, candidates: &[Candidate<'c>]) -> Vec<Made<'c>> {
        let those = |test: &dyn Fn(&Candidate<'c>) -> bool| positions(candidates, test);
        let mut made = Vec::new();
        if !entry.id().is_core() {
            let with_core = self.catalog.is_released_with_core(entry.id());
            let built_for = |candidate: &Candidate| match candidate.built_from.and_then(Release::built_against) {
                Some(core) => Some(core.series()),
                None => (with_core && candidate.stand_in.is_some()).then(|| candidate.version.series()),
            };
            let api_groups = |candidate: &Candidate<'c>| {
                candidate.registers().unwrap_or_default().chunk_by(|a, b| a.group() == b.group())
            };
            made.extend(grouped(candidates, Candidate::contract, Demand::Contract));
            made.extend(grouped(candidates, api_groups, Demand::Api));
            made.extend(grouped(candidates, built_for, Demand::BuiltFor));
        }

        let stated = || entry.rules().iter().filter_map(|rule| Some((rule, rule.relation()?)));
        for (rule, relation) in stated() {
            let applies = match relation.target() {
                Target::Kubernetes(cluster) => self.request.kubernetes(*cluster).next().is_some(),
                Target::Entry(id) => id != entry.id(),
                _ => true,
            };
            if applies && relation.verb() != Verb::Tested {
                made.push((Demand::Stated(rule, relation), those(&|it| rule.versions().contains(&it.version))));
            }
        }

        // An old release does not work with a core that its successor already fails on.
        let mut bounding: Vec<(&Version, &Rule, &Relation)> = stated()
            .filter(|(rule, relation)| {
                rule.level() > Level::Note && !entry.id().is_core() && ceiling(relation).is_some()
            })
            .filter_map(|(rule, relation)| {
                let covered = entry.releases().iter().map(Release::version).rfind(|it| rule.versions().contains(it))?;
                Some((covered, rule, relation))
            })
            .collect();
        bounding.sort_by_key(|&(newest, ..)| newest);
        if !bounding.is_empty() {
            let unbounded = those(&|it| !bounding.iter().any(|(_, rule, _)| rule.versions().contains(&it.version)));
            for (newest, rule, relation) in bounding {
                let older = unbounded.iter().copied().filter(|&index| candidates[index].version < *newest);
                made.push((Demand::Ceiling(rule, relation), older.collect()));
            }
        }

        self.unknown_ranges(entry, candidates, &mut made);
        self.workload_demands(entry, candidates, &mut made);
        made.push((Demand::Metadata, those(&|it| it.release.is_some_and(|release| !entry.has_metadata(release)))));
        for rule in entry.rules().iter().filter(|rule| *rule.assertion() == Assertion::Withdrawn) {
            made.push((Demand::Current(rule), those(&|it| rule.versions().contains(&it.version))));
        }
        made.push((Demand::Known, those(&|it| it.release.is_none() && it.version != Version::BUNDLED)));
        made.retain(|(_, by)| !by.is_empty());
        made
    }

    /// Core is expected to state its Kubernetes versions, and so is an add-on that does for some releases.
    fn unknown_ranges(&self, entry: &'c Entry, candidates: &[Candidate<'c>], made: &mut Vec<Made<'c>>) {
        for cluster in [Cluster::Management, Cluster::Workload] {
            let is_expected = entry.id().is_core() || (cluster == Cluster::Workload && entry.id().is_addon());
            if !is_expected || self.request.kubernetes(cluster).next().is_none() {
                continue;
            }
            let is_table =
                |demand: Demand| demand.rule().is_some_and(|it| it.kubernetes(Verb::Supports, cluster).is_some());
            let mut has_table = vec![false; candidates.len()];
            for &index in made.iter().filter(|(demand, _)| is_table(*demand)).flat_map(|(_, covered)| covered) {
                has_table[index] = true;
            }
            let unknown = (0..candidates.len()).filter(|&index| !has_table[index]);
            if entry.id().is_core() {
                made.push((Demand::KubernetesRange(cluster, None), unknown.collect()));
            } else if made.iter().any(|(demand, _)| is_table(*demand)) {
                made.extend(self.request.kubernetes(cluster).map(|given| {
                    let is_untested = |&index: &usize| tested_on(entry, &candidates[index].version, given).is_none();
                    (Demand::KubernetesRange(cluster, Some(given)), unknown.clone().filter(is_untested).collect())
                }));
            }
        }
    }

    /// How bad it is to pair a release at version `own` that makes `demand` with the target `other`.
    ///
    /// A fact that `other` lacks cannot be held against it; its own findings say that it is missing.
    pub(crate) fn breach(&self, demand: Demand, own: &Version, other: &Candidate) -> Option<Level> {
        match demand {
            Demand::Contract(contract) => {
                let admitted =
                    other.contract()? == contract || self.admitted(&other.version).any(|(_, it)| it == contract);
                (!admitted).then_some(Level::Error)
            }
            Demand::Api(registered) => {
                // What core serves is recorded for some groups only.
                let served = other
                    .serves()
                    .filter(|_| registered.first().is_some_and(|api| self.core_groups.contains(&api.group())))?;
                match registered.iter().rev().position(|api| served.contains(api)) {
                    Some(0) => None,
                    Some(_) => Some(Level::Warning),
                    None => Some(Level::Error),
                }
            }
            Demand::BuiltFor(built) => {
                (self.series_ahead(built, other.version.series()) > MAX_SERIES_AHEAD).then_some(Level::Warning)
            }
            Demand::Stated(rule, relation) => (!relation.accepts(own, &other.version)).then(|| rule.level()),
            Demand::Ceiling(rule, relation) => (!ceiling(relation)?.contains(&other.version)).then(|| rule.level()),
            Demand::Alone(_, rule, _) => Some(rule.level()),
            _ => None,
        }
    }

    /// Across majors the numbers say nothing, so the catalog's series are counted.
    pub(crate) fn series_ahead(&self, built: Series, core: Series) -> usize {
        if built.major() == core.major() {
            return built.minor().saturating_sub(core.minor()) as usize;
        }
        let up_to = |series| self.core_series.partition_point(|&known| known <= series);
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

pub(super) fn positions<'c>(candidates: &[Candidate<'c>], test: impl Fn(&Candidate<'c>) -> bool) -> Vec<usize> {
    (0..candidates.len()).filter(|&index| test(&candidates[index])).collect()
}

/// One demand for each distinct key among the candidates, in order of first appearance.
fn grouped<'c, K, I>(
    candidates: &[Candidate<'c>],
    keys: impl Fn(&Candidate<'c>) -> I,
    demand: impl Fn(K) -> Demand<'c>,
) -> Vec<Made<'c>>
where
    K: Copy + Eq + std::hash::Hash,
    I: IntoIterator<Item = K>,
{
    let mut made: Vec<Made> = Vec::new();
    let mut positions = HashMap::new();
    let mut previous = None;
    for (index, candidate) in candidates.iter().enumerate() {
        for key in keys(candidate) {
            // Neighbours nearly always agree, which saves the hashing.
            let position = match previous {
                Some((same, position)) if same == key => position,
                _ => *positions.entry(key).or_insert_with(|| {
                    made.push((demand(key), Vec::new()));
                    made.len() - 1
                }),
            };
            made[position].1.push(index);
            previous = Some((key, position));
        }
    }
    made
}
