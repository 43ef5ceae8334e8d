use std::collections::BTreeMap;

use capisce_resolver::{Api, DerivedFact, Entry, Fact, Release, Rule};
use serde::Serialize;

use super::finding::Level;

/// What the catalog holds about one entry.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Details {
    id: String,
    repository: Option<String>,
    /// Oldest first.
    releases: Vec<ReleaseDetails>,
    /// The rules that cover any of those releases.
    rules: Vec<RuleDetails>,
}

/// Null means unknown; an empty list is known to be empty.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
struct ReleaseDetails {
    /// With two numbers, a series whose patches are not known.
    version: String,
    date: Option<String>,
    contract: Option<String>,
    /// Why there is no contract.
    problem: Option<String>,
    built_against: Option<String>,
    registers: Option<Vec<String>>,
    serves: Option<Vec<String>>,
    crds: Option<Vec<Crd>>,
    digest: Option<String>,
    /// The tag at which the facts were read, if it is another one.
    inferred_from: Option<String>,
    /// The day on which it was last reviewed for advisories; null if nobody has looked.
    reviewed: Option<String>,
    /// The other facts that are known, by their keys in a catalog.
    derived: BTreeMap<&'static str, Derived>,
    /// For `version` and each other field that is known, where it comes from.
    origins: BTreeMap<&'static str, Origin>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Derived {
    values: Vec<String>,
    #[serde(flatten)]
    origin: Origin,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Crd {
    name: String,
    stores: String,
    lists: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Origin {
    layer: String,
    source: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct RuleDetails {
    id: String,
    level: Level,
    /// The range of releases that it covers.
    versions: String,
    /// The rule in words.
    message: String,
    /// How the source was read.
    evidence: Option<String>,
    /// What kind of source it is.
    basis: Option<String>,
    #[serde(flatten)]
    origin: Origin,
}

impl Details {
    pub(super) fn new(entry: &Entry, releases: &[&Release], rules: &[&Rule]) -> Self {
        Self {
            id: entry.id().to_string(),
            repository: entry.repository().map(str::to_owned),
            releases: releases.iter().map(|release| ReleaseDetails::new(entry, release)).collect(),
            rules: rules.iter().map(|rule| RuleDetails::new(entry, rule)).collect(),
        }
    }
}

impl ReleaseDetails {
    fn new(entry: &Entry, release: &Release) -> Self {
        let apis = |apis: &[Api]| apis.iter().map(ToString::to_string).collect();
        let crd = |crd: &capisce_resolver::Crd| Crd {
            name: crd.name().to_owned(),
            stores: crd.stores().to_owned(),
            lists: crd.lists().map(str::to_owned).collect(),
        };
        let known = [
            ("version", Fact::Tag, true),
            ("date", Fact::Date, release.date().is_some()),
            ("contract", Fact::Contract, release.contract().is_some() || release.problem().is_some()),
            ("builtAgainst", Fact::BuiltAgainst, release.built_against().is_some()),
            ("registers", Fact::Registers, release.registers().is_some()),
            ("serves", Fact::Serves, release.serves().is_some()),
            ("crds", Fact::Crds, release.crds().is_some()),
            ("digest", Fact::Digest, release.digest().is_some()),
        ];
        let origin =
            |fact| Origin { layer: release.origin(fact).layer().to_owned(), source: entry.source_of(release, fact) };
        let derived = |&fact: &DerivedFact| {
            let reading = entry.reading(release, fact)?;
            let origin =
                Origin { layer: reading.layer().to_owned(), source: reading.source(reading.observations().first()) };
            Some((
                fact.key(),
                Derived { values: reading.observations().iter().map(ToString::to_string).collect(), origin },
            ))
        };
        Self {
            derived: DerivedFact::ALL.iter().filter_map(derived).collect(),
            version: release.version().to_string(),
            reviewed: entry.reviewed(release.version()).map(|day| day.to_string()),
            date: release.date().map(|date| date.to_string()),
            contract: release.contract().map(ToString::to_string),
            problem: release.problem().map(str::to_owned),
            built_against: release.built_against().map(ToString::to_string),
            registers: release.registers().map(apis),
            serves: release.serves().map(apis),
            crds: release.crds().map(|crds| crds.iter().map(crd).collect()),
            digest: release.digest().map(str::to_owned),
            inferred_from: release.inferred_from().map(ToString::to_string),
            origins: known
                .into_iter()
                .filter(|(.., is_known)| *is_known)
                .map(|(field, fact, _)| (field, origin(fact)))
                .collect(),
        }
    }
}

impl RuleDetails {
    fn new(entry: &Entry, rule: &Rule) -> Self {
        Self {
            id: entry.rule_id(rule),
            level: rule.level().into(),
            versions: rule.versions().to_string(),
            message: rule.to_string(),
            evidence: rule.evidence().map(str::to_owned),
            basis: rule.basis().map(str::to_owned),
            origin: Origin { layer: rule.origin().layer().to_owned(), source: entry.source_of_rule(rule) },
        }
    }
}
