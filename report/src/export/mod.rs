//! A result in the form that another tool takes.

pub(crate) mod chart;
pub(crate) mod clusterctl;
mod file;
pub(crate) mod helm_chart_proxy;
mod helm_values;
mod kubeadm_patch;
pub(crate) mod operator;

use capisce_resolver::{Id, Solution};

use crate::Supply;
pub use clusterctl::Init;
pub use file::{Export, ExportError};

/// What a set can be written as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportFormat {
    /// A script that runs `clusterctl init`.
    Clusterctl,
    /// The resources of the Cluster API Operator.
    Operator,
    /// The values of the operator's Helm chart.
    HelmValues,
    /// A patch that keeps kubeadm from installing what the set replaces.
    KubeadmPatch,
    /// The add-ons, as resources for the Helm add-on provider.
    HelmChartProxy,
}

impl ExportFormat {
    /// The provider that a set must have for this format, if it must have one.
    pub fn provider(self) -> Option<Id> {
        (self == Self::HelmChartProxy).then(helm_chart_proxy::provider)
    }
}

/// Writes `solution` for another tool. `supply` is the catalog that it was found in, or that with a mirror.
pub fn export<'a>(
    format: ExportFormat,
    solution: &Solution,
    supply: impl Into<Supply<'a>>,
) -> Result<Export, ExportError> {
    let supply = supply.into();
    let Some(init) = Init::new(solution, supply) else {
        return Err(ExportError::new("an export needs the version of core").with_hint("add `--core VERSION`"));
    };
    let operator = operator::Operator::new(init.clusterctl, supply);
    let mut export = match format {
        ExportFormat::Clusterctl => Export { text: init.script()?, warnings: Vec::new() },
        ExportFormat::Operator => operator.resources(solution)?,
        ExportFormat::HelmValues => helm_values::values(solution, operator)?,
        ExportFormat::KubeadmPatch => return kubeadm_patch::patch(solution, supply.catalog),
        ExportFormat::HelmChartProxy => return helm_chart_proxy::resources(solution, &init, supply),
    };
    let installable = solution.addons().iter().filter(|addon| addon.version().is_some());
    let left_out: Vec<&str> = installable.map(|addon| addon.id().as_str()).collect();
    if !left_out.is_empty() {
        let names = left_out.join(", ");
        export.warnings.push(format!("this installs only the providers; `-o helm-chart-proxy` is for {names}"));
    }
    Ok(export)
}
