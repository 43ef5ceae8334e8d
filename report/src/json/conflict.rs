use capisce_resolver::{self as resolver, Request};
use serde::Serialize;
use serde_json::{Map, Value};

use super::finding::{Level, texts};
use crate::{Invocation, with_flags};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct Fix {
    summary: String,
    /// The arguments for `capisce`, unquoted.
    args: Vec<String>,
    /// The same as a request file, which the same command or route takes as it is.
    request: Map<String, Value>,
    has_warnings: bool,
    /// If a running cluster cannot take the fix at once, the number of steps. `args` and `request` are then for `upgrade`.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<usize>,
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
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Cause {
    summary: String,
    sentences: Vec<String>,
    /// No choice among `candidates` makes all of these true.
    statements: Vec<Statement>,
    /// For each provider in the statements, the releases that could be chosen at all.
    candidates: Vec<Releases>,
}

/// "If the set has one of `when`, or `when` is null, then it has one of `then`."
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
struct Statement {
    /// A rule's code, or `requested`, `core`, `opted-out`, `not-given`, `default`, `follows-core` or `only-if-required`.
    kind: &'static str,
    level: Level,
    when: Option<Releases>,
    /// If this is empty and there is no `sameVersionAs`, the releases in `when` are ruled out.
    then: Vec<Releases>,
    /// In place of `then`: this provider is absent or at the same version.
    #[serde(skip_serializing_if = "Option::is_none")]
    same_version_as: Option<String>,
    /// The contract that the releases have.
    #[serde(skip_serializing_if = "Option::is_none")]
    contract: Option<String>,
    /// The versions of one API group that the releases register.
    #[serde(skip_serializing_if = "Option::is_none")]
    apis: Option<Vec<String>>,
    /// The Kubernetes version that rules the releases out.
    #[serde(skip_serializing_if = "Option::is_none")]
    kubernetes: Option<Kubernetes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
    sources: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
struct Releases {
    id: String,
    versions: Vec<String>,
    /// Whether leaving the provider out counts as well.
    or_absent: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Kubernetes {
    /// `kubernetes-management` or `kubernetes-workload`.
    id: &'static str,
    version: String,
}

impl From<&resolver::Cause> for Cause {
    fn from(cause: &resolver::Cause) -> Self {
        Self {
            summary: with_flags(cause.headline_sentence()).to_string(),
            sentences: texts(cause.sentences()),
            statements: cause.statements().iter().map(Statement::from).collect(),
            candidates: cause.candidates().iter().map(Releases::from).collect(),
        }
    }
}

impl From<&resolver::Statement> for Statement {
    fn from(statement: &resolver::Statement) -> Self {
        Self {
            kind: statement.kind().as_str(),
            level: statement.level().into(),
            when: statement.when().map(Releases::from),
            then: statement.then().iter().map(Releases::from).collect(),
            same_version_as: statement.same_version_as().map(ToString::to_string),
            contract: statement.contract().map(ToString::to_string),
            apis: (!statement.apis().is_empty()).then(|| statement.apis().iter().map(ToString::to_string).collect()),
            kubernetes: statement
                .kubernetes()
                .map(|(cluster, version)| Kubernetes { id: cluster.label(), version: version.to_string() }),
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
