//! The objects that stand for a provider: the operator's and Turtles' resources, clusterctl's, and vendored components.

use capisce_manifests::{Budget, Image, Node, Traced, paths};
use capisce_resolver::{Catalog, Id, Installer, ProviderType, Tool};

use super::overrides;
use crate::declaration::{Declaration, HoldbackKind, Strength, Subject};
use crate::found::{Found, FromValues, Object};
use crate::pin::{NewEntry, Pin};
use crate::release_url::{Identity, ReleaseUrl};

const OPERATOR: &str = "operator.cluster.x-k8s.io";
const TURTLES: &str = "turtles-capi.cattle.io";
const CLUSTERCTL: &str = "clusterctl.cluster.x-k8s.io";

/// Takes `ControlPlaneProvider`, `control-plane` and Turtles' `controlPlane` alike.
pub(crate) fn provider_type(word: &str) -> Option<ProviderType> {
    let is_named = |kind: &&ProviderType| kind.as_str().replace('-', "").eq_ignore_ascii_case(word);
    word.parse().ok().or_else(|| ProviderType::ALL.iter().find(is_named).copied())
}

/// Other projects have kinds named `Provider` too.
fn is_recorded(object: &Object) -> bool {
    object.kind().0 == CLUSTERCTL || object.node.value_of("apiVersion").is_none()
}

fn is_unknown_kind(object: &Object, group: &str) -> bool {
    let kind = object.node.str_at("kind").trim();
    let is_providers = group == OPERATOR && provider_type(kind).is_some();
    !(is_providers || kind.is_empty() || kind == "Metadata")
}

/// Declares what `object` installs. `false` if it is of some other kind.
pub(super) fn declare(object: &Object, catalog: &Catalog, budget: &Budget, found: &mut Found) -> bool {
    let node = &object.node;
    let (kind, name, version, installer) = match object.kind() {
        (CLUSTERCTL | "", kind) if kind.eq_ignore_ascii_case("Provider") && is_recorded(object) => {
            if let Some(key) = ["type", "providerName", "version"].iter().find(|key| node.text_at(key).is_none()) {
                found.mistake(&object.place(), format!("the provider has no `{key}`"));
                return true;
            }
            (node.get("type"), node.text_at("providerName"), "version", Installer::Clusterctl)
        }
        // Passing over a provider would judge another set than the one that runs.
        (group @ (OPERATOR | CLUSTERCTL), kind) if is_unknown_kind(object, group) => {
            found.mistake(&object.site(), format!("{group} has no kind `{kind}`"));
            return true;
        }
        (group, kind) if group == OPERATOR || (group.is_empty() && kind.parse::<ProviderType>().is_ok()) => {
            (node.get("kind"), node.text_at("metadata.name"), "spec.version", Installer::Operator)
        }
        (TURTLES, "CAPIProvider") => {
            let name = node.text_at("spec.name").or_else(|| node.text_at("metadata.name"));
            (node.at("spec.type"), name, "spec.version", Installer::Distribution)
        }
        (TURTLES, "ClusterctlConfig") if node.at("spec.providers").is_truthy() => {
            found.gap(&object.place(), "this changes where Turtles takes providers from, and is not applied");
            return true;
        }
        ("apps", "Deployment") => return declare_deployment(node, catalog, found),
        _ => return false,
    };
    let id = kind.text().and_then(Traced::known).and_then(provider_type).zip(name.and_then(Traced::known));
    let Some((id, name)) = id.and_then(|(kind, name)| Id::provider(kind, name).ok()).zip(name) else {
        match name.and_then(Traced::known).filter(|name| !name.contains(['$', '{', '<'])) {
            Some(_) if kind.doubt().is_none() => found.mistake(&object.place(), "no provider has this type and name"),
            _ => found.gap(&object.place(), "which provider this is cannot be worked out"),
        }
        return true;
    };
    let running = node.entry("status").and_then(|(_, status)| status.text_at("installedVersion"));
    let version = running.or_else(|| node.text_at(version)).cloned();
    let version = version.or_else(|| {
        node.at("spec.version").place().map(|it| Traced::unknown(&it)).filter(|_| node.at("spec.version").is_truthy())
    });
    let FromValues { strength, pin } = object.note.clone().unwrap_or_else(|| FromValues {
        strength: Strength::Stated,
        pin: Pin::at(node, NewEntry::under(&["spec", "version"])),
    });
    let mut declaration = Declaration {
        strength: if installer == Installer::Clusterctl { Strength::Hinted } else { strength },
        installer,
        pin,
        has_manager: (object.note.is_none() && installer != Installer::Clusterctl)
            .then(|| !matches!(node.at("spec.manager"), Node::Null)),
        resource: Some(node.clone()),
        ..Declaration::new(Subject::Provider(id.clone()), version, name.place())
    };
    add_origin(&id, node.at("spec.fetchConfig"), catalog, &mut declaration);
    overrides::add(node.get("spec"), budget, &mut declaration);
    found.declarations.push(declaration);
    true
}

fn add_origin(id: &Id, fetch_config: &Node, catalog: &Catalog, declaration: &mut Declaration) {
    declaration.is_vendored = fetch_config.entry("selector").is_some();
    let (mut deciding, mut other) = (declaration.version.take(), None);
    if let Some(url) = fetch_config.text_at("url") {
        let url = ReleaseUrl::new(url);
        let Identity { id, fork } = url.identify(catalog, id);
        (declaration.subject, declaration.fork, other) = (Subject::Provider(id), fork, url.version);
    } else if let Some(artifact) = fetch_config.text_at("oci").map(Image::parse) {
        // The operator takes an artifact's own tag over `spec.version`.
        other = artifact.tag.and_then(|tag| deciding.replace(tag));
        if let Some(digest) = artifact.digest {
            declaration.hold_back(digest.place(), HoldbackKind::Digest);
        }
    }
    declaration.version = deciding.or_else(|| other.take());
    declaration.echoes.extend(other);
}

/// A components file has no version but the tag of its manager's image.
fn declare_deployment(deployment: &Node, catalog: &Catalog, found: &mut Found) -> bool {
    let containers = deployment.at("spec.template.spec.containers").items();
    let manager = containers.iter().find(|it| it.str_at("name") == "manager").or(containers.first());
    let Some(image) = manager.and_then(|it| it.text_at("image")) else { return false };
    let label = deployment.at("metadata.labels").get("cluster.x-k8s.io/provider").text().map_or("", |it| it);
    let id = label.parse::<Id>().ok().filter(|id| id.provider_type().is_some());
    let by_name = || catalog.ids().find(|it| it.provider_type().is_some() && it.name() == label).cloned();
    let subject = match id.or_else(by_name) {
        _ if paths::name(image).starts_with("cluster-api-operator:") => Subject::Tool(Tool::Operator),
        Some(id) => Subject::Provider(id),
        None => return false,
    };
    let version =
        Image::parse(image).tag.filter(|it| &**it != "latest").unwrap_or_else(|| Traced::unknown(&image.place()));
    found.declarations.push(Declaration { is_vendored: true, ..Declaration::versioned(subject, &version) });
    true
}
