//! Flux's Kustomizations and HelmReleases.

use capisce_manifests::kustomize::Kustomization;
use capisce_manifests::variables::Variables;
use capisce_manifests::{Node, Place, Traced, paths};

use super::applied::{Applied, data, datum};
use crate::declaration::{Holdback, HoldbackKind};
use crate::effect::Role;
use crate::files::Files;
use crate::found::{Found, Object, PackagedChart, folder_of, sounds_like_ours};
use crate::helm::{Chart, Release};
use crate::kustomize::{Builder, transform};
use crate::unapplied::Reach;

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

/// The name of a ConfigMap that a Kustomization takes variables from, and that has not been seen yet.
pub(super) fn missing_config_map<'k>(kustomization: &'k Object, applied: &Applied) -> Option<&'k str> {
    let mut sources = kustomization.node.at("spec.postBuild.substituteFrom").items().iter();
    let missing = sources.find(|it| it.str_at("kind") == "ConfigMap" && applied.get(kustomization, it).is_none())?;
    Some(missing.str_at("name"))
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
        let variables = variables(kustomization, applied, builder, &mut found);
        let is_exempt = |it: &Object| {
            let says = |key| {
                it.node.get("metadata").get(key).get("kustomize.toolkit.fluxcd.io/substitute").text().map(|it| &**it)
                    == Some("disabled")
            };
            says("labels") || says("annotations")
        };
        found
            .objects
            .iter_mut()
            .filter(|it| !is_exempt(it))
            .for_each(|it| it.node = variables.fill(&it.node, &files.budget));
    }
    found
}

fn variables(kustomization: &Object, applied: &Applied, builder: &Builder, found: &mut Found) -> Variables {
    let (mut variables, post_build) = (Variables::default(), kustomization.node.at("spec.postBuild"));
    for reference in post_build.get("substituteFrom").items() {
        match applied.find(kustomization, reference, Reach::Near, builder, found) {
            Some(source) if builder.files.budget.spend_on(&source, &kustomization.place()).is_some() => {
                variables.values.extend(data(&source).map(|(key, value)| (key.to_string(), value)));
            }
            // A Secret is seldom in a repository, and seldom has a version.
            _ => {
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
        spec.entry("chartRef").and_then(|(_, it)| applied.find(object, it, Reach::Anywhere, builder, &mut found));
    let chart = source.as_ref().map_or(spec.at("chart.spec"), |it| it.get("spec"));
    let Some(name) = chart.text_at("chart").or_else(|| chart.text_at("url")) else {
        if spec.str_at("chartRef.name").contains("operator") && sounds_like_ours(spec.str_at("chartRef.name")) {
            found.gap(&object.place(), "the source of this chart is not in the repository");
        }
        found.effect(files, format_args!("the values of {}", object.title()), spec.get("values"), Role::Final);
        return found;
    };
    let in_repository = |path: &str| from_root(files, &object.place(), path);
    let local = name.known().filter(|_| chart.str_at("sourceRef.kind") == "GitRepository").and_then(in_repository);
    let version = ["version", "ref.semver", "ref.tag"].iter().find_map(|path| chart.text_at(path));
    let mut release = Release::new(local.clone().map_or_else(|| Chart::Remote(name.clone()), Chart::Folder), version);
    if let Some(digest) = chart.text_at("ref.digest") {
        release.holdbacks.push(Holdback { place: digest.place(), kind: HoldbackKind::Digest });
    }
    if release.chart.matters(files) {
        let listed = chart.get("valuesFiles").items().iter().filter_map(Node::text);
        let mut packaged: Vec<String> = listed.filter_map(|path| in_repository(path)).collect();
        for path in &packaged {
            release.add_values(found.read_yaml(files, path).as_ref());
        }
        if let Some(folder) = local.filter(|_| chart.str_at("reconcileStrategy") != "Revision") {
            packaged.push(folder);
            found.packaged_charts.push(PackagedChart { paths: packaged, place: name.place() });
        }
        // Inline values win over a whole ConfigMap, and lose to a single value.
        let (single, whole): (Vec<&Node>, Vec<&Node>) =
            spec.get("valuesFrom").items().iter().partition(|it| it.text_at("targetPath").is_some());
        let add_each = |references: Vec<&Node>, release: &mut Release, found: &mut Found| {
            for reference in references {
                let source = applied.find(object, reference, Reach::Anywhere, builder, found);
                add_values_from(reference, source.as_ref(), release, files, found);
            }
        };
        add_each(whole, &mut release, &mut found);
        release.add_values(Some(spec.get("values")));
        add_each(single, &mut release, &mut found);
    } else {
        release.add_values(Some(spec.get("values")));
    }
    release.render(files, builder.catalog, &mut found);
    for renderer in spec.get("postRenderers").items() {
        transform(&Kustomization(renderer.get("kustomize").clone()), "", files, &mut found);
    }
    found
}

/// Adds the values of one entry of `valuesFrom`. `source` is the object that it names, if that was found.
fn add_values_from(reference: &Node, source: Option<&Node>, release: &mut Release, files: &Files, found: &mut Found) {
    let Some(place) = reference.place() else { return };
    let key = reference.text_at("valuesKey").map_or("values.yaml", |it| it);
    let text = source.and_then(|source| datum(source, key)).map(|text| files.budget.copy(&text, &place));
    match (text, reference.text_at("targetPath")) {
        (None, _) if reference.get("optional").is_truthy() => {}
        (text, Some(path)) => release.set(path, text.map_or_else(|| Traced::unknown(&place), |it| it.trimmed()).into()),
        (Some(text), None) if reference.str_at("kind") == "ConfigMap" => {
            release.add_values(found.parse(files, &text).as_ref());
        }
        (_, None) => found.gap(&place, "these values are in a Secret, or in a ConfigMap that is not in the repository"),
    }
}
