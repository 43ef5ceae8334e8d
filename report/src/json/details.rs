//! An entry's releases and rules in JSON, as `show` prints them.

use std::collections::BTreeMap;

use capisce_resolver::{Api, DerivedFact, Entry, Fact, Release, Rule};
use serde::{Deserialize, Serialize};

use super::finding::Level;

/// What the catalog holds about one entry.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Details {
    pub id: String,
    pub repository: Option<String>,
    /// Oldest first.
    #[serde(default)]
    pub releases: Vec<ReleaseDetails>,
    /// The rules that cover any of those releases.
    #[serde(default)]
    pub rules: Vec<RuleDetails>,
}

/// Null means unknown; an empty list is known to be empty.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ReleaseDetails {
    /// With two numbers, a series whose patches are not known.
    pub version: String,
    pub date: Option<String>,
    pub contract: Option<String>,
    /// Why there is no contract.
    pub problem: Option<String>,
    pub built_against: Option<String>,
    pub registers: Option<Vec<String>>,
    pub serves: Option<Vec<String>>,
    pub crds: Option<Vec<Crd>>,
    pub digest: Option<String>,
    /// The tag at which the facts were read, if it is another one.
    pub inferred_from: Option<String>,
    /// The day on which it was last reviewed for advisories; null if nobody has looked.
    pub reviewed: Option<String>,
    /// The other facts that are known, by their keys in a catalog.
    #[serde(default)]
    pub derived: BTreeMap<String, Derived>,
    /// For `version` and each other field that is known, where it comes from.
    #[serde(default)]
    pub origins: BTreeMap<String, Origin>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Derived {
    #[serde(default)]
    pub values: Vec<String>,
    #[serde(flatten)]
    pub origin: Origin,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Crd {
    pub name: String,
    pub stores: String,
    #[serde(default)]
    pub lists: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Origin {
    pub layer: String,
    pub source: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RuleDetails {
    pub id: String,
    pub level: Level,
    /// The range of releases that it covers.
    pub versions: String,
    /// The rule in words.
    pub message: String,
    /// How the source was read.
    pub evidence: Option<String>,
    /// What kind of source it is.
    pub basis: Option<String>,
    #[serde(flatten)]
    pub origin: Origin,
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
        let api_names = |apis: &[Api]| apis.iter().map(ToString::to_string).collect();
        Self {
            version: release.version().to_string(),
            date: release.date().map(|date| date.to_string()),
            contract: release.contract().map(ToString::to_string),
            problem: release.problem().map(str::to_owned),
            built_against: release.built_against().map(ToString::to_string),
            registers: release.registers().map(api_names),
            serves: release.serves().map(api_names),
            crds: release.crds().map(|crds| crds.iter().map(Crd::new).collect()),
            digest: release.digest().map(str::to_owned),
            inferred_from: release.inferred_from().map(ToString::to_string),
            reviewed: entry.reviewed(release.version()).map(|day| day.to_string()),
            derived: derived_facts(entry, release),
            origins: origins(entry, release),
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

impl Crd {
    fn new(crd: &capisce_resolver::Crd) -> Self {
        Self {
            name: crd.name().to_owned(),
            stores: crd.stores().to_owned(),
            lists: crd.lists().map(str::to_owned).collect(),
        }
    }
}

fn derived_facts(entry: &Entry, release: &Release) -> BTreeMap<String, Derived> {
    let mut facts = BTreeMap::new();
    for &fact in DerivedFact::ALL {
        let Some(reading) = entry.reading(release, fact) else { continue };
        let observations = reading.observations();
        let values = observations.iter().map(ToString::to_string).collect();
        let origin = Origin { layer: reading.layer().to_owned(), source: reading.source(observations.first()) };
        facts.insert(fact.key().to_owned(), Derived { values, origin });
    }
    facts
}

fn origins(entry: &Entry, release: &Release) -> BTreeMap<String, Origin> {
    let fields = [
        ("version", Fact::Tag, true),
        ("date", Fact::Date, release.date().is_some()),
        ("contract", Fact::Contract, release.contract().is_some() || release.problem().is_some()),
        ("builtAgainst", Fact::BuiltAgainst, release.built_against().is_some()),
        ("registers", Fact::Registers, release.registers().is_some()),
        ("serves", Fact::Serves, release.serves().is_some()),
        ("crds", Fact::Crds, release.crds().is_some()),
        ("digest", Fact::Digest, release.digest().is_some()),
    ];
    let mut origins = BTreeMap::new();
    for (field, fact, is_known) in fields {
        if is_known {
            let layer = release.origin(fact).layer().to_owned();
            origins.insert(field.to_owned(), Origin { layer, source: entry.source_of(release, fact) });
        }
    }
    origins
}
