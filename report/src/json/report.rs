use capisce_registry::{Configured, Diagnostic};
use capisce_repository::{Outcome, Standing};
use capisce_resolver::{
    self as resolver, Against, Catalog, Conflict, Entry, Id, Plan, Release, Rule, Solution, WhyNot,
};
use serde::Serialize;

use super::advisory::Advisory;
use super::conflict::{Cause, Fix};
use super::details::Details;
use super::finding::{Finding, Level, texts};
use super::member::{Addon, Provider};
use super::repository::{ManagementCluster, Unread};
use super::status::Status;
use super::{matrix, plan, transfer};
use crate::export::helm_chart_proxy::addon_resources;
use crate::{ExportError, Init, Instructions, Invocation, Supply, with_flags};

/// The one object that a command prints. Later releases may add fields, codes and kinds.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Always 1.
    schema_version: u32,
    pub(super) status: Status,
    /// The set, in install order. Empty when `resolve` finds none. For `list` and `show`, the latest releases.
    providers: Vec<Provider>,
    /// The add-ons for the workload cluster. Empty unless the request or a rule speaks of add-ons. For `list`, all.
    addons: Vec<Addon>,
    /// Errors, then warnings, then notes.
    pub(super) findings: Vec<Finding>,
    /// On a conflict, which parts of the request clash.
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<String>,
    /// On a conflict and for `why-not`, one sentence each.
    explanation: Vec<String>,
    /// Up to three changes to the request, each of which has been solved and works.
    fixes: Vec<Fix>,
    /// On a conflict, the explanation as data.
    #[serde(skip_serializing_if = "Option::is_none")]
    derivation: Option<Vec<Cause>>,
    /// For `upgrade`, the steps in order; `providers` is then the set after the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<plan::Step>>,
    /// For a path, the management clusters that it declares, sorted by name. The set and the findings are in each.
    #[serde(skip_serializing_if = "Option::is_none")]
    clusters: Option<Vec<ManagementCluster>>,
    /// For a path, what looks like Cluster API and could not be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    unread: Option<Vec<Unread>>,
    /// For a path, what was passed over because nothing applies it.
    #[serde(skip_serializing_if = "Option::is_none")]
    unused: Option<Vec<Unread>>,
    /// For `upgrade` and `resolve` of a path, what `--write` changes, as a unified diff.
    #[serde(skip_serializing_if = "Option::is_none")]
    diff: Option<String>,
    /// Why `--write` would refuse.
    #[serde(skip_serializing_if = "Option::is_none")]
    unwritable: Option<String>,
    /// How to install the set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) clusterctl: Option<Clusterctl>,
    /// For a set with add-ons, the YAML resources that have addon-helm install them. Its comments say what is left to do.
    #[serde(skip_serializing_if = "Option::is_none")]
    helm_chart_proxy: Option<String>,
    /// For `/v1/read`, the versions and options in the body, as a request file.
    #[serde(skip_serializing_if = "Option::is_none")]
    request: Option<serde_json::Map<String, serde_json::Value>>,
    /// For `list`, the ids of the catalog's entries that are not providers.
    #[serde(skip_serializing_if = "Option::is_none")]
    others: Option<Vec<String>>,
    /// For `show`, the entry.
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<Details>,
    /// For `advisories` and `show`, those that were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    advisories: Option<Vec<Advisory>>,
    /// For `matrix`, the table.
    #[serde(skip_serializing_if = "Option::is_none")]
    matrix: Option<matrix::Matrix>,
    /// For `source` and `update`, the sources concerned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sources: Option<Vec<transfer::Source>>,
    /// For `publish` and `catalog push`, the artifact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) published: Option<transfer::Published>,
    /// For `pull`, what is in the mirror.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pulled: Option<transfer::Pulled>,
    /// Null if the command has not read a catalog.
    catalog: Option<CatalogIdentity>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct Clusterctl {
    /// The version of clusterctl to run.
    version: String,
    /// The version of cert-manager that it installs; null if that is not known.
    cert_manager: Option<String>,
    /// The version of the Cluster API Operator to use in its place; null if none is known to work.
    operator: Option<String>,
    /// A line for a POSIX shell.
    command: String,
    /// What the file after `--config` must hold; null if the command needs none.
    config: Option<String>,
    /// Why the command would not find the set.
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
struct CatalogIdentity {
    /// The day up to which it knows of releases.
    as_of: Option<String>,
    digest: Option<String>,
}

impl Report {
    fn new(status: Status, catalog: Option<&Catalog>) -> Self {
        let identity = |it: &Catalog| CatalogIdentity {
            as_of: it.as_of().map(|date| date.to_string()),
            digest: it.digest().map(str::to_owned),
        };
        Self { schema_version: 1, status, catalog: catalog.map(identity), ..Self::default() }
    }

    /// With the status of the worst finding; `on_error` is that of an error.
    pub(super) fn of_findings(findings: Vec<Finding>, on_error: Status, catalog: Option<&Catalog>) -> Self {
        let status = match findings.iter().map(|finding| finding.level).min() {
            Some(Level::Error) => on_error,
            Some(Level::Warning) => Status::Warning,
            Some(Level::Note) | None => Status::Ok,
        };
        Self { findings, ..Self::new(status, catalog) }
    }

    /// How the command went.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The report as `-o json` prints it.
    #[expect(clippy::missing_panics_doc, reason = "no report can cause it")]
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key of a report is a string") + "\n"
    }

    /// The report as `-o yaml` prints it.
    pub fn to_yaml(&self) -> String {
        crate::text::yaml(self)
    }

    /// A set from `resolve` or `check`.
    pub fn solution<'a>(solution: &Solution, supply: impl Into<Supply<'a>>) -> Self {
        let supply = supply.into();
        let clusterctl = |init: Init| Clusterctl {
            version: init.clusterctl.version().to_string(),
            cert_manager: init.cert_manager.map(|it| it.to_string()),
            operator: init.clusterctl.operator_version().map(ToString::to_string),
            command: init.words.join(" "),
            config: init.config,
            obstacle: init.obstacle.map(|it| it.cause),
        };
        Self {
            providers: solution.providers().iter().filter_map(Provider::chosen).collect(),
            addons: solution.addons().iter().map(Addon::from).collect(),
            findings: solution.findings().iter().map(Finding::from).collect(),
            clusterctl: Init::new(solution, supply).map(clusterctl),
            helm_chart_proxy: addon_resources(solution, supply).ok().map(|it| it.text).filter(|it| !it.is_empty()),
            ..Self::new(if solution.has_warnings() { Status::Warning } else { Status::Ok }, Some(supply.catalog))
        }
    }

    /// An upgrade, with the [`instructions`](crate::instructions) for its steps.
    pub fn plan(plan: &Plan, steps: &[Instructions], catalog: &Catalog) -> Self {
        let end = Self::solution(plan.end(), catalog);
        let status = if plan.has_errors() { Status::Conflict } else { end.status };
        Self {
            status,
            steps: Some(steps.iter().map(plan::Step::from).collect()),
            clusterctl: None,
            helm_chart_proxy: None,
            ..end
        }
    }

    /// A request as it was read, without an answer.
    pub fn request(request: &resolver::Request, invocation: &Invocation, catalog: &Catalog) -> Self {
        Self { request: Some(invocation.keys(request)), ..Self::new(Status::Ok, Some(catalog)) }
    }

    /// The clusters of a repository.
    pub fn repository(outcome: &Outcome, catalog: &Catalog) -> Result<Self, ExportError> {
        let clusters = outcome.verdicts.iter().map(|it| ManagementCluster::new(it, catalog));
        Ok(Self {
            clusters: Some(clusters.collect::<Result<_, _>>()?),
            unread: Some(outcome.unread.iter().map(|&(it, standing)| Unread::new(it, standing)).collect()),
            unused: Some(outcome.repository.unused().iter().map(|it| Unread::new(it, Standing::Passing)).collect()),
            ..Self::new(outcome.grade().into(), Some(catalog))
        })
    }

    /// Adds the diff of what is to be written to a repository, or why that cannot be done.
    #[must_use]
    pub fn with_diff(self, diff: Result<&str, &str>) -> Self {
        Self { diff: diff.ok().map(str::to_owned), unwritable: diff.err().map(str::to_owned), ..self }
    }

    /// A conflict, whose fixes repeat `invocation`.
    pub fn conflict(conflict: &Conflict, invocation: &Invocation, catalog: &Catalog) -> Self {
        Self {
            providers: conflict.providers().iter().filter_map(Provider::chosen).collect(),
            addons: conflict.addons().iter().map(Addon::from).collect(),
            findings: conflict.findings().iter().map(Finding::from).collect(),
            summary: Some(
                conflict
                    .causes()
                    .first()
                    .map_or(conflict.summary().to_owned(), |it| with_flags(it.headline_sentence()).to_string()),
            ),
            explanation: texts(conflict.explanation()),
            fixes: conflict.fixes().iter().map(|fix| Fix::of(fix, invocation)).collect(),
            derivation: Some(conflict.causes().iter().map(Cause::from).collect()),
            ..Self::new(Status::Conflict, Some(catalog))
        }
    }

    /// The report of the request with the release pinned, and the reasons why it takes a pin.
    pub fn why_not(answer: &WhyNot, id: &Id, invocation: &Invocation, catalog: &Catalog) -> Self {
        match answer.with() {
            Err(conflict) => Self::conflict(conflict, invocation, catalog),
            Ok(solution) => {
                let pin = solution.version_of(id).filter(|_| !answer.reasons().is_empty()).map(|version| {
                    Fix::new(&format!("pin {id} to {version}"), invocation, answer.request(), solution.has_warnings())
                });
                Self {
                    explanation: texts(answer.reasons()),
                    fixes: pin.into_iter().collect(),
                    ..Self::solution(solution, catalog)
                }
            }
        }
    }

    /// A command that ended without an answer. `source` says where the fault is.
    pub fn failure(
        status: Status,
        code: &'static str,
        message: &str,
        subject: Option<&Id>,
        source: &str,
        catalog: Option<&Catalog>,
    ) -> Self {
        let finding = Finding::new(resolver::Level::Error, code, message.to_owned(), source).about(subject);
        Self::of_findings(vec![finding], status, catalog)
    }

    /// The compatibility table of the entry `id`.
    pub fn matrix(id: &Id, against: Against, table: &resolver::Matrix, catalog: &Catalog) -> Self {
        Self { matrix: Some(matrix::Matrix::new(id, against, table)), ..Self::new(Status::Ok, Some(catalog)) }
    }

    /// The user's sources.
    pub fn sources(sources: &[Configured]) -> Self {
        let sources = sources.iter().map(|it| transfer::Source::new(&it.source, it.releases)).collect();
        Self { sources: Some(sources), ..Self::new(Status::Ok, None) }
    }

    /// What `lint` found.
    pub fn linted(diagnostics: &[Diagnostic], catalog: Option<&Catalog>) -> Self {
        let finding = |it: &Diagnostic| {
            let line = it.place().position().map(|(line, column)| format!(":{line}:{column}")).unwrap_or_default();
            Finding::new(it.level(), it.code(), it.to_string(), &format!("{}{line}", it.place().file()))
        };
        Self::of_findings(diagnostics.iter().map(finding).collect(), Status::Conflict, catalog)
    }

    /// Some entries of `catalog`, each at its latest release.
    pub fn list(entries: &[&Entry], catalog: &Catalog) -> Self {
        let others = entries.iter().map(|entry| entry.id()).filter(|id| id.provider_type().is_none());
        Self {
            providers: entries.iter().filter_map(|entry| Provider::released(entry.id(), entry.latest())).collect(),
            addons: entries.iter().filter(|it| it.id().is_addon()).map(|it| Addon::listed(it)).collect(),
            others: Some(others.map(ToString::to_string).collect()),
            ..Self::new(Status::Ok, Some(catalog))
        }
    }

    /// The advisories that some rules state, each after its entry.
    pub fn advisories(rules: &[(&Entry, &Rule)], catalog: &Catalog) -> Self {
        let advisories = rules.iter().filter_map(|(entry, rule)| Advisory::new(entry, rule)).collect();
        Self { advisories: Some(advisories), ..Self::new(Status::Ok, Some(catalog)) }
    }

    /// Some releases of `entry`, and some of its rules.
    pub fn show(entry: &Entry, releases: &[&Release], rules: &[&Rule], catalog: &Catalog) -> Self {
        let newest = entry.latest().filter(|latest| releases.contains(latest)).or(releases.last().copied());
        Self {
            providers: Provider::released(entry.id(), newest).into_iter().collect(),
            advisories: Some(rules.iter().filter_map(|rule| Advisory::new(entry, rule)).collect()),
            entry: Some(Details::new(entry, releases, rules)),
            ..Self::new(Status::Ok, Some(catalog))
        }
    }
}
