//! The charts by which the catalog knows a component of a management cluster.
//!
//! An entry that `runsOn: management` and has a `chart` is found wherever that chart is installed, so a new component
//! needs no code.

use capisce_manifests::{Image, Traced, paths};
use capisce_resolver::{Catalog, Cluster, Entry, Id, Version};

/// The name of each such chart, and whose it is.
#[derive(Default)]
pub(crate) struct KnownCharts(Vec<(String, Id)>);

impl KnownCharts {
    pub(crate) fn of(catalog: &Catalog) -> Self {
        let mut charts = Vec::new();
        for entry in catalog.ids().filter(|id| id.is_addon()).filter_map(|id| catalog.get(id)) {
            let Some(newest) = entry.latest().map(capisce_resolver::Release::version) else { continue };
            if let Some((_, chart)) = entry.chart(newest).filter(|_| entry.runs_on(newest) == Cluster::Management) {
                charts.push((chart.name.clone(), entry.id().clone()));
            }
        }
        Self(charts)
    }

    /// Whether `text` has the name of any of them, and so is worth parsing.
    pub(crate) fn are_mentioned_in(&self, text: &[u8]) -> bool {
        self.0.iter().any(|(name, _)| memchr::memmem::find(text, name.as_bytes()).is_some())
    }

    /// The component that the chart at `address` installs.
    pub(crate) fn component_of(&self, address: &Traced) -> Option<&Id> {
        let without_tag = Image::parse(address).name;
        self.0.iter().find(|(name, _)| name == paths::name(&without_tag)).map(|(_, id)| id)
    }
}

/// The release of `entry` that this version of its chart installs. A chart's number need not be its application's.
pub(crate) fn release_in_chart(entry: &Entry, chart_version: &str) -> Option<Version> {
    let installs = |release: &Version| {
        entry.chart(release).is_some_and(|(_, chart)| {
            let expected = chart.version.replace("{version}", release.to_string().trim_start_matches('v'));
            expected.trim_start_matches('v') == chart_version.trim_start_matches('v')
        })
    };
    // A release that the catalog lacks is still known by its number, if the chart has the same.
    let listed = entry.releases().iter().rev().map(|release| release.version().clone());
    listed.chain(chart_version.parse()).find(installs)
}
