//! How an add-on gets onto a workload cluster.

use super::capability::Capability;
use super::id::Id;

/// How an add-on comes with a provider, which also picks its version.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bundling {
    /// The provider that installs it.
    pub provider: Id,
    /// The kubeadm phase that installs it.
    pub phase: String,
    /// The annotation that keeps the control plane from upgrading it.
    pub annotation: String,
}

impl Bundling {
    /// An add-on that `provider` installs in `phase`, and upgrades unless `annotation` is set.
    pub fn new(provider: Id, phase: &str, annotation: &str) -> Self {
        Self { provider, phase: phase.to_owned(), annotation: annotation.to_owned() }
    }
}

/// The Helm chart that installs an add-on.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chart {
    /// The URL of the chart repository.
    pub repository: String,
    /// The chart's name in it.
    pub name: String,
    /// The chart's version, in which `{version}` stands for the release's without its `v`.
    pub version: String,
    /// The namespace to install into.
    pub namespace: String,
}

impl Chart {
    /// A chart with these fields.
    pub fn new(repository: &str, name: &str, version: &str, namespace: &str) -> Self {
        let [repository, name, version, namespace] = [repository, name, version, namespace].map(str::to_owned);
        Self { repository, name, version, namespace }
    }
}

/// Values for an add-on's chart.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChartValues {
    /// They apply only where the add-on holds this capability.
    pub capability: Option<Capability>,
    /// They apply only where the set has this provider.
    pub provider: Option<Id>,
    /// Dotted paths and their values, as for `helm install --set`.
    pub set: Vec<(String, String)>,
    /// The paths of values that only the user knows.
    pub ask: Vec<String>,
}
