//! What Cluster API's contract for providers asks of a components file.

use capisce_manifests::{Node, Text};
use capisce_resolver::{Contract, Id, ProviderType, Version};

use super::Diagnostic;
use crate::upstream::components::{Components, containers};

const GROUP: &str = "cluster.x-k8s.io";

pub(super) fn lint(
    file: &Text,
    components: &Components,
    id: &Id,
    version: &Version,
    contract: Option<&Contract>,
) -> Vec<Diagnostic> {
    let of_kind = |kind| components.objects.iter().filter(move |it| it.get("kind").string() == Some(kind));
    let at = |node: &Node, cause: &str| file.error(cause).at(node.position());
    let mut found = Vec::new();
    match (of_kind("Namespace").next(), of_kind("Namespace").nth(1)) {
        (None, _) => found.push(Diagnostic::warning(
            "namespace",
            file.error("has no Namespace, so `clusterctl init` fails unless it is given --target-namespace"),
        )),
        (_, Some(second)) => found.push(Diagnostic::error(
            "namespace",
            at(second, "this is a second Namespace, and clusterctl refuses a file with more than one"),
        )),
        _ => {}
    }
    let is_manager = |it: &&Node| it.get("name").string() == Some("manager");
    let managers: Vec<&Node> = of_kind("Deployment").flat_map(containers).filter(is_manager).collect();
    if managers.is_empty() {
        let place = match of_kind("Deployment").next() {
            Some(first) => {
                at(first, "no Deployment has a container named `manager`, by which the operator finds the controller")
            }
            None => file.error("has no Deployment, so it installs no controller"),
        };
        found.push(Diagnostic::warning("no-manager", place));
    }
    // A bundled operator has a manager too, at a version of its own.
    let images: Vec<&Node> = managers.iter().filter_map(|it| it.value_of("image")).collect();
    if let Some(first) = images
        .first()
        .filter(|_| images.iter().filter_map(|it| it.string()).all(|it| is_of_another_release(it, version)))
    {
        let cause = format!("the manager runs {}, whose tag is not {version}", first.string().unwrap_or_default());
        found.push(Diagnostic::warning("image-tag", at(first, &cause)));
    }
    for crd in of_kind("CustomResourceDefinition").filter(|it| is_referred_to(it, id)) {
        found.extend(
            contract
                .and_then(|it| label_mistake(crd, it))
                .map(|cause| Diagnostic::warning("contract-label", at(crd, &cause))),
        );
    }
    found
}

/// An image that is named by a digest alone, or by a variable, cannot be told from its name.
fn is_of_another_release(image: &str, version: &Version) -> bool {
    let (name, digest) = image
        .rsplit('/')
        .next()
        .map(|it| it.split_once('@').map_or((it, None), |(name, it)| (name, Some(it))))
        .unwrap_or_default();
    let tag = name.split_once(':').map(|(_, tag)| tag).or(digest.is_none().then_some("latest"));
    let has_number = |tag: &str| {
        let rest = tag.trim_start_matches('v').strip_prefix(&version.to_string()[1..]);
        rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    !name.contains('$') && tag.is_some_and(|tag| !has_number(tag))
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
    crd.at("spec.group").string() == Some(&format!("{group}.{GROUP}")) && endings.iter().any(|it| kind.ends_with(it))
}

fn label_mistake(crd: &Node, contract: &Contract) -> Option<String> {
    let (name, label) = (crd.at("metadata.name").string()?, format!("{GROUP}/{contract}"));
    let Some(listed) = crd.at("metadata.labels").get(&label).string() else {
        return Some(format!(
            "{name} lacks the label `{label}`, which tells core the API version to use under the release's contract"
        ));
    };
    let is_served = |wanted: &str| {
        let is_it = |it: &&Node| it.get("name").string() == Some(wanted);
        let mut versions = crd.at("spec.versions").items().iter().filter(is_it);
        versions.any(|it| it.get("served").boolean() == Some(true))
    };
    let last = listed.rsplit('_').next().filter(|it| !is_served(it))?;
    Some(format!("the label `{label}` of {name} ends in {last}, which core would use and the CRD does not serve"))
}
