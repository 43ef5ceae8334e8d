//! What the user's own Cluster API objects say: the versions of Kubernetes, of APIs and of CoreDNS, and flags.

use std::collections::HashMap;

use capisce_catalog::kubeadm;
use capisce_manifests::{Place, Traced};
use capisce_resolver::{Api, Tool};

use crate::found::{Declaration, Object, Subject};

pub(crate) fn is_workload(object: &Object) -> bool {
    let (group, _) = object.kind();
    (group == "cluster.x-k8s.io" || group.ends_with(".cluster.x-k8s.io")) && !group.starts_with("clusterctl.")
}

/// The version of Kubernetes that an object gives, and whether that is a control plane's.
fn kubernetes(object: &Object) -> Option<(&Traced, bool)> {
    let first = |paths: &[&str]| paths.iter().find_map(|path| object.node.text_at(path));
    Some(match object.kind().1 {
        "Cluster" => (object.node.at("spec").entry("topology")?.1.text_at("version")?, true),
        "MachineDeployment" | "MachinePool" | "MachineSet" => (first(&["spec.template.spec.version"])?, false),
        "Machine" => (first(&["spec.version"])?, false),
        "VCluster" => (first(&["spec.kubernetesVersion"])?, true),
        // Its version is that of OpenShift.
        "ROSAControlPlane" => return None,
        kind if kind.ends_with("ControlPlane") => {
            (first(&["spec.version", "spec.controlPlaneVersion", "spec.agentConfig.version"])?, true)
        }
        _ => return None,
    })
}

pub(crate) fn declarations(objects: &[Object]) -> Vec<Declaration> {
    // With an upgrade plan in its class, a cluster may be given a version several minors ahead.
    let plans_upgrades =
        |it: &Object| ["spec.kubernetesVersions", "spec.upgrade"].iter().any(|path| it.node.at(path).is_truthy());
    let is_chained = objects.iter().any(|it| it.kind().1 == "ClusterClass" && plans_upgrades(it));
    let each = objects.iter().flat_map(|object| {
        let own = kubernetes(object).map(|(version, is_control_plane)| {
            let (kind, namespace) = (object.kind().1, object.namespace());
            let name = format!("{kind} {namespace}{}{}", if namespace.is_empty() { "" } else { "/" }, object.name());
            let name = Some(name).filter(|_| is_control_plane && !(is_chained && kind == "Cluster"));
            Declaration {
                resource: Some(object.node.clone()),
                ..Declaration::versioned(Subject::Workload(name), version)
            }
        });
        let dns = object
            .node
            .text_at("spec.kubeadmConfigSpec.clusterConfiguration.dns.imageTag")
            .filter(|it| it.known().is_some());
        own.into_iter().chain(dns.map(|it| Declaration::versioned(Subject::Tool(Tool::CoreDns), it)))
    });
    each.collect()
}

/// The API and kind of each object, and where that API is written.
pub(crate) fn kinds(objects: &[Object]) -> impl Iterator<Item = (Api, &str, Place)> {
    objects.iter().filter_map(|object| {
        let api = object.node.text_at("apiVersion")?;
        Some((api.known()?.parse().ok()?, object.kind().1, api.place()))
    })
}

/// Each flag, with its place and the version of Kubernetes that gets it: that of its own object, or of one that refers to it.
pub(crate) fn flags_with_versions(objects: &[Object]) -> Vec<(String, Place, &Traced)> {
    let mut by_name: HashMap<(&str, &str), Vec<&Object>> = HashMap::new();
    for object in objects.iter().filter(|it| it.kind().1.starts_with("Kubeadm") || it.kind().1 == "ClusterClass") {
        by_name.entry((object.kind().1, object.name())).or_default().push(object);
    }
    let referred = |from: &'_ Object| -> Vec<&Object> {
        let class =
            ["spec.topology.class", "spec.topology.classRef.name"].map(|path| ("ClusterClass", from.node.str_at(path)));
        let references = from
            .node
            .get("spec")
            .descendants()
            .filter(|it| it.is_map())
            .map(|it| (it.str_at("kind"), it.str_at("name")));
        let named = references.chain(class).filter_map(|key| by_name.get(&key)).flatten().copied();
        named.filter(|it| it.namespace() == from.namespace()).collect()
    };
    let mut all = Vec::new();
    for (object, (version, _)) in objects.iter().filter_map(|it| Some((it, kubernetes(it)?))) {
        let direct = referred(object);
        // A control plane that a cluster refers to has a version of its own.
        let templates =
            direct.iter().flat_map(|&it| if it.kind().1 == "ClusterClass" { referred(it) } else { vec![it] });
        for holder in templates.filter(|it| kubernetes(it).is_none()).chain([object]) {
            all.extend(kubeadm::flags(&holder.node).into_iter().map(|(flag, place)| (flag, place, version)));
        }
    }
    all
}
