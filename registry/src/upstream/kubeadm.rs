//! The flags in the objects of the kubeadm providers.

use crate::format::error::Position;
use crate::format::yaml::Node;

/// Each flag and feature gate that `object` gives to a program of Kubernetes, named as the catalog names them, and its
/// place. Windows nodes have flags of their own, and are left out.
pub(crate) fn flags(object: &Node) -> Vec<(String, Option<Position>)> {
    let is_for_windows = object
        .text_at(&["metadata", "name"])
        .is_some_and(|it| it.split('-').any(|it| ["win", "windows"].contains(&it)));
    if is_for_windows || !object.text_at(&["kind"]).is_some_and(|it| it.starts_with("Kubeadm")) {
        return Vec::new();
    }
    let lists = object.descendants().filter_map(|(key, value)| match key {
        "apiServer" => Some(("kube-apiserver", value.get("extraArgs")?)),
        "controllerManager" => Some(("kube-controller-manager", value.get("extraArgs")?)),
        "scheduler" => Some(("kube-scheduler", value.get("extraArgs")?)),
        "kubeletExtraArgs" => Some(("kubelet", value)),
        _ => None,
    });
    let mut all = Vec::new();
    for (program, list) in lists {
        // It is a map up to v1beta1, and a list since.
        let in_map = list.entries().iter().map(|(name, value)| (name.value().as_str(), value.text(), name.position()));
        let in_list = list.items().iter().filter(|_| list.entries().is_empty());
        let in_list = in_list.filter_map(|it| Some((it.text_at(&["name"])?, it.text_at(&["value"]), it.position())));
        for (name, value, position) in in_map.chain(in_list) {
            all.push((format!("{program} --{name}"), position));
            let gates = value.filter(|_| name == "feature-gates").into_iter().flat_map(|it| it.split(','));
            all.extend(
                gates.filter_map(|it| Some((format!("feature gate {}", it.split_once('=')?.0.trim()), position))),
            );
        }
    }
    all
}
