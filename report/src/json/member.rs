//! The providers and add-ons of a set.

use std::collections::BTreeSet;

use capisce_resolver::{self as resolver, Cluster, Entry, Id, Inclusion, Release, Sentence};
use serde::Serialize;

use super::finding::texts;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct Provider {
    /// clusterctl's label, such as `infrastructure-aws`.
    id: String,
    /// `core`, `bootstrap`, `control-plane`, `infrastructure`, `ipam`, `runtime-extension` or `addon`.
    r#type: &'static str,
    name: String,
    /// Null only in `list` and `show`, for a provider without a usable release.
    version: Option<String>,
    /// Null if the release has no usable metadata, or is of an unknown series.
    contract: Option<String>,
    /// Why it is in the set: `requested`, `default` or `required`.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    required_by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    held_back: Option<HeldBack>,
    /// Core has none, and nor has a provider that is judged without core.
    #[serde(skip_serializing_if = "Option::is_none")]
    evidence: Option<Evidence>,
}

/// What speaks for the pairing of a provider with core.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct Evidence {
    /// `tested`, `near` or `none`.
    level: &'static str,
    /// The test, the table, the `go.mod` or the contract.
    source: String,
    /// The Kubernetes minor of the workload clusters in the test.
    #[serde(skip_serializing_if = "Option::is_none")]
    kubernetes: Option<String>,
    /// The Kubernetes minor of the management cluster in the test.
    #[serde(skip_serializing_if = "Option::is_none")]
    management_kubernetes: Option<String>,
}

impl From<resolver::Evidence> for Evidence {
    fn from(resolver::Evidence { level, source, kubernetes, management_kubernetes, .. }: resolver::Evidence) -> Self {
        Self { level: level.as_str(), source, kubernetes, management_kubernetes }
    }
}

/// Why a provider is not at its newest tag.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct HeldBack {
    newest: String,
    reason: String,
    sources: Vec<String>,
}

impl Provider {
    /// `None` for an entry that is not a provider.
    pub(super) fn released(id: &Id, release: Option<&Release>) -> Option<Self> {
        Some(Self {
            id: id.to_string(),
            r#type: id.provider_type()?.as_str(),
            name: id.name().to_owned(),
            version: release.map(|release| release.version().to_string()),
            contract: release.and_then(Release::contract).map(ToString::to_string),
            reason: None,
            required_by: None,
            held_back: None,
            evidence: None,
        })
    }

    pub(super) fn chosen(provider: &resolver::Provider) -> Option<Self> {
        let (reason, required_by) = reason(provider.inclusion());
        let held_back = provider.held_back().map(HeldBack::from);
        Some(Self {
            version: Some(provider.version().to_string()),
            contract: provider.contract().map(ToString::to_string),
            reason: Some(reason),
            required_by,
            held_back,
            evidence: provider.evidence().cloned().map(Evidence::from),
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

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct Addon {
    id: String,
    /// The same as the id.
    name: String,
    /// With two numbers, a series whose patches are not known. Null for what comes with the control plane.
    version: Option<String>,
    /// The capabilities that it holds in this set, or for `list` that it can.
    provides: Vec<String>,
    /// `workload`, or `management` for one that serves the workload cluster from outside.
    runs_on: &'static str,
    /// Why it is in the set: `requested`, `default` or `required`.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    required_by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    held_back: Option<HeldBack>,
}

fn name_of(cluster: Cluster) -> &'static str {
    if cluster == Cluster::Workload { "workload" } else { "management" }
}

impl Addon {
    pub(super) fn listed(entry: &Entry) -> Self {
        let latest = entry.latest().map(Release::version);
        let provides: BTreeSet<String> = entry.provided().map(|(_, it)| it.to_string()).collect();
        Self {
            id: entry.id().to_string(),
            name: entry.id().to_string(),
            version: latest.map(ToString::to_string),
            provides: provides.into_iter().collect(),
            runs_on: name_of(latest.map_or(Cluster::Workload, |it| entry.runs_on(it))),
            reason: None,
            required_by: None,
            held_back: None,
        }
    }
}

impl From<&resolver::Addon> for Addon {
    fn from(addon: &resolver::Addon) -> Self {
        let (reason, required_by) = reason(addon.inclusion());
        Self {
            id: addon.id().to_string(),
            name: addon.id().to_string(),
            version: addon.version().map(ToString::to_string),
            provides: addon.provides().iter().map(ToString::to_string).collect(),
            runs_on: name_of(addon.runs_on()),
            reason: Some(reason),
            required_by,
            held_back: addon.held_back().map(HeldBack::from),
        }
    }
}
