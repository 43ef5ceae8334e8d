//! The values of the rules that say how an add-on is installed.

use std::collections::BTreeMap;

use capisce_resolver::{Bundling, Capability, Chart, ChartValues, Cluster, Id};
use serde::{Deserialize, Serialize};

use super::field::Parsed;
use super::growth::growing;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum RunsOn {
    Management,
    Workload,
}

impl RunsOn {
    pub(super) fn new(cluster: Cluster) -> Self {
        if cluster == Cluster::Management { Self::Management } else { Self::Workload }
    }

    pub(super) fn cluster(self) -> Cluster {
        if self == Self::Management { Cluster::Management } else { Cluster::Workload }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct BundlingRecord {
    provider: Parsed<Id>,
    phase: String,
    annotation: String,
}

growing!(BundlingRecord);

impl BundlingRecord {
    pub(super) fn new(bundling: &Bundling) -> Self {
        let Bundling { provider, phase, annotation, .. } = bundling.clone();
        Self { provider: Parsed(provider), phase, annotation }
    }

    pub(super) fn into_bundling(self) -> Bundling {
        Bundling::new(self.provider.0, &self.phase, &self.annotation)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct ChartRecord {
    repository: String,
    name: String,
    version: String,
    namespace: String,
}

growing!(ChartRecord);

impl ChartRecord {
    pub(super) fn new(chart: &Chart) -> Self {
        let Chart { repository, name, version, namespace, .. } = chart.clone();
        Self { repository, name, version, namespace }
    }

    pub(super) fn to_chart(&self) -> Chart {
        Chart::new(&self.repository, &self.name, &self.version, &self.namespace)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct ChartValuesRecord {
    r#for: Option<Parsed<Capability>>,
    with: Option<Parsed<Id>>,
    set: Option<BTreeMap<String, String>>,
    ask: Option<Vec<String>>,
}

growing!(ChartValuesRecord);

/// Far deeper than the values of any real chart.
const MAX_PATH_DEPTH: usize = 32;

impl ChartValuesRecord {
    pub(super) fn new(values: &ChartValues) -> Self {
        Self {
            r#for: values.capability.clone().map(Parsed),
            with: values.provider.clone().map(Parsed),
            set: (!values.set.is_empty()).then(|| values.set.iter().cloned().collect()),
            ask: (!values.ask.is_empty()).then(|| values.ask.clone()),
        }
    }

    pub(super) fn into_values(self) -> Result<ChartValues, String> {
        let mut values = ChartValues::default();
        values.capability = self.r#for.map(Parsed::into_inner);
        values.provider = self.with.map(Parsed::into_inner);
        values.set = self.set.into_iter().flatten().collect();
        values.ask = self.ask.unwrap_or_default();
        if values.set.iter().any(|(path, _)| path.split('.').count() > MAX_PATH_DEPTH) {
            return Err(format!("a path in `set` is deeper than the limit of {MAX_PATH_DEPTH}"));
        }
        Ok(values)
    }
}
