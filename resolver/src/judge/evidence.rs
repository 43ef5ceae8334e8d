//! How much speaks for the pairing of a provider with core.

use std::fmt;

use super::{Judge, Member};
use crate::{
    Catalog, DerivedFact, Entry, Fact, Id, Observation, Reading, Relation, Release, Rule, Series, Target, Verb,
    VersionRange,
};

/// How much speaks for a pairing, from least to most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum EvidenceLevel {
    /// Only the contract.
    None,
    /// The provider was built against a core within three minors.
    Near,
    /// Its end-to-end suite, its maintainers' table or a distribution pairs this series with this minor of core.
    Tested,
}

impl EvidenceLevel {
    /// `none`, `near` or `tested`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Near => "near",
            Self::Tested => "tested",
        }
    }
}

impl fmt::Display for EvidenceLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// What speaks for the pairing of a provider with the core of its set.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence {
    /// How much.
    pub level: EvidenceLevel,
    /// The test, the table, the `go.mod` or the contract.
    pub source: String,
    /// The Kubernetes minor of the workload clusters in the test, if that is known.
    pub kubernetes: Option<String>,
    /// The Kubernetes minor of the management cluster in the test, if that is known.
    pub management_kubernetes: Option<String>,
}

impl Evidence {
    pub(crate) fn new<'c>(judge: &Judge<'c>, member: &Member<'c>, core: Series) -> Self {
        let series = member.version().series();
        let tests = TestedPairings::of(judge.catalog, member.entry, Some(series));
        let untested = |level, source: String| Self { level, source, kubernetes: None, management_kubernetes: None };
        // The release's own suite says most, and then that of the newest patch.
        let is_own =
            |test: &&Test| matches!(test.by, Tester::Suite(release, _) if release.version() == member.version());
        let Some(test) = tests.pairing(series, core).find(is_own).or_else(|| tests.pairing(series, core).next()) else {
            let candidate = &member.candidate;
            return if judge.is_built_near(member, core) {
                untested(EvidenceLevel::Near, member.source_of_build().as_str().to_owned())
            } else {
                untested(
                    EvidenceLevel::None,
                    member.source(candidate.contract_from, Fact::Contract).as_str().to_owned(),
                )
            };
        };
        let minor = |fact| {
            let (entry, release) = match test.by {
                Tester::Suite(release, _) => (member.entry, release),
                Tester::Distribution(entry, release, ..) => (entry, release),
                Tester::Table(_) => return None,
            };
            Some(entry.reading(release, fact)?.observations().first()?.to_string())
        };
        Self {
            kubernetes: minor(DerivedFact::TestedKubernetes),
            management_kubernetes: minor(DerivedFact::TestedManagementKubernetes),
            ..untested(EvidenceLevel::Tested, test.source(member.entry))
        }
    }
}

/// Who pairs a series with core.
#[derive(Clone, Copy)]
enum Tester<'c> {
    Suite(&'c Release, Reading<'c>),
    Table(&'c Rule),
    Distribution(&'c Entry, &'c Release, Reading<'c>, &'c Observation),
}

/// One pairing of a series of the provider with core.
pub(crate) struct Test<'c> {
    series: Series,
    cores: Cores<'c>,
    by: Tester<'c>,
}

enum Cores<'c> {
    One(Series),
    Within(&'c VersionRange),
}

impl Test<'_> {
    pub(crate) fn source(&self, entry: &Entry) -> String {
        match self.by {
            Tester::Suite(_, reading) => reading.source(reading.observations().first()),
            Tester::Table(rule) => entry.source_of_rule(rule),
            Tester::Distribution(_, _, reading, pin) => reading.source(Some(pin)),
        }
    }

    /// The reason in a cell of a matrix.
    pub(crate) fn reason(&self) -> String {
        match self.by {
            Tester::Suite(..) => "its end-to-end suite runs on this core".to_owned(),
            Tester::Table(_) => "its maintainers test this series on this core".to_owned(),
            Tester::Distribution(entry, ..) => format!("{} ships this pairing", entry.id()),
        }
    }
}

/// The pairings of one provider with core that someone tests: its suite's, its maintainers', then the distributions'.
pub(crate) struct TestedPairings<'c>(Vec<Test<'c>>);

impl<'c> TestedPairings<'c> {
    /// Those of one series, or of all.
    pub(crate) fn of(catalog: &'c Catalog, entry: &'c Entry, only: Option<Series>) -> Self {
        let mut pairings = Self(Vec::new());
        pairings.add_the_providers_own(entry, only);
        for distribution in catalog.distributions() {
            pairings.add_those_shipped_by(distribution, entry.id(), only);
        }
        pairings
    }

    fn add_the_providers_own(&mut self, entry: &'c Entry, only: Option<Series>) {
        let releases = only.map_or(entry.releases(), |series| entry.releases_in(series));
        let read_tested_cores = entry.reader(DerivedFact::TestedCore);
        let is_a_test_on_core =
            |relation: &Relation| relation.verb() == Verb::Tested && *relation.target() == Target::Entry(Id::core());
        let tables: Vec<_> = entry.relations().filter(|(_, relation)| is_a_test_on_core(relation)).collect();
        for patches in releases.chunk_by(|a, b| a.version().series() == b.version().series()) {
            let series = patches[0].version().series();
            // A series may move to another core before its first stable release.
            let has_stable = patches.iter().any(|release| !release.version().is_pre_release());
            for release in patches.iter().rev() {
                if has_stable && release.version().is_pre_release() {
                    continue;
                }
                let Some(reading) = read_tested_cores(release.version(), Some(release)) else { continue };
                for core in reading.observations().iter().filter_map(|core| core.value().parse().ok()) {
                    self.0.push(Test { series, cores: Cores::One(core), by: Tester::Suite(release, reading) });
                }
            }
            for (rule, table) in &tables {
                if patches.iter().any(|release| rule.versions().contains(release.version())) {
                    let cores = table.range().map_or(Cores::One(series), Cores::Within);
                    self.0.push(Test { series, cores, by: Tester::Table(rule) });
                }
            }
        }
    }

    fn add_those_shipped_by(&mut self, distribution: &'c Entry, provider: &Id, only: Option<Series>) {
        let read_pins = distribution.reader(DerivedFact::Pins);
        for release in distribution.releases().iter().rev().filter(|release| !release.version().is_pre_release()) {
            let Some(pins) = read_pins(release.version(), Some(release)) else { continue };
            let Some((pin, series)) = pinned(pins, provider) else { continue };
            if only.is_some_and(|only| only != series) {
                continue;
            }
            if let Some((_, core)) = pinned(pins, &Id::core()) {
                let by = Tester::Distribution(distribution, release, pins, pin);
                self.0.push(Test { series, cores: Cores::One(core), by });
            }
        }
    }

    pub(crate) fn pairing(&self, series: Series, core: Series) -> impl Iterator<Item = &Test<'c>> {
        self.0.iter().filter(move |test| {
            test.series == series
                && match test.cores {
                    Cores::One(tested) => tested == core,
                    Cores::Within(range) => range.overlaps(core),
                }
        })
    }

    pub(crate) fn has(&self, series: Series, core: Series) -> bool {
        self.pairing(series, core).next().is_some()
    }
}

/// The pin of `id` among `pins`, each of which reads `ID:VERSION`, and its series.
fn pinned<'c>(pins: Reading<'c>, id: &Id) -> Option<(&'c Observation, Series)> {
    let id = id.as_str();
    // The colon's place rules out most pins before any text is compared.
    let is_of_id =
        |pin: &&Observation| pin.value().as_bytes().get(id.len()) == Some(&b':') && pin.value().starts_with(id);
    let pin = pins.observations().iter().find(is_of_id)?;
    let version = &pin.value()[id.len() + 1..];
    let (second_dot, _) = version.match_indices('.').nth(1)?;
    Some((pin, version[..second_dot].parse().ok()?))
}
