//! Which releases fail a demand.

use std::cell::OnceCell;

use super::demand::ceiling;
use super::{Candidate, Candidates, Demand, Values};
use crate::model::section::Section;
use crate::{
    Api, Assertion, Catalog, Cluster, Contract, Date, Entry, Id, Level, Release, Request, Rule, Series, Target, Verb,
    Version,
};

/// How many series newer than the chosen core a provider may be built against. No set that is known to
/// work exceeds this.
const MAX_SERIES_AHEAD: usize = 3;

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
    /// Whether the request has a Kubernetes version, by [`Cluster`].
    given: [bool; 2],
    core_series: OnceCell<Vec<Series>>,
}

impl<'c> Judge<'c> {
    pub(crate) fn new(catalog: &'c Catalog, request: &'c Request) -> Self {
        let core = catalog.get(&Id::core());
        let admitting =
            core.into_iter().flat_map(|it| it.section(Section::Rest)).filter_map(|rule| match rule.assertion() {
                Assertion::Admits(contracts) => Some((rule, contracts.as_slice())),
                _ => None,
            });
        let given = [Cluster::Management, Cluster::Workload].map(|it| request.kubernetes(it).next().is_some());
        Self { catalog, request, core, given, admitting: admitting.collect(), core_series: OnceCell::new() }
    }

    pub(crate) fn is_given(&self, cluster: Cluster) -> bool {
        self.given[cluster as usize]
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
                    admitting.fold(differing, |left, (rule, _)| left.without(&others.within(rule.versions())));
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
                    Some(range) => others.within(range),
                    None => others.within_set(&pubgrub::Ranges::singleton(own.clone())),
                };
                Breaches::at(rule.level(), if relation.verb() == Verb::Conflicts { inside } else { outside(&inside) })
            }
            Demand::Ceiling(rule, relation) => Breaches::at(
                rule.level(),
                ceiling(relation).map(|it| outside(&others.within_set(&it))).unwrap_or_default(),
            ),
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
