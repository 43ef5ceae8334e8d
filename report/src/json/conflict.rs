//! A conflict's fixes and derivation in JSON.

use capisce_resolver::{self as resolver, Request};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::finding::{Level, texts};
use crate::Invocation;
use crate::invocation::text_with_flags;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Fix {
    pub summary: String,
    /// The arguments for `capisce`, unquoted.
    #[serde(default)]
    pub args: Vec<String>,
    /// The same as a request file, which the same command or route takes as it is.
    #[serde(default)]
    pub request: Map<String, Value>,
    pub has_warnings: bool,
    /// If a running cluster cannot take the fix at once, the number of steps. `args` and `request` are then for `upgrade`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<usize>,
}

impl Fix {
    pub(super) fn new(summary: &str, invocation: &Invocation, request: &Request, has_warnings: bool) -> Self {
        Self {
            summary: summary.to_owned(),
            args: invocation.arguments(request),
            request: invocation.keys(request),
            has_warnings,
            steps: None,
        }
    }

    pub(super) fn of(fix: &resolver::Fix, invocation: &Invocation) -> Self {
        let plain = Self::new(fix.summary(), &invocation.for_fix(fix), fix.request(), fix.has_warnings());
        Self { steps: fix.steps(), ..plain }
    }
}

/// One reason that is enough, by itself, for the conflict.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Cause {
    pub summary: String,
    #[serde(default)]
    pub sentences: Vec<String>,
    /// No choice among `candidates` makes all of these true.
    #[serde(default)]
    pub statements: Vec<Statement>,
    /// For each provider in the statements, the releases that could be chosen at all.
    #[serde(default)]
    pub candidates: Vec<Releases>,
}

/// "If the set has one of `when`, or `when` is null, then it has one of `then`."
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Statement {
    /// A rule's code, or `requested`, `core`, `opted-out`, `not-given`, `default`, `follows-core` or `only-if-required`.
    pub kind: String,
    pub level: Level,
    pub when: Option<Releases>,
    /// If this is empty and there is no `sameVersionAs`, the releases in `when` are ruled out.
    #[serde(default)]
    pub then: Vec<Releases>,
    /// In place of `then`: this provider is absent or at the same version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub same_version_as: Option<String>,
    /// The contract that the releases have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contract: Option<String>,
    /// The versions of one API group that the releases register.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub apis: Option<Vec<String>>,
    /// The Kubernetes version that rules the releases out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kubernetes: Option<Kubernetes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    #[serde(default)]
    pub sources: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Releases {
    pub id: String,
    #[serde(default)]
    pub versions: Vec<String>,
    /// Whether leaving the provider out counts as well.
    pub or_absent: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Kubernetes {
    /// `kubernetes-management` or `kubernetes-workload`.
    pub id: String,
    pub version: String,
}

impl From<&resolver::Cause> for Cause {
    fn from(cause: &resolver::Cause) -> Self {
        Self {
            summary: text_with_flags(cause.headline_sentence()),
            sentences: texts(cause.sentences()),
            statements: cause.statements().iter().map(Statement::from).collect(),
            candidates: cause.candidates().iter().map(Releases::from).collect(),
        }
    }
}

impl From<&resolver::Statement> for Statement {
    fn from(statement: &resolver::Statement) -> Self {
        Self {
            kind: statement.kind().as_str().to_owned(),
            level: statement.level().into(),
            when: statement.when().map(Releases::from),
            then: statement.then().iter().map(Releases::from).collect(),
            same_version_as: statement.same_version_as().map(ToString::to_string),
            contract: statement.contract().map(ToString::to_string),
            apis: (!statement.apis().is_empty()).then(|| statement.apis().iter().map(ToString::to_string).collect()),
            kubernetes: statement
                .kubernetes()
                .map(|(cluster, version)| Kubernetes { id: cluster.label().to_owned(), version: version.to_string() }),
            rule: statement.rule().map(str::to_owned),
            sources: statement.sources().to_vec(),
        }
    }
}

impl From<&resolver::Releases> for Releases {
    fn from(releases: &resolver::Releases) -> Self {
        Self {
            id: releases.id().to_string(),
            versions: releases.versions().iter().map(ToString::to_string).collect(),
            or_absent: releases.or_absent(),
        }
    }
}
