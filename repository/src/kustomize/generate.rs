//! What a kustomization makes itself: ConfigMaps, Secrets and the objects of Helm charts.

use std::collections::HashMap;

use capisce_manifests::kustomize::Kustomization;
use capisce_manifests::{Node, Traced, paths};
use capisce_resolver::Catalog;

use crate::files::Files;
use crate::found::{Found, Object};
use crate::helm::{Chart, Release};

/// The key and the value of a line `KEY=value`, without the quotes around the value.
fn parse_assignment(line: &Traced) -> Option<(Traced, Node)> {
    if line.trim_start().starts_with('#') {
        return None;
    }
    let (key, value) = line.split_once('=')?;
    let value = value.trim_end_matches('\r');
    let unquoted = ['"', '\''].iter().find_map(|&quote| value.strip_prefix(quote)?.strip_suffix(quote));
    Some((line.part(key.trim()), line.part(unquoted.unwrap_or(value)).into()))
}

/// The first object of `kind` with each name, present or former.
fn positions_by_name(objects: &[Object], kind: &str) -> HashMap<String, usize> {
    let mut positions = HashMap::new();
    for (position, object) in objects.iter().enumerate().filter(|(_, object)| object.kind().1 == kind) {
        for (_, name) in object.names() {
            positions.entry(name.to_owned()).or_insert(position);
        }
    }
    positions
}

/// Adds the ConfigMaps and Secrets that something takes values from.
pub(super) fn add_config_maps_and_secrets(
    kustomization: &Kustomization,
    folder: &str,
    files: &Files,
    found: &mut Found,
) {
    let is_wanted = |generator: &&Node| files.reads_everything() || files.is_wanted(generator.str_at("name"));
    for (key, kind) in [("configMapGenerator", "ConfigMap"), ("secretGenerator", "Secret")] {
        let generators: Vec<&Node> = kustomization.list(key).iter().filter(is_wanted).collect();
        if generators.is_empty() {
            continue;
        }
        let existing = positions_by_name(&found.objects, kind);
        for generator in generators {
            let data = generated_data(generator, folder, files, found);
            match (existing.get(generator.str_at("name")), generator.str_at("behavior")) {
                (Some(&position), "merge") => found.objects[position].node.merge(&Node::map([("data", data)])),
                (Some(&position), "replace") => found.objects[position].node.set("data", data),
                _ => found.objects.push(generated_object(generator, kind, data)),
            }
        }
    }
}

/// The `data` that a generator makes of its literals, its files of variables and its whole files.
fn generated_data(generator: &Node, folder: &str, files: &Files, found: &mut Found) -> Node {
    let listed_under = |key| generator.get(key).items().iter().filter_map(Node::text);
    let mut read_file = |written: &Traced| {
        let path = found.follow_if_there(files, folder, written)?;
        found.read(files, &path)
    };
    let mut data: Vec<(Traced, Node)> = listed_under("literals").filter_map(parse_assignment).collect();
    for written in listed_under("envs").chain(listed_under("env")) {
        let Some(text) = read_file(written) else { continue };
        data.extend(text.lines().filter_map(|line| parse_assignment(&text.part(line))));
    }
    for written in listed_under("files") {
        let (key, path) = written.split_once('=').unwrap_or((paths::name(written), written));
        let content = match read_file(&written.part(path)) {
            Some(text) => Node::Text(text),
            None => Node::unknown(&written.place()),
        };
        data.push((written.part(key), content));
    }
    Node::map(data)
}

fn generated_object(generator: &Node, kind: &str, data: Node) -> Object {
    let metadata = Node::map(["name", "namespace"].map(|key| (key, generator.get(key).clone())));
    Object::from(Node::map([
        ("apiVersion", Node::Text("v1".into())),
        ("kind", Node::Text(kind.into())),
        ("metadata", metadata),
        ("data", data),
    ]))
}

/// Adds what the entries of `helmCharts` install.
pub(super) fn add_helm_charts(
    kustomization: &Kustomization,
    folder: &str,
    files: &Files,
    catalog: &Catalog,
    found: &mut Found,
) {
    let chart_home = kustomization.0.text_at("helmGlobals.chartHome").map_or("charts", |home| home);
    for entry in kustomization.list("helmCharts") {
        let Some(name) = entry.text_at("name") else { continue };
        let local_path = Traced::from(paths::join(chart_home, name).as_str());
        let chart = match Chart::named(files, folder, &local_path) {
            local @ Chart::Folder(_) if entry.text_at("repo").is_none() => local,
            Chart::Folder(_) | Chart::Remote(_) => Chart::Remote(name.clone()),
        };
        let mut release = Release::new(chart, entry.text_at("version"));
        if release.chart.matters(files) {
            add_chart_values(&mut release, entry, folder, files, found);
        }
        release.render(files, catalog, found);
    }
}

fn add_chart_values(release: &mut Release, entry: &Node, folder: &str, files: &Files, found: &mut Found) {
    let mut read_values = |path: &Node| found.follow_yaml(files, folder, path.text()?);
    let from_file = read_values(entry.get("valuesFile"));
    let inline = Some(entry.get("valuesInline"));
    // The later layer wins.
    let layers = match entry.str_at("valuesMerge") {
        "merge" => [inline, from_file.as_ref()],
        "replace" => [inline, None],
        _ => [from_file.as_ref(), inline],
    };
    for values in layers {
        release.add_values(values);
    }
    for path in entry.get("additionalValuesFiles").items() {
        release.add_values(read_values(path).as_ref());
    }
}
