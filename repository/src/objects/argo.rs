//! Argo CD's Applications and ApplicationSets.

use capisce_manifests::kustomize::Kustomization;
use capisce_manifests::{Budget, Node, Place, STEP, Traced, paths};

use super::flux::from_root;
use crate::files::Files;
use crate::found::{Found, Object, sounds_like_ours};
use crate::helm::{Chart, Release};
use crate::kustomize::{Builder, transform};

/// The other cluster that an Application is for, if it names one.
pub(super) fn destination(application: &Object) -> Option<String> {
    let named =
        ["name", "server"].iter().find_map(|key| application.node.at("spec.destination").text_at(key)?.known())?;
    // A server's address may have credentials in it.
    let name = named.rsplit(['@', '/']).find(|it| !it.is_empty())?;
    (name != "in-cluster" && !name.starts_with("kubernetes.default")).then(|| name.to_owned())
}

/// An Application for each element of a set's list. Of other generators, only the `values` that they all agree on are known.
pub(super) fn applications(set: &Object, budget: &Budget) -> Vec<Object> {
    let generators = set.node.at("spec.generators").items();
    let mut elements: Vec<Node> = generators.iter().flat_map(|it| it.at("list.elements").items()).cloned().collect();
    for generator in generators.iter().filter(|it| it.entry("list").is_none()) {
        let mut values = Node::Null;
        for (key, value) in generator.descendants().filter_map(|it| it.entry("values")).flat_map(|(_, it)| it.entries())
        {
            let own = values.slot(key);
            let differs = own.text().is_some_and(|it| it.known() != value.text().and_then(Traced::known));
            *own = if differs { Node::unknown(&key.place()) } else { value.clone() };
        }
        elements.push(Node::map([("values", values)]));
    }
    let application = |element: &Node| {
        let template = set.node.at("spec.template");
        budget.spend_on(template, &set.place())?;
        let mut node = template.rewritten(&|text| with_parameters(text, element, budget));
        node.set("apiVersion", set.node.get("apiVersion").clone());
        node.set("kind", Traced::written("Application", set.place()).into());
        node.set("metadata.name", set.node.at("metadata.name").clone());
        Some(Object::from(node))
    };
    elements.iter().filter_map(application).collect()
}

/// `text` with each `{{name}}` filled in from `element`.
fn with_parameters(text: &Traced, element: &Node, budget: &Budget) -> Traced {
    let (mut replacements, mut done) = (Vec::new(), 0);
    while let Some(start) = text[done..].find("{{").map(|at| done + at) {
        let Some(length) = text[start..].find("}}") else { break };
        done = start + length + 2;
        let parameter = &text[start..done];
        let site = text.place_of(parameter);
        let value = element.text_at(parameter.trim_matches(['{', '}', ' ', '.']));
        replacements.push((start..done, value.map_or_else(|| Traced::unknown(&site), |it| budget.copy(it, &site))));
    }
    if replacements.is_empty() { text.clone() } else { text.spliced(replacements) }
}

pub(super) fn sync(application: &Object, builder: &Builder) -> Found {
    let (mut all, files, place) = (Found::default(), builder.files, application.place());
    let spec = application.node.get("spec");
    for source in spec.get(if spec.get("sources").is_truthy() { "sources" } else { "source" }).items() {
        let mut found = Found::default();
        let path = source.text_at("path");
        let folder = path.and_then(Traced::known).and_then(|it| from_root(files, &place, it));
        let local_chart = folder
            .clone()
            .filter(|it| files.first_of(it, &["Chart.yaml"]).is_some() && builder.kustomization_in(it).is_none());
        let artifact = source.text_at("repoURL").filter(|it| it.starts_with("oci://"));
        let remote = source.text_at("chart").or(artifact).or(path.filter(|_| folder.is_none()));
        if let Some(chart) = remote.cloned().map(Chart::Remote).or(local_chart.map(Chart::Folder)) {
            let revision = source
                .text_at("targetRevision")
                .filter(|it| it.contains(|c: char| c.is_ascii_digit() || c == '*') || it.doubt().is_some());
            let mut release = Release::new(chart, revision);
            add_values(&mut release, source.get("helm"), &place, files, &mut found);
            release.render(files, builder.catalog, &mut found);
            let is_lost = |it: &&Traced| {
                folder.is_none() && sounds_like_ours(it) && it.known().is_some() && !release.chart.matters(files)
            };
            if let Some(it) = path.filter(is_lost) {
                found.gap(&it.place(), "the path is not one in this repository");
            }
        } else if let Some(folder) = folder.filter(|it| !it.is_empty() || builder.kustomization_in(it).is_some()) {
            add_directory(&folder, source.get("directory"), &place, builder, &mut found);
            let changes = Kustomization(source.get("kustomize").clone());
            builder.apply_components(&changes, &folder, &mut found);
            transform(&changes, &folder, files, &mut found);
        }
        all.extend(found);
    }
    all
}

fn add_directory(folder: &str, options: &Node, from: &Place, builder: &Builder, found: &mut Found) {
    if builder.kustomization_in(folder).is_some() {
        return builder.add_folder(folder, from, found);
    }
    let [include, exclude] =
        ["include", "exclude"].map(|key| Some(globset::Glob::new(options.text_at(key)?).ok()?.compile_matcher()));
    let entries = builder.files.below(folder);
    if builder.files.budget.spend(entries.len() * STEP, from).is_none() {
        return;
    }
    for entry in entries.iter().filter(|it| paths::is_manifest(&it.path)) {
        let inner = paths::relative(&entry.path, folder);
        let is_chosen = include.as_ref().is_none_or(|it| it.is_match(&inner))
            && !exclude.as_ref().is_some_and(|it| it.is_match(&inner));
        if is_chosen && (options.get("recurse").is_truthy() || !inner.contains('/')) {
            found.add_manifest(builder.files, &entry.path);
        } else if entry.marks.is_ours() {
            found.left_out.push(entry.path.clone());
        }
    }
}

fn add_values(release: &mut Release, helm: &Node, from: &Place, files: &Files, found: &mut Found) {
    if !release.chart.matters(files) {
        return release.add_values(Some(helm.get("valuesObject")));
    }
    for written in helm.get("valueFiles").items().iter().filter_map(Node::text) {
        let path = match (written.known(), &release.chart) {
            // `$name` is the root of another source, which is taken to be this repository.
            (Some(path), _) if path.starts_with(['$', '/']) => {
                path.split_once('/').and_then(|(_, it)| from_root(files, from, it))
            }
            (Some(path), Chart::Folder(folder)) => files.resolve(folder, path).ok(),
            (Some("values.yaml"), Chart::Remote(_)) => continue,
            _ => None,
        };
        match path {
            Some(path) => release.add_values(found.read_yaml(files, &path).as_ref()),
            None if written.known().is_some() && helm.get("ignoreMissingValueFiles").is_truthy() => {}
            None => found.gap(&written.place(), "which file of values this is cannot be worked out"),
        }
    }
    // Argo CD leaves `values` unread where there is a `valuesObject`.
    let object = Some(helm.get("valuesObject").clone()).filter(Node::is_truthy);
    release.add_values(object.or_else(|| found.parse(files, helm.text_at("values")?)).as_ref());
    for parameter in helm.get("parameters").items() {
        if let Some(name) = parameter.text_at("name") {
            release.set(name, parameter.get("value").clone());
        }
    }
}
