//! Whether the machines of a part get another Kubernetes when only its version changes.
//!
//! With kubeadm, the kubelet comes from the machine's image, or from commands that run when it boots. Neither follows
//! `spec.version`, unless the provider looks the image up by it.

use capisce_manifests::{Node, Traced};
use capisce_resolver::{KubernetesVersion, Series};

use super::Refusal;
use crate::found::Object;
use crate::objects::references::References;

/// Refuses a step from `old` to `new` that would start the machines of `part` with the old kubelet.
pub(super) fn check(
    part: &Object,
    old: Series,
    new: &KubernetesVersion,
    references: &References,
) -> Result<(), Refusal> {
    let related = references.templates_of(part);
    let mut kubeadm_objects: Vec<&Object> = related.iter().copied().chain([part]).collect();
    kubeadm_objects.retain(|object| is_of_kubeadm(object));
    let commands: Vec<&Traced> = kubeadm_objects.iter().flat_map(|object| boot_commands(&object.node)).collect();
    if let Some(command) = commands.iter().find(|command| names_minor(command, old)) {
        let reason = format!("this command names the old Kubernetes; set it and the version to {new} by hand");
        return Err(Refusal::new(command.place(), reason));
    }
    // Other bootstrap providers, such as those of k3s and RKE2, install Kubernetes when the machine boots.
    let installs_at_boot = kubeadm_objects.is_empty() || commands.iter().any(|command| installs_kubelet(command));

    for settings in settings_of_each_image(part, &related) {
        let outdated = settings.iter().find(|text| names_minor(text, old));
        let is_ready = installs_at_boot || settings.iter().any(|text| names_minor(text, new.series()));
        let (text, fault) = match (outdated, settings.first()) {
            (Some(text), _) => (text, "this image holds the old Kubernetes"),
            (None, Some(text)) if !is_ready => (text, "this image is chosen by hand, and so keeps its Kubernetes"),
            (None, _) => continue,
        };
        let reason =
            format!("{fault}; by hand, give the machines a new template with an image of {new}, and that version");
        return Err(Refusal::new(text.place(), reason));
    }
    Ok(())
}

fn is_of_kubeadm(object: &Object) -> bool {
    let (_, kind) = object.kind();
    kind.starts_with("Kubeadm")
}

fn is_infrastructure(object: &Object) -> bool {
    let (group, _) = object.kind();
    group.starts_with("infrastructure.")
}

/// For each image that the machines of `part` use, the values that choose it.
fn settings_of_each_image<'o>(part: &'o Object, templates: &[&'o Object]) -> Vec<Vec<&'o Traced>> {
    let variables = image_variables(part.node.at("spec.topology"));
    // A class's patches put such a variable in place of what its templates say.
    if !variables.is_empty() {
        return vec![variables];
    }
    let machine_templates = templates.iter().filter(|template| is_infrastructure(template));
    machine_templates.map(|template| image_settings(&template.node)).collect()
}

fn boot_commands(object: &Node) -> impl Iterator<Item = &Traced> {
    let lists = object.descendants().filter_map(|node| node.entry("preKubeadmCommands"));
    lists.flat_map(|(_, commands)| commands.items()).filter_map(Node::text)
}

fn installs_kubelet(command: &str) -> bool {
    let fetches = ["install", "curl", "wget"].iter().any(|word| command.contains(word));
    fetches && ["kubelet", "kubeadm"].iter().any(|program| command.contains(program))
}

/// Whether a provider has a key of this name for the image of a machine. A key for looking an image up does not count.
fn is_image_key(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    let is_image =
        key.contains("image") || key.starts_with("template") || key.ends_with("template") || key.starts_with("ami");
    is_image && !key.contains("lookup") && !key.contains("pull") && !key.contains("repository")
}

/// The values that choose the image in a machine template, or in a machine pool.
fn image_settings(template: &Node) -> Vec<&Traced> {
    let spec = template.get("spec");
    let machine = spec.get("template").entry("spec").map_or(spec, |(_, inner)| inner);
    let mut settings = Vec::new();
    let mut unread = vec![(machine, false)];
    while let Some((node, is_in_image)) = unread.pop() {
        match node {
            Node::Text(text) if is_in_image && !text.is_empty() => settings.push(text),
            Node::List(items) => unread.extend(items.iter().map(|item| (item, is_in_image))),
            Node::Map(_) => {
                for (key, value) in node.entries().iter().rev().filter(|(key, _)| !key.contains("Lookup")) {
                    // A pool keeps all about its machines in a map that is called a template.
                    let is_holder = value.is_map() && key.to_ascii_lowercase().ends_with("template");
                    unread.push((value, is_in_image || (is_image_key(key) && !is_holder)));
                }
            }
            Node::Null | Node::Text(_) => {}
        }
    }
    settings
}

/// The values of those variables of a topology whose names say that they choose an image.
fn image_variables(topology: &Node) -> Vec<&Traced> {
    let variables = topology.descendants().filter(|node| node.entry("value").is_some());
    let of_images = variables.filter(|variable| is_image_key(variable.str_at("name")));
    of_images.flat_map(|variable| variable.get("value").descendants()).filter_map(Node::text).collect()
}

/// Whether `text` has `1.32`, `1-32` or `1_32` for that minor, and not as a part of other numbers.
fn names_minor(text: &str, series: Series) -> bool {
    ['.', '-', '_'].iter().any(|separator| {
        let numbers = format!("{}{separator}{}", series.major(), series.minor());
        text.match_indices(&numbers).any(|(start, _)| {
            let (before, after) = (&text[..start], &text[start + numbers.len()..]);
            let is_digit = |c: char| c.is_ascii_digit();
            !before.trim_end_matches('.').ends_with(is_digit) && !after.starts_with(is_digit)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minor_is_found_however_an_image_spells_it() {
        let series = Series::new(1, 32);
        for name in ["ubuntu-2404-kube-v1.32.9", "capi-ubuntu-2404-v1-32-9-1759", "k8s_1_32"] {
            assert!(names_minor(name, series), "{name}");
        }
        for name in ["ubuntu-2404-kube-v1.33.0", "http://10.0.1.32/node.img", "build-1.320", "build-11.32"] {
            assert!(!names_minor(name, series), "{name}");
        }
    }
}
