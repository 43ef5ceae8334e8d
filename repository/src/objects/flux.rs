//! Flux's Kustomizations and HelmReleases.

use super::applied::{Applied, Reach, data};
use crate::files::Files;
use crate::found::{Found, Object, folder_of, sounds_like_ours};
use crate::helm::{Chart, Release};
use crate::kustomize::{Builder, Kustomization, transform};
use crate::node::Node;
use crate::paths;
use crate::substitute::Variables;
use crate::traced::{Place, Traced};

/// What `path` names from the root of the repository in which `from` is.
pub(super) fn from_root(files: &Files, from: &Place, path: &str) -> Option<String> {
    let mut roots = paths::ancestors(folder_of(from)).filter(|it| files.may_be_root(it));
    roots.find_map(|root| files.resolve(root, path.trim_start_matches('/')).ok())
}

/// The other cluster that an object is applied to, if it is.
pub(super) fn destination(object: &Object) -> Option<String> {
    let names = ["spec.kubeConfig.secretRef.name", "spec.kubeConfig.configMapRef.name"];
    names.iter().find_map(|path| object.node.text_at(path)).map(|it| it.to_string())
}

/// Whether every ConfigMap that a Kustomization takes variables from has been seen.
pub(super) fn is_ready(kustomization: &Object, applied: &Applied) -> bool {
    let sources = kustomization.node.at("spec.postBuild.substituteFrom").items();
    sources.iter().all(|it| it.str_at("kind") != "ConfigMap" || applied.get(kustomization, it).is_some())
}

pub(super) fn build(kustomization: &Object, builder: &Builder, applied: &Applied) -> Found {
    let (mut found, files, spec) = (Found::default(), builder.files, kustomization.node.get("spec"));
    let (place, path) = (kustomization.place(), spec.text_at("path").cloned().unwrap_or_default());
    // The root of some other repository must not be taken for that of this one.
    let is_ours = !path.trim_matches(['.', '/']).is_empty() || spec.str_at("sourceRef.name") == "flux-system";
    let Some(folder) = path.known().filter(|_| is_ours).and_then(|path| from_root(files, &place, path)) else {
        if sounds_like_ours(&path)
            || sounds_like_ours(kustomization.name())
            || path.starts_with("../")
            || path.doubt().is_some()
        {
            found.gap(&spec.text_at("path").map_or(place, Traced::place), "the path is not one in this repository");
        }
        return found;
    };
    builder.add_folder(&folder, &path.place(), &mut found);
    let mut changes = Kustomization(spec.clone());
    changes.0.set("namespace", spec.get("targetNamespace").clone());
    builder.apply_components(&changes, &folder, &mut found);
    transform(&changes, &folder, files, &mut found);
    if spec.entry("postBuild").is_some() && !found.objects.is_empty() {
        let variables = variables(kustomization, applied, files, &mut found);
        let is_exempt = |it: &Object| {
            let says = |key| {
                it.node.get("metadata").get(key).get("kustomize.toolkit.fluxcd.io/substitute").text().map(|it| &**it)
                    == Some("disabled")
            };
            says("labels") || says("annotations")
        };
        found.objects.iter_mut().filter(|it| !is_exempt(it)).for_each(|it| it.node = variables.fill(&it.node));
    }
    found
}

fn variables(kustomization: &Object, applied: &Applied, files: &Files, found: &mut Found) -> Variables {
    let (mut variables, post_build) = (Variables::default(), kustomization.node.at("spec.postBuild"));
    for reference in post_build.get("substituteFrom").items() {
        match applied.find(kustomization, reference, Reach::Near, files, found) {
            Some(source) => variables.values.extend(data(&source).map(|(key, value)| (key.to_string(), value))),
            // A Secret is seldom in a repository, and seldom has a version.
            None => {
                variables.is_incomplete |=
                    reference.str_at("kind") == "ConfigMap" && !reference.get("optional").is_truthy();
            }
        }
    }
    let inline = post_build.get("substitute").entries().iter();
    variables.values.extend(inline.filter_map(|(key, value)| Some((key.to_string(), value.text()?.clone()))));
    variables
}

pub(super) fn install(object: &Object, builder: &Builder, applied: &Applied) -> Found {
    let (mut found, files, spec) = (Found::default(), builder.files, object.node.get("spec"));
    let source =
        spec.entry("chartRef").and_then(|(_, it)| applied.find(object, it, Reach::Anywhere, files, &mut found));
    let chart = source.as_ref().map_or(spec.at("chart.spec"), |it| it.get("spec"));
    let Some(name) = chart.text_at("chart").or_else(|| chart.text_at("url")) else {
        if spec.str_at("chartRef.name").contains("operator") && sounds_like_ours(spec.str_at("chartRef.name")) {
            found.gap(&object.place(), "the source of this chart is not in the repository");
        }
        return found;
    };
    let local = name
        .known()
        .filter(|_| chart.str_at("sourceRef.kind") == "GitRepository")
        .and_then(|it| from_root(files, &object.place(), it));
    let version = ["version", "ref.semver", "ref.tag"].iter().find_map(|path| chart.text_at(path));
    let mut release = Release::new(local.map_or_else(|| Chart::Remote(name.clone()), Chart::Folder), version);
    if release.chart.matters(files) {
        let own_files =
            chart.get("valuesFiles").items().iter().filter_map(|it| from_root(files, &object.place(), it.text()?));
        own_files.for_each(|path| release.add_values(found.read_yaml(files, &path).as_ref()));
    }
    let references = if release.chart.matters(files) { spec.get("valuesFrom").items() } else { &[] };
    // Inline values win over a whole ConfigMap, and lose to a single value.
    let (single, whole): (Vec<&Node>, Vec<&Node>) =
        references.iter().partition(|it| it.text_at("targetPath").is_some());
    for reference in whole.into_iter().map(Some).chain([None]).chain(single.into_iter().map(Some)) {
        let Some(reference) = reference else {
            release.add_values(Some(spec.get("values")));
            continue;
        };
        let key = reference.text_at("valuesKey").map_or("values.yaml", |it| it);
        let source = applied.find(object, reference, Reach::Anywhere, files, &mut found);
        let text = source.as_ref().and_then(|it| data(it).find(|(name, _)| ***name == *key)).map(|(_, text)| text);
        let place = reference.place().unwrap_or_else(|| object.place());
        match (text, reference.text_at("targetPath")) {
            (None, _) if reference.get("optional").is_truthy() => {}
            (text, Some(path)) => {
                release.set(path, text.map_or_else(|| Traced::unknown(&place), |it| it.trimmed()).into());
            }
            (Some(text), None) if reference.str_at("kind") == "ConfigMap" => {
                release.add_values(found.parse(&text).as_ref());
            }
            (_, None) => {
                found.gap(&place, "these values are in a Secret, or in a ConfigMap that is not in the repository");
            }
        }
    }
    release.render(files, builder.catalog, &mut found);
    for renderer in spec.get("postRenderers").items() {
        transform(&Kustomization(renderer.get("kustomize").clone()), "", files, &mut found);
    }
    found
}
