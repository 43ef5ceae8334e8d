//! clusterctl's inventory objects and the operator's resources, among any others.

use std::time::Instant;

use capisce_resolver::{Id, ProviderType};

use super::{Inventory, Manager};
use crate::format::error::FileError;
use crate::format::file::Text;
use crate::format::yaml::Node;

const CLUSTERCTL: &str = "clusterctl.cluster.x-k8s.io";
const OPERATOR: &str = "operator.cluster.x-k8s.io";

pub(crate) fn read(file: &Text, documents: &[Node], deadline: Option<Instant>) -> Result<Inventory, FileError> {
    let mut by_clusterctl = Inventory::default();
    let mut by_operator = Inventory { manager: Manager::Operator, ..Inventory::default() };
    for object in documents
        .iter()
        .flat_map(Node::items)
        .flat_map(|it| it.get("items").map_or(std::slice::from_ref(it), Node::items))
    {
        let text = |path: &[&str]| object.at(path)?.scalar(file);
        let fail = |cause: &dyn std::fmt::Display| file.error(cause).at(object.position());
        let need =
            |path: &[&str]| text(path).ok_or_else(|| fail(&format_args!("the provider has no `{}`", path.join("."))));
        // Other projects have kinds named `Provider` too.
        let group = text(&["apiVersion"]).and_then(|it| it.trim().split('/').next());
        let kind = text(&["kind"]).unwrap_or_default().trim();
        let known_type = ProviderType::ALL.iter().find(|it| it.kind().eq_ignore_ascii_case(kind));
        let (inventory, provider_type, name, version) = match (group, known_type) {
            (None | Some(CLUSTERCTL), _) if kind.eq_ignore_ascii_case("Provider") => {
                let provider_type = need(&["type"])?.parse().map_err(|error| fail(&error))?;
                (&mut by_clusterctl, provider_type, need(&["providerName"])?, Some(need(&["version"])?))
            }
            (None | Some(OPERATOR), Some(&provider_type)) => {
                let version = text(&["status", "installedVersion"]).or_else(|| text(&["spec", "version"]));
                (&mut by_operator, provider_type, need(&["metadata", "name"])?, version)
            }
            // Passing over a provider would judge another set than the one that runs.
            (Some(group @ (CLUSTERCTL | OPERATOR)), _) if kind != "Metadata" => {
                return Err(fail(&format_args!("{group} has no kind `{kind}`")));
            }
            _ => continue,
        };
        let id = Id::provider(provider_type, name).map_err(|error| fail(&error))?;
        if inventory.manager == Manager::Operator {
            inventory.manager_settings.insert(id.clone(), object.at(&["spec", "manager"]).is_some());
        }
        inventory.add(file, object.position(), id, version, text(&["metadata", "namespace"]))?;
    }
    // A cluster that has moved to the operator may still have clusterctl's objects from before.
    let mut inventory = if by_operator.providers.is_empty() {
        by_clusterctl
    } else {
        by_clusterctl.providers.append(&mut by_operator.providers);
        Inventory { providers: by_clusterctl.providers, ..by_operator }
    };
    inventory.add_declared(file, deadline)?;
    Ok(inventory)
}
