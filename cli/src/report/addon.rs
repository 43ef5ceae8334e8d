use std::collections::BTreeSet;

use capisce_resolver::{self as resolver, Cluster, Entry, Release};
use serde::Serialize;

use super::{HeldBack, reason};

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
