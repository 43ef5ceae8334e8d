//! What Cluster API's contract for providers asks of a components file.

use capisce_manifests::{Node, Text};
use capisce_resolver::{Contract, Id, ProviderType, Version};

use super::diagnostic::Diagnostic;
use crate::upstream::components::{Components, containers};

const GROUP: &str = "cluster.x-k8s.io";

pub(super) fn lint(
    file: &Text,
    components: &Components,
    id: &Id,
    version: &Version,
    contract: Option<&Contract>,
) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    found.extend(check_namespace(file, components));
    found.extend(check_manager(file, components, version));
    for crd in components.of_kind("CustomResourceDefinition").filter(|crd| is_referred_to(crd, id)) {
        if let Some(cause) = contract.and_then(|contract| label_mistake(crd, contract)) {
            found.push(Diagnostic::warning("contract-label", file.error(cause).at(crd.position())));
        }
    }
    found
}

/// There must be exactly one Namespace.
fn check_namespace(file: &Text, components: &Components) -> Option<Diagnostic> {
    let mut namespaces = components.of_kind("Namespace");
    if namespaces.next().is_none() {
        let cause = "has no Namespace, so `clusterctl init` fails unless it is given --target-namespace";
        return Some(Diagnostic::warning("namespace", file.error(cause)));
    }
    let second = namespaces.next()?;
    let cause = "this is a second Namespace, and clusterctl refuses a file with more than one";
    Some(Diagnostic::error("namespace", file.error(cause).at(second.position())))
}

/// There must be a container named `manager`, and it should run the image of this release.
fn check_manager(file: &Text, components: &Components, version: &Version) -> Option<Diagnostic> {
    let Some(first_deployment) = components.of_kind("Deployment").next() else {
        return Some(Diagnostic::warning("no-manager", file.error("has no Deployment, so it installs no controller")));
    };
    let is_manager = |container: &&Node| container.get("name").string() == Some("manager");
    let managers: Vec<&Node> = components.of_kind("Deployment").flat_map(containers).filter(is_manager).collect();
    if managers.is_empty() {
        let cause = "no Deployment has a container named `manager`, by which the operator finds the controller";
        return Some(Diagnostic::warning("no-manager", file.error(cause).at(first_deployment.position())));
    }
    // A bundled operator has a manager too, at a version of its own, so one matching image is enough.
    let images: Vec<&Node> = managers.iter().filter_map(|manager| manager.value_of("image")).collect();
    let mut names = images.iter().filter_map(|image| image.string());
    if !names.all(|name| is_of_another_release(name, version)) {
        return None;
    }
    let first = images.first()?;
    let cause = format!("the manager runs {}, whose tag is not {version}", first.string().unwrap_or_default());
    Some(Diagnostic::warning("image-tag", file.error(cause).at(first.position())))
}

/// Whether the tag of `image` shows that it is not of `version`. A digest alone or a variable shows nothing.
fn is_of_another_release(image: &str, version: &Version) -> bool {
    let last_part = image.rsplit('/').next().unwrap_or(image);
    let name = last_part.split('@').next().unwrap_or(last_part);
    if name.contains('$') {
        return false;
    }
    let tag = match name.split_once(':') {
        Some((_, tag)) => tag,
        None if last_part.contains('@') => return false,
        None => "latest",
    };
    // A suffix such as `-amd64` may follow the version, but no further digit.
    match tag.trim_start_matches('v').strip_prefix(&version.to_string()[1..]) {
        Some(suffix) => suffix.starts_with(|c: char| c.is_ascii_digit()),
        None => true,
    }
}

/// Whether core's resources refer to objects of this kind, which is when it reads the CRD's labels.
fn is_referred_to(crd: &Node, id: &Id) -> bool {
    let (group, endings): (_, &[&str]) = match id.provider_type() {
        Some(ProviderType::Infrastructure) => ("infrastructure", &["Cluster", "Machine", "MachinePool"]),
        Some(ProviderType::Bootstrap) => ("bootstrap", &["Config"]),
        Some(ProviderType::ControlPlane) => ("controlplane", &["ControlPlane"]),
        _ => return false,
    };
    let kind = crd.at("spec.names.kind").string().unwrap_or_default().trim_end_matches("Template");
    let is_in_group = crd.at("spec.group").string() == Some(&format!("{group}.{GROUP}"));
    is_in_group && endings.iter().any(|ending| kind.ends_with(ending))
}

fn label_mistake(crd: &Node, contract: &Contract) -> Option<String> {
    let name = crd.at("metadata.name").string()?;
    let label = format!("{GROUP}/{contract}");
    let Some(listed) = crd.at("metadata.labels").get(&label).string() else {
        return Some(format!(
            "{name} lacks the label `{label}`, which tells core the API version to use under the release's contract"
        ));
    };
    let last = listed.rsplit('_').next()?;
    let serves_last =
        |version: &Node| version.get("name").string() == Some(last) && version.get("served").boolean() == Some(true);
    if crd.at("spec.versions").items().iter().any(serves_last) {
        return None;
    }
    Some(format!("the label `{label}` of {name} ends in {last}, which core would use and the CRD does not serve"))
}
