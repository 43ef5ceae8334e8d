use capisce_resolver::{self as resolver, Cluster};
use serde::Serialize;

use super::{HeldBack, reason};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct Addon {
    name: String,
    /// With two numbers, a series whose patches are not known. Null for what comes with the control plane.
    version: Option<String>,
    /// The capabilities that it holds in this set.
    provides: Vec<String>,
    /// `workload`, or `management` for one that serves the workload cluster from outside.
    runs_on: &'static str,
    /// Why it is in the set: `requested`, `default` or `required`.
    reason: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    required_by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    held_back: Option<HeldBack>,
}

impl From<&resolver::Addon> for Addon {
    fn from(addon: &resolver::Addon) -> Self {
        let (reason, required_by) = reason(addon.inclusion());
        Self {
            name: addon.id().to_string(),
            version: addon.version().map(ToString::to_string),
            provides: addon.provides().iter().map(ToString::to_string).collect(),
            runs_on: if addon.runs_on() == Cluster::Workload { "workload" } else { "management" },
            reason,
            required_by,
            held_back: addon.held_back().map(HeldBack::from),
        }
    }
}
