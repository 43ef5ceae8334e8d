//! What `-o json` and `-o yaml` print. The comments on these types become the JSON Schema's descriptions.

mod addon;
mod conflict;
mod details;
mod matrix;
mod plan;
#[cfg(test)]
mod schema;
mod sources;

use std::borrow::Cow;

use capisce_resolver::{
    self as resolver, Catalog, Conflict, Contract, Entry, Id, Inclusion, Release, Sentence, Solution, WhyNot,
};
use serde::Serialize;

use crate::export::clusterctl::Init;
use crate::failure::Failure;
use crate::output::Exit;
use crate::shell::{Invocation, with_flags};
use conflict::{Cause, Fix};
pub(crate) use details::{Crd, Details, ReleaseDetails, RuleDetails};
pub(crate) use sources::events;

/// The one object that a command prints. Later releases may add fields, codes and kinds.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Report<'a> {
    /// Always 1.
    schema_version: u32,
    status: Status,
    /// The set, in install order. Empty when `resolve` finds none. For `list` and `show`, the latest releases.
    providers: Vec<Provider<'a>>,
    /// The add-ons for the workload cluster. Empty unless the request or a rule speaks of add-ons. For `list`, all.
    addons: Vec<addon::Addon>,
    /// Errors, then warnings, then notes.
    findings: Vec<Finding<'a>>,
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
    /// How to install the set.
    #[serde(skip_serializing_if = "Option::is_none")]
    clusterctl: Option<Clusterctl>,
    /// For `list`, the ids of the catalog's entries that are not providers.
    #[serde(skip_serializing_if = "Option::is_none")]
    others: Option<Vec<String>>,
    /// For `show`, the entry.
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<Details>,
    /// For `matrix`, the table.
    #[serde(skip_serializing_if = "Option::is_none")]
    matrix: Option<matrix::Matrix>,
    /// For `source` and `update`, the sources concerned.
    #[serde(skip_serializing_if = "Option::is_none")]
    sources: Option<Vec<sources::Source>>,
    /// For `publish` and `catalog push`, the artifact.
    #[serde(skip_serializing_if = "Option::is_none")]
    published: Option<sources::Published>,
    /// For `pull`, what is in the folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pulled: Option<sources::Pulled>,
    /// Null if the command has not read a catalog.
    catalog: Option<CatalogIdentity>,
}

/// `ok` and `warning` exit with 0, `conflict` (also for lint errors) with 1, `invalid` with 2 and `failed` with 3.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
enum Status {
    #[default]
    Ok,
    Warning,
    Conflict,
    Invalid,
    Failed,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
struct Provider<'a> {
    /// clusterctl's label, such as `infrastructure-aws`.
    id: &'a str,
    /// `core`, `bootstrap`, `control-plane`, `infrastructure`, `ipam`, `runtime-extension` or `addon`.
    r#type: &'static str,
    name: &'a str,
    /// Null only in `list` and `show`, for a provider without a usable release.
    version: Option<String>,
    /// Null if the release has no usable metadata, or is of an unknown series.
    contract: Option<&'a str>,
    /// Why it is in the set: `requested`, `default` or `required`.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    required_by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    held_back: Option<HeldBack>,
}

/// Why a provider is not at its newest tag.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct HeldBack {
    newest: String,
    reason: String,
    sources: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Finding<'a> {
    level: Level,
    /// The kind of rule, such as `api-not-served`, or `invalid-input` or `unknown-provider`.
    code: &'static str,
    /// The provider that it is about, then what that relates to.
    subjects: Cow<'a, [String]>,
    /// For people; the wording may change.
    message: Cow<'a, str>,
    /// A link, or the place that it was derived from.
    source: Cow<'a, str>,
    /// The id of the rule, if people stated one.
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<Cow<'a, str>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
enum Level {
    Error,
    Warning,
    Note,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
struct Clusterctl {
    /// The version of clusterctl to run.
    version: String,
    /// The version of cert-manager that it installs; null if that is not known.
    cert_manager: Option<String>,
    /// A line for a POSIX shell.
    command: String,
    /// What the file after `--config` must hold; null if the command needs none.
    config: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
struct CatalogIdentity {
    /// The day up to which it knows of releases.
    as_of: Option<String>,
    digest: Option<String>,
}

fn texts<'a>(sentences: impl IntoIterator<Item = &'a Sentence>) -> Vec<String> {
    sentences.into_iter().map(|it| with_flags(it).to_string()).collect()
}

impl<'a> Report<'a> {
    fn new(status: Status, catalog: Option<&Catalog>) -> Self {
        let identity = |it: &Catalog| CatalogIdentity {
            as_of: it.as_of().map(|date| date.to_string()),
            digest: it.digest().map(str::to_owned),
        };
        Self { schema_version: 1, status, catalog: catalog.map(identity), ..Self::default() }
    }

    pub(crate) fn solution(solution: &'a Solution, catalog: &Catalog) -> Self {
        let clusterctl = |init: Init| Clusterctl {
            version: init.clusterctl.version().to_string(),
            cert_manager: init.clusterctl.cert_manager().map(ToString::to_string),
            command: init.words.join(" "),
            config: init.config,
        };
        Self {
            providers: solution.providers().iter().filter_map(Provider::chosen).collect(),
            addons: solution.addons().iter().map(addon::Addon::from).collect(),
            findings: solution.findings().iter().map(Finding::from).collect(),
            clusterctl: Init::new(solution).map(clusterctl),
            ..Self::new(if solution.has_warnings() { Status::Warning } else { Status::Ok }, Some(catalog))
        }
    }

    pub(crate) fn conflict(conflict: &'a Conflict, invocation: Invocation, catalog: &Catalog) -> Self {
        Self {
            providers: conflict.providers().iter().filter_map(Provider::chosen).collect(),
            addons: conflict.addons().iter().map(addon::Addon::from).collect(),
            findings: conflict.findings().iter().map(Finding::from).collect(),
            summary: conflict.causes().first().map(|it| with_flags(it.headline_sentence()).to_string()),
            explanation: texts(conflict.explanation()),
            fixes: conflict
                .fixes()
                .iter()
                .map(|fix| Fix::new(fix.summary(), invocation.arguments(fix.request()), fix.has_warnings()))
                .collect(),
            derivation: Some(conflict.causes().iter().map(Cause::from).collect()),
            ..Self::new(Status::Conflict, Some(catalog))
        }
    }

    /// The report of the request with the release pinned, and the reasons why it takes a pin.
    pub(crate) fn why_not(answer: &'a WhyNot, id: &Id, invocation: Invocation, catalog: &Catalog) -> Self {
        match answer.with() {
            Err(conflict) => Self::conflict(conflict, invocation, catalog),
            Ok(solution) => {
                let pin = solution.version_of(id).filter(|_| !answer.reasons().is_empty()).map(|version| {
                    Fix::new(
                        &format!("pin {id} to {version}"),
                        invocation.arguments(answer.request()),
                        solution.has_warnings(),
                    )
                });
                Self {
                    explanation: texts(answer.reasons()),
                    fixes: pin.into_iter().collect(),
                    ..Self::solution(solution, catalog)
                }
            }
        }
    }

    pub(crate) fn invalid(failure: &Failure, catalog: Option<&Catalog>) -> Self {
        let finding = Finding {
            level: Level::Error,
            code: failure.code,
            subjects: failure.subject.iter().map(ToString::to_string).collect(),
            message: failure
                .hint
                .iter()
                .fold(failure.message.clone(), |message, hint| format!("{message}; {hint}"))
                .into(),
            source: failure.source.as_deref().unwrap_or("the command line").to_owned().into(),
            rule: None,
        };
        Self {
            findings: vec![finding],
            ..Self::new(
                match failure.exit {
                    Exit::Failed => Status::Failed,
                    Exit::Conflict => Status::Conflict,
                    _ => Status::Invalid,
                },
                catalog,
            )
        }
    }

    pub(crate) fn list(entries: &[&'a Entry], catalog: &Catalog) -> Self {
        let others = entries.iter().map(|entry| entry.id()).filter(|id| id.provider_type().is_none());
        Self {
            providers: entries.iter().filter_map(|entry| Provider::released(entry.id(), entry.latest())).collect(),
            addons: entries.iter().filter(|it| it.id().is_addon()).map(|it| addon::Addon::listed(it)).collect(),
            others: Some(others.map(ToString::to_string).collect()),
            ..Self::new(Status::Ok, Some(catalog))
        }
    }

    pub(crate) fn show(entry: &'a Entry, releases: &[&'a Release], details: Details, catalog: &Catalog) -> Self {
        let newest = entry.latest().filter(|latest| releases.contains(latest)).or(releases.last().copied());
        Self {
            providers: Provider::released(entry.id(), newest).into_iter().collect(),
            entry: Some(details),
            ..Self::new(Status::Ok, Some(catalog))
        }
    }
}

impl<'a> Provider<'a> {
    /// `None` for an entry that is not a provider.
    fn released(id: &'a Id, release: Option<&'a Release>) -> Option<Self> {
        Some(Self {
            id: id.as_str(),
            r#type: id.provider_type()?.as_str(),
            name: id.name(),
            version: release.map(|release| release.version().to_string()),
            contract: release.and_then(Release::contract).map(Contract::as_str),
            reason: None,
            required_by: None,
            held_back: None,
        })
    }

    fn chosen(provider: &'a resolver::Provider) -> Option<Self> {
        let (reason, required_by) = reason(provider.inclusion());
        let held_back = provider.held_back().map(HeldBack::from);
        Some(Self {
            version: Some(provider.version().to_string()),
            contract: provider.contract().map(Contract::as_str),
            reason: Some(reason),
            required_by,
            held_back,
            ..Self::released(provider.id(), None)?
        })
    }
}

/// Why something is in a set, and what requires it.
fn reason(inclusion: &Inclusion) -> (&'static str, Option<String>) {
    match inclusion {
        Inclusion::Requested | Inclusion::Provides(_) => ("requested", None),
        Inclusion::RequiredBy(other) => ("required", Some(other.to_string())),
        _ => ("default", None),
    }
}

impl From<&resolver::HeldBack> for HeldBack {
    fn from(held: &resolver::HeldBack) -> Self {
        Self {
            newest: held.newest().to_string(),
            reason: texts(held.reason()).join(" "),
            sources: held.reason().iter().flat_map(Sentence::citations).map(|(_, source)| source.to_owned()).collect(),
        }
    }
}

impl From<resolver::Level> for Level {
    fn from(level: resolver::Level) -> Self {
        match level {
            resolver::Level::Error => Self::Error,
            resolver::Level::Warning => Self::Warning,
            resolver::Level::Note => Self::Note,
        }
    }
}

impl<'a> From<&'a resolver::Finding> for Finding<'a> {
    fn from(finding: &'a resolver::Finding) -> Self {
        Self {
            level: finding.level().into(),
            code: finding.code().as_str(),
            subjects: finding.subjects().into(),
            message: with_flags(finding.sentence()).to_string().into(),
            source: finding.source().into(),
            rule: finding.rule().map(Cow::from),
        }
    }
}
