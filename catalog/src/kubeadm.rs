//! The names that the catalog has for the flags of Kubernetes, which providers' templates and the user's objects share.

use capisce_manifests::{Node, Place};

/// Each flag and feature gate that `object` gives to a program of Kubernetes, named as the catalog names them, and its
/// place. Windows nodes have flags of their own, and are left out.
pub fn flags(object: &Node) -> Vec<(String, Place)> {
    let name = object.text_at("metadata.name").map_or("", |it| it);
    if name.split('-').any(|it| ["win", "windows"].contains(&it)) || !object.str_at("kind").starts_with("Kubeadm") {
        return Vec::new();
    }
    let lists = object.descendants().flat_map(Node::entries).filter_map(|(key, value)| match &**key {
        "apiServer" => Some(("kube-apiserver", value.get("extraArgs"))),
        "controllerManager" => Some(("kube-controller-manager", value.get("extraArgs"))),
        "scheduler" => Some(("kube-scheduler", value.get("extraArgs"))),
        "kubeletExtraArgs" => Some(("kubelet", value)),
        _ => None,
    });
    let mut all = Vec::new();
    for (program, list) in lists {
        // It is a map up to v1beta1, and a list since.
        let in_map = list.entries().iter().map(|(name, value)| (name, value.text()));
        let in_list = list
            .items()
            .iter()
            .filter(|_| !list.is_map())
            .filter_map(|it| Some((it.text_at("name")?, it.text_at("value"))));
        for (name, value) in in_map.chain(in_list).filter(|(name, _)| name.known().is_some()) {
            all.push((format!("{program} --{}", &**name), name.place()));
            let gates = value.filter(|_| &**name == "feature-gates").into_iter().flat_map(|it| it.parts(&[',']));
            all.extend(
                gates.filter_map(|it| Some((format!("feature gate {}", it.split_once('=')?.0.trim()), it.place()))),
            );
        }
    }
    all
}
