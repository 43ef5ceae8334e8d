use std::collections::BTreeMap;

use capisce_resolver::{Api, Entry, Fact, Release, Rule};
use serde::Serialize;

use super::Level;

/// What the catalog holds about one entry.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Details {
    id: String,
    repository: Option<String>,
    /// Oldest first.
    pub(crate) releases: Vec<ReleaseDetails>,
    /// The rules that cover any of those releases.
    pub(crate) rules: Vec<RuleDetails>,
}

/// Null means unknown; an empty list is known to be empty.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReleaseDetails {
    /// With two numbers, a series whose patches are not known.
    pub(crate) version: String,
    pub(crate) date: Option<String>,
    pub(crate) contract: Option<String>,
    /// Why there is no contract.
    pub(crate) problem: Option<String>,
    pub(crate) built_against: Option<String>,
    pub(crate) registers: Option<Vec<String>>,
    pub(crate) serves: Option<Vec<String>>,
    pub(crate) crds: Option<Vec<Crd>>,
    pub(crate) digest: Option<String>,
    /// The tag at which the facts were read, if it is another one.
    pub(crate) inferred_from: Option<String>,
    /// For `version` and each other field that is known, where it comes from.
    pub(crate) origins: BTreeMap<&'static str, Origin>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Crd {
    pub(crate) name: String,
    pub(crate) stores: String,
    pub(crate) lists: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Origin {
    pub(crate) layer: String,
    pub(crate) source: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct RuleDetails {
    pub(crate) id: String,
    level: Level,
    /// The range of releases that it covers.
    versions: String,
    /// The rule in words.
    pub(crate) message: String,
    /// How the source was read.
    pub(crate) evidence: Option<String>,
    /// What kind of source it is.
    basis: Option<String>,
    #[serde(flatten)]
    pub(crate) origin: Origin,
}

impl Details {
    pub(crate) fn new(entry: &Entry, releases: &[&Release], with_every_rule: bool) -> Self {
        let is_shown = |rule: &&Rule| {
            with_every_rule || releases.iter().any(|release| rule.versions().contains(release.version()))
        };
        Self {
            id: entry.id().to_string(),
            repository: entry.repository().map(str::to_owned),
            releases: releases.iter().map(|release| ReleaseDetails::new(entry, release)).collect(),
            rules: entry.rules().iter().filter(is_shown).map(|rule| RuleDetails::new(entry, rule)).collect(),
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
        Self {
            version: release.version().to_string(),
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

    pub(crate) fn level(&self) -> capisce_resolver::Level {
        match self.level {
            Level::Error => capisce_resolver::Level::Error,
            Level::Warning => capisce_resolver::Level::Warning,
            Level::Note => capisce_resolver::Level::Note,
        }
    }
}
