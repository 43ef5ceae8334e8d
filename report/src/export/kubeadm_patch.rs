//! The patch that keeps kubeadm's control plane from installing and upgrading what a set replaces.

use capisce_resolver::{Bundling, Catalog, Id, Provider, ProviderType, Series, Solution};
use serde_json::{Map, Value, json};

use super::file::{Export, ExportError};
use crate::text::yaml;

/// The first API version with `skipPhases` has had it since this release.
const SKIP_PHASES_SINCE: Series = Series::new(1, 2);

pub(super) fn patch(solution: &Solution, catalog: &Catalog) -> Result<Export, ExportError> {
    let replaced: Vec<(&Id, &Bundling)> =
        solution.replaced().iter().filter_map(|id| Some((id, catalog.get(id)?.bundling()?.1))).collect();
    let names = replaced.iter().map(|(id, _)| id.as_str()).collect::<Vec<_>>().join(" and ");
    let mut export = Export::default();
    let Some((_, first)) = replaced.first() else {
        export.warn("nothing is replaced, so there is no patch; --proxy and --dns say what to replace".to_owned());
        return Ok(export);
    };
    let control_planes = solution
        .providers()
        .iter()
        .filter(|provider| provider.id().provider_type() == Some(ProviderType::ControlPlane));
    for other in control_planes.clone().filter(|control_plane| *control_plane.id() != first.provider) {
        export.warn(format!("{} has its own setting for leaving out {names}; see its documentation", other.id()));
    }
    let Some(control_plane) = solution.provider(&first.provider) else {
        if control_planes.count() == 0 {
            export.warn(format!("the set has no {}, so there is no patch", first.provider));
        }
        return Ok(export);
    };
    let version = match api_version(solution, control_plane) {
        Some(version) if control_plane.version().series() >= SKIP_PHASES_SINCE => version,
        _ => {
            let cause = format!("{} {} is not known to have `skipPhases`", control_plane.id(), control_plane.version());
            let hint = format!("use a release in the catalog, {SKIP_PHASES_SINCE} or later");
            return Err(ExportError::new(cause).with_hint(hint));
        }
    };
    export.comment(&format!(
        "Leaves out {names}. Apply it before the cluster is created, with `kubectl patch \
         kubeadmcontrolplane NAME --type merge --patch-file FILE`. It replaces any skipPhases that you have."
    ));
    let annotations: Map<String, Value> =
        replaced.iter().map(|(_, bundling)| (bundling.annotation.clone(), "".into())).collect();
    let phases: Vec<&str> = replaced.iter().map(|(_, bundling)| bundling.phase.as_str()).collect();
    export.text += &yaml(&json!({
        "apiVersion": format!("controlplane.cluster.x-k8s.io/{version}"),
        "kind": "KubeadmControlPlane",
        "metadata": {"annotations": annotations},
        "spec": {"kubeadmConfigSpec": {"initConfiguration": {"skipPhases": phases}}},
    }));
    Ok(export)
}

/// A provider from core's repository names its API version after its contract, which core serves or admits.
fn api_version(solution: &Solution, control_plane: &Provider) -> Option<String> {
    control_plane.contract().or_else(|| solution.provider(&Id::core())?.contract()).map(ToString::to_string)
}
