//! The providers and add-ons of a set.

use std::collections::BTreeSet;

use capisce_resolver::{self as resolver, Cluster, Entry, Id, Inclusion, Release, Sentence};
use serde::{Deserialize, Serialize};

use super::finding::texts;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Provider {
    /// clusterctl's label, such as `infrastructure-aws`.
    pub id: String,
    /// `core`, `bootstrap`, `control-plane`, `infrastructure`, `ipam`, `runtime-extension` or `addon`.
    pub r#type: String,
    pub name: String,
    /// Null only in `list` and `show`, for a provider without a usable release.
    pub version: Option<String>,
    /// Null if the release has no usable metadata, or is of an unknown series.
    pub contract: Option<String>,
    /// Why it is in the set: `requested`, `default` or `required`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub required_by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub held_back: Option<HeldBack>,
    /// Core has none, and nor has a provider that is judged without core.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
}

/// What speaks for the pairing of a provider with core.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Evidence {
    /// `tested`, `near` or `none`.
    pub level: String,
    /// The test, the table, the `go.mod` or the contract.
    pub source: String,
    /// The Kubernetes minor of the workload clusters in the test.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kubernetes: Option<String>,
    /// The Kubernetes minor of the management cluster in the test.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub management_kubernetes: Option<String>,
}

impl From<resolver::Evidence> for Evidence {
    fn from(evidence: resolver::Evidence) -> Self {
        Self {
            level: evidence.level.as_str().to_owned(),
            source: evidence.source,
            kubernetes: evidence.kubernetes,
            management_kubernetes: evidence.management_kubernetes,
        }
    }
}

/// Why a provider is not at its newest tag.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HeldBack {
    pub newest: String,
    pub reason: String,
    #[serde(default)]
    pub sources: Vec<String>,
}

impl Provider {
    /// `None` for an entry that is not a provider.
    pub(super) fn released(id: &Id, release: Option<&Release>) -> Option<Self> {
        Some(Self {
            id: id.to_string(),
            r#type: id.provider_type()?.as_str().to_owned(),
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
        let held_back = provider.held_back().map(HeldBack::from);
        Some(Self {
            version: Some(provider.version().to_string()),
            contract: provider.contract().map(ToString::to_string),
            reason: Some(reason(provider.inclusion())),
            required_by: required_by(provider.inclusion()),
            held_back,
            evidence: provider.evidence().cloned().map(Evidence::from),
            ..Self::released(provider.id(), None)?
        })
    }
}

/// Why a provider or add-on is in a set.
fn reason(inclusion: &Inclusion) -> String {
    let word = match inclusion {
        Inclusion::Requested | Inclusion::Provides(_) => "requested",
        Inclusion::RequiredBy(_) => "required",
        _ => "default",
    };
    word.to_owned()
}

fn required_by(inclusion: &Inclusion) -> Option<String> {
    match inclusion {
        Inclusion::RequiredBy(other) => Some(other.to_string()),
        _ => None,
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

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Addon {
    pub id: String,
    /// The same as the id.
    pub name: String,
    /// With two numbers, a series whose patches are not known. Null for what comes with the control plane.
    pub version: Option<String>,
    /// The capabilities that it holds in this set, or for `list` that it can.
    #[serde(default)]
    pub provides: Vec<String>,
    /// `workload`, or `management` for one that serves the workload cluster from outside.
    pub runs_on: String,
    /// Why it is in the set: `requested`, `default` or `required`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub required_by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub held_back: Option<HeldBack>,
}

fn cluster_name(cluster: Cluster) -> String {
    let name = if cluster == Cluster::Workload { "workload" } else { "management" };
    name.to_owned()
}

impl Addon {
    pub(super) fn listed(entry: &Entry) -> Self {
        let latest = entry.latest().map(Release::version);
        let provides: BTreeSet<String> = entry.provided().map(|(_, capability)| capability.to_string()).collect();
        Self {
            id: entry.id().to_string(),
            name: entry.id().to_string(),
            version: latest.map(ToString::to_string),
            provides: provides.into_iter().collect(),
            runs_on: cluster_name(latest.map_or(Cluster::Workload, |version| entry.runs_on(version))),
            reason: None,
            required_by: None,
            held_back: None,
        }
    }
}

impl From<&resolver::Addon> for Addon {
    fn from(addon: &resolver::Addon) -> Self {
        Self {
            id: addon.id().to_string(),
            name: addon.id().to_string(),
            version: addon.version().map(ToString::to_string),
            provides: addon.provides().iter().map(ToString::to_string).collect(),
            runs_on: cluster_name(addon.runs_on()),
            reason: Some(reason(addon.inclusion())),
            required_by: required_by(addon.inclusion()),
            held_back: addon.held_back().map(HeldBack::from),
        }
    }
}
