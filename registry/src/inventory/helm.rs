//! The values of the operator's Helm chart: strings up to v0.18, maps since.

use capisce_resolver::{Id, ProviderType};

use super::{Installed, Inventory, Manager};
use crate::format::error::FileError;
use crate::format::file::Text;
use crate::format::yaml::{Node, Shape};

pub(super) const KEYS: [(&str, ProviderType); 6] = [
    ("core", ProviderType::Core),
    ("bootstrap", ProviderType::Bootstrap),
    ("controlPlane", ProviderType::ControlPlane),
    ("infrastructure", ProviderType::Infrastructure),
    ("ipam", ProviderType::Ipam),
    ("addon", ProviderType::Addon),
];
/// Keys that the chart has and a request has not.
const CHART_KEYS: [&str; 10] = [
    "cert-manager",
    "configSecret",
    "enableHelmHook",
    "fetchConfig",
    "image",
    "logLevel",
    "manager",
    "replicaCount",
    "resources",
    "leaderElection",
];

/// A request has the same keys for providers. Values that could be either mean the same set both ways.
pub(super) fn is_values(file: &Text, values: &Node) -> bool {
    let is_charts = |node: &Node| match node.value() {
        Shape::Map(entries) => entries.iter().any(|(_, settings)| matches!(settings.value(), Shape::Map(_))),
        _ => node.scalar(file).is_some_and(|text| {
            text.is_empty() || text.contains(';') || (!text.contains(',') && text.matches(':').count() == 2)
        }),
    };
    CHART_KEYS.iter().any(|key| values.get(key).is_some())
        || KEYS.iter().filter_map(|(key, _)| values.get(key)).any(is_charts)
}

pub(super) fn read(file: &Text, documents: &[Node]) -> Result<Inventory, FileError> {
    let mut inventory = Inventory { manager: Manager::Helm, ..Inventory::default() };
    for (node, provider_type) in
        documents.iter().flat_map(|values| KEYS.iter().filter_map(|&(key, kind)| Some((values.get(key)?, kind))))
    {
        let mut add = |position, name: &str, version, namespace: Option<&str>| {
            let id = Id::provider(provider_type, name).map_err(|error| file.error(error).at(position))?;
            let default = Inventory::chart_namespace(&id);
            inventory.add(file, position, id, version, namespace.or(Some(&default)))
        };
        if let Shape::Map(entries) = node.value() {
            for (name, settings) in entries {
                let setting = |key| settings.get(key).and_then(|it| it.scalar(file));
                add(
                    name.position(),
                    name.value(),
                    setting("version").or_else(|| settings.scalar(file)),
                    setting("namespace"),
                )?;
            }
            continue;
        }
        let malformed =
            || file.error("expected `name`, `name:version` or `namespace:name:version`").at(node.position());
        for item in node.scalar(file).ok_or_else(malformed)?.split(';').map(str::trim).filter(|item| !item.is_empty()) {
            match item.split(':').collect::<Vec<_>>()[..] {
                [name] => add(node.position(), name, None, None)?,
                [name, version] => add(node.position(), name, Some(version), None)?,
                [namespace, name, version] => add(node.position(), name, Some(version), Some(namespace))?,
                _ => return Err(malformed()),
            }
        }
    }
    // The chart adds these at whatever was newest on the day.
    let has = |inventory: &Inventory, kind| inventory.providers.keys().any(|id| id.provider_type() == Some(kind));
    let defaults: Vec<Id> = crate::builtin()
        .defaults()
        .filter(|_| has(&inventory, ProviderType::Infrastructure))
        .cloned()
        .chain([Id::core()])
        .collect();
    for id in defaults {
        if id.provider_type().is_some_and(|kind| !has(&inventory, kind)) {
            inventory.providers.insert(id, Installed { version: None, namespace: None });
        }
    }
    Ok(inventory)
}
