//! A set as the resources of the Cluster API Operator, or as the values of its Helm chart.

use capisce_registry::Inventory;
use capisce_resolver::{Catalog, Clusterctl, Fact, Id, ProviderType, Solution, Version};
use serde_json::{Value, json};

use super::ExportError;
use crate::text::yaml;

/// The OCI artifact that a release is known from, if it is known from one.
pub(crate) fn artifact<'c>(id: &Id, version: &Version, catalog: &'c Catalog) -> Option<&'c str> {
    catalog.get(id)?.release(version)?.origin(Fact::Tag).source()?.strip_prefix("oci://")
}

/// Where the operator must be told to fetch a release from, if it must.
pub(crate) fn fetch_config(
    id: &Id,
    version: &Version,
    clusterctl: &Clusterctl,
    catalog: &Catalog,
) -> Result<Option<Value>, ExportError> {
    match (artifact(id, version, catalog), clusterctl.unknown_to_operator().find(|(other, _)| *other == id)) {
        (Some(artifact), _) => Ok(Some(json!({"oci": artifact}))),
        (None, None) => Ok(None),
        (None, Some((_, Some(url)))) if url.starts_with("https://") => Ok(Some(json!({"url": url}))),
        (None, Some(_)) => Err(ExportError::new(format_args!(
            "the operator cannot fetch {id} {version}: it is on no GitHub, GitLab or OCI source in the catalog"
        ))
        .with_hint("publish it with `capisce publish`, and add that as a source")),
    }
}

/// A provider's namespace and its resource.
pub(crate) fn resource(
    id: &Id,
    version: &Version,
    clusterctl: &Clusterctl,
    catalog: &Catalog,
) -> Result<[Value; 2], ExportError> {
    let mut spec = json!({"version": version.to_string()});
    if let Some(config) = fetch_config(id, version, clusterctl, catalog)? {
        spec["fetchConfig"] = config;
    }
    // So that both exports put a provider in the same place.
    let namespace = Inventory::chart_namespace(id);
    let metadata = json!({"name": id.name(), "namespace": namespace});
    Ok([
        json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}}),
        json!({"apiVersion": "operator.cluster.x-k8s.io/v1alpha2", "kind": id.provider_type().map(ProviderType::kind), "metadata": metadata, "spec": spec}),
    ])
}

fn header(clusterctl: &Clusterctl, what: &str) -> String {
    let version = operator_to_use(clusterctl).map(|it| format!(" {it}")).unwrap_or_default();
    format!("# {what} the Cluster API Operator{}.\n", crate::text::printable(&version))
}

/// The version, or the range where the catalog has no release of the operator that fits.
pub(crate) fn operator_to_use(clusterctl: &Clusterctl) -> Option<String> {
    clusterctl.operator_version().map(ToString::to_string).or_else(|| Some(clusterctl.operator()?.to_string()))
}

pub(super) fn resources(
    solution: &Solution,
    clusterctl: &Clusterctl,
    catalog: &Catalog,
) -> Result<String, ExportError> {
    let each =
        solution.providers().iter().map(|provider| resource(provider.id(), provider.version(), clusterctl, catalog));
    let documents: Vec<String> = each.collect::<Result<Vec<_>, _>>()?.iter().flatten().map(yaml).collect();
    Ok(header(clusterctl, "Resources for") + &documents.join("---\n"))
}

pub(super) fn helm_values(
    solution: &Solution,
    clusterctl: &Clusterctl,
    catalog: &Catalog,
) -> Result<String, ExportError> {
    let refuse = |why: String| {
        ExportError::new(format_args!("the operator's chart cannot express this set: {why}"))
            .with_hint("use `-o operator`")
    };
    let has = |kind| solution.providers().iter().any(|provider| provider.id().provider_type() == Some(kind));
    if let Some(kind) = [ProviderType::Bootstrap, ProviderType::ControlPlane]
        .into_iter()
        .find(|&kind| has(ProviderType::Infrastructure) && !has(kind))
    {
        return Err(refuse(format!(
            "with an infrastructure provider and no {kind} provider, it adds an unpinned kubeadm"
        )));
    }
    // Before v0.24 the chart has one `fetchConfig` for each name, whatever the type.
    let by_type = Version::new(0, 24, 0);
    let is_by_name = match clusterctl.operator_version() {
        Some(version) => *version < by_type,
        None => clusterctl.operator().is_some_and(|range| !range.contains(&by_type)),
    };
    let mut values = json!({});
    for provider in solution.providers() {
        let (id, version) = (provider.id(), provider.version());
        let key = id
            .provider_type()
            .and_then(Inventory::chart_key)
            .ok_or_else(|| refuse(format!("it has no key for runtime extensions, such as {id}")))?;
        values[key][id.name()] = json!({"version": version.to_string()});
        let namesake = solution.providers().iter().find(|other| other.id() != id && other.id().name() == id.name());
        match (fetch_config(id, version, clusterctl, catalog)?, is_by_name, namesake) {
            (None, ..) => {}
            (Some(config), false, _) => values[key][id.name()]["fetchConfig"] = config,
            (Some(config), true, None) => values["fetchConfig"][id.name()] = config,
            (Some(_), true, Some(other)) => {
                return Err(refuse(format!(
                    "{id} needs a `fetchConfig`, which the chart for this core would give to {} too",
                    other.id()
                )));
            }
        }
    }
    Ok(header(clusterctl, "Values for the Helm chart of") + &yaml(&values))
}
