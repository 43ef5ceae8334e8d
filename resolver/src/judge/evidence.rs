//! How much speaks for the pairing of a provider with core.

use std::fmt;

use super::{Judge, Member};
use crate::{
    Catalog, DerivedFact, Entry, Fact, Id, Observation, Reading, Release, Rule, Series, Target, Verb, VersionRange,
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
        let (series, tests) = (
            member.version().series(),
            TestedPairings::of(judge.catalog, member.entry, Some(member.version().series())),
        );
        let untested = |level, source: String| Self { level, source, kubernetes: None, management_kubernetes: None };
        // The release's own suite says most, and then that of the newest patch.
        let is_own = |it: &&Test| matches!(it.by, By::Suite(release, _) if release.version() == member.version());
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
                By::Suite(release, _) => (member.entry, release),
                By::Distribution(entry, release, ..) => (entry, release),
                By::Table(_) => return None,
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
enum By<'c> {
    Suite(&'c Release, Reading<'c>),
    Table(&'c Rule),
    Distribution(&'c Entry, &'c Release, Reading<'c>, &'c Observation),
}

/// One pairing of a series of the provider with core.
pub(crate) struct Test<'c> {
    series: Series,
    cores: Cores<'c>,
    by: By<'c>,
}

enum Cores<'c> {
    One(Series),
    Within(&'c VersionRange),
}

impl Test<'_> {
    pub(crate) fn source(&self, entry: &Entry) -> String {
        match self.by {
            By::Suite(_, reading) => reading.source(reading.observations().first()),
            By::Table(rule) => entry.source_of_rule(rule),
            By::Distribution(_, _, reading, pin) => reading.source(Some(pin)),
        }
    }

    /// The reason in a cell of a matrix.
    pub(crate) fn reason(&self) -> String {
        match self.by {
            By::Suite(..) => "its end-to-end suite runs on this core".to_owned(),
            By::Table(_) => "its maintainers test this series on this core".to_owned(),
            By::Distribution(entry, ..) => format!("{} ships this pairing", entry.id()),
        }
    }
}

/// The pairings of one provider with core that someone tests: its suite's, its maintainers', then the distributions'.
pub(crate) struct TestedPairings<'c>(Vec<Test<'c>>);

impl<'c> TestedPairings<'c> {
    /// Those of one series, or of all.
    pub(crate) fn of(catalog: &'c Catalog, entry: &'c Entry, only: Option<Series>) -> Self {
        let releases = only.map_or(entry.releases(), |series| entry.releases_in(series));
        let (mut all, read) = (Vec::new(), entry.reader(DerivedFact::TestedCore));
        let tables: Vec<_> = entry
            .relations()
            .filter(|(_, it)| it.verb() == Verb::Tested && *it.target() == Target::Entry(Id::core()))
            .collect();
        for patches in releases.chunk_by(|a, b| a.version().series() == b.version().series()) {
            let series = patches[0].version().series();
            // A series may move to another core before its first stable release.
            let has_stable = patches.iter().any(|it| !it.version().is_pre_release());
            for release in patches.iter().rev().filter(|it| it.version().is_pre_release() != has_stable) {
                let Some(reading) = read(release.version(), Some(release)) else { continue };
                let cores = reading.observations().iter().filter_map(|it| it.value().parse().ok());
                all.extend(cores.map(|core| Test { series, cores: Cores::One(core), by: By::Suite(release, reading) }));
            }
            for (rule, table) in &tables {
                if patches.iter().any(|it| rule.versions().contains(it.version())) {
                    let cores = table.range().map_or(Cores::One(series), Cores::Within);
                    all.push(Test { series, cores, by: By::Table(rule) });
                }
            }
        }
        for distribution in catalog.distributions() {
            let read = distribution.reader(DerivedFact::Pins);
            for release in distribution.releases().iter().rev().filter(|it| !it.version().is_pre_release()) {
                let Some(pins) = read(release.version(), Some(release)) else { continue };
                let Some((pin, series)) = pinned(pins, entry.id()).filter(|it| only.is_none_or(|only| only == it.1))
                else {
                    continue;
                };
                let by = By::Distribution(distribution, release, pins, pin);
                all.extend(pinned(pins, &Id::core()).map(|(_, core)| Test { series, cores: Cores::One(core), by }));
            }
        }
        Self(all)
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

fn pinned<'c>(pins: Reading<'c>, id: &Id) -> Option<(&'c Observation, Series)> {
    let id = id.as_str();
    let pin = pins
        .observations()
        .iter()
        .find(|it| it.value().as_bytes().get(id.len()) == Some(&b':') && it.value().starts_with(id))?;
    let version = &pin.value()[id.len() + 1..];
    Some((pin, version[..version.match_indices('.').nth(1)?.0].parse().ok()?))
}
