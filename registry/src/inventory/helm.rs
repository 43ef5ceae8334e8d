//! The values of the operator's Helm chart: strings up to v0.18, maps since.

use std::time::Instant;

use capisce_repository::shared::{PROVIDER_KEYS, is_setting};
use capisce_resolver::{Id, ProviderType};

use super::installed::{Installed, Inventory, Manager};
use crate::format::error::FileError;
use crate::format::file::Text;
use crate::format::yaml::{Node, Shape, closest};

pub(crate) fn is_provider_key(key: &str) -> bool {
    PROVIDER_KEYS.iter().any(|&(known, _)| known == key)
}

/// Whether `key` names providers in a way that the chart has and a flag has not.
pub(crate) fn is_in_charts_form(file: &Text, key: &str, value: &Node) -> bool {
    let is_list =
        |text: &str| text.is_empty() || text.contains(';') || (!text.contains(',') && text.matches(':').count() == 2);
    let has_settings = value.entries().iter().any(|(_, settings)| matches!(settings.value(), Shape::Map(_)));
    is_provider_key(key) && (has_settings || value.scalar(file).is_some_and(is_list))
}

pub(crate) fn read(file: &Text, documents: &[Node], deadline: Option<Instant>) -> Result<Inventory, FileError> {
    let mut inventory = Inventory { manager: Manager::Helm, ..Inventory::default() };
    for (key, _) in documents.iter().flat_map(Node::entries) {
        let name = key.value();
        if !is_provider_key(name) && !is_setting(name) {
            let guess =
                closest(name, &PROVIDER_KEYS.map(|(key, _)| key)).map(|meant| format!("; did you mean `{meant}`?"));
            let cause =
                format!("the operator's chart has no key `{name}`, so that was not read{}", guess.unwrap_or_default());
            inventory.unread.push(file.error(cause).at(key.position()));
        }
    }
    for (node, provider_type) in documents
        .iter()
        .flat_map(|values| PROVIDER_KEYS.iter().filter_map(|&(key, kind)| Some((values.get(key)?, kind))))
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
    // Only the places of forks are news. What else could not be read has been said above.
    let unread = inventory.unread.clone();
    inventory.add_declared(file, deadline)?;
    Ok(Inventory { unread, ..inventory })
}
