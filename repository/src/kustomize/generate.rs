//! What a kustomization makes itself: ConfigMaps, Secrets and the objects of Helm charts.

use std::collections::HashMap;

use capisce_manifests::kustomize::Kustomization;
use capisce_manifests::{Node, Traced, paths};
use capisce_resolver::Catalog;

use crate::files::Files;
use crate::found::{Found, Object};
use crate::helm::{Chart, Release};

fn assignment(line: &Traced) -> Option<(Traced, Node)> {
    let (key, value) = line.split_once('=').filter(|_| !line.trim_start().starts_with('#'))?;
    let value = value.trim_end_matches('\r');
    let bare = ['"', '\''].iter().find_map(|&quote| value.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(value);
    Some((line.part(key.trim()), line.part(bare).into()))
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
pub(super) fn settings(kustomization: &Kustomization, folder: &str, files: &Files, found: &mut Found) {
    let is_wanted = |generator: &&Node| files.reads_everything() || files.is_wanted(generator.str_at("name"));
    for (key, kind) in [("configMapGenerator", "ConfigMap"), ("secretGenerator", "Secret")] {
        let generators: Vec<&Node> = kustomization.list(key).iter().filter(is_wanted).collect();
        let earlier = if generators.is_empty() { HashMap::new() } else { positions_by_name(&found.objects, kind) };
        for generator in generators {
            let texts = |key| generator.get(key).items().iter().filter_map(Node::text);
            let mut read =
                |written: &Traced| found.follow_if_there(files, folder, written).and_then(|it| found.read(files, &it));
            let mut data: Vec<(Traced, Node)> = texts("literals").filter_map(assignment).collect();
            for file in texts("envs").chain(texts("env")).filter_map(&mut read) {
                data.extend(file.lines().filter_map(|line| assignment(&file.part(line))));
            }
            for written in texts("files") {
                let (key, path) = written.split_once('=').unwrap_or((paths::name(written), written));
                let content = read(&written.part(path)).map_or_else(|| Node::unknown(&written.place()), Node::Text);
                data.push((written.part(key), content));
            }
            let (name, data) = (generator.str_at("name"), Node::map(data));
            match (earlier.get(name), generator.str_at("behavior")) {
                (Some(&earlier), "merge") => found.objects[earlier].node.merge(&Node::map([("data", data)])),
                (Some(&earlier), "replace") => found.objects[earlier].node.set("data", data),
                _ => {
                    let metadata = Node::map(["name", "namespace"].map(|key| (key, generator.get(key).clone())));
                    let [api, kind] = ["v1", kind].map(|it| Node::Text(it.into()));
                    found.objects.push(
                        Node::map([("apiVersion", api), ("kind", kind), ("metadata", metadata), ("data", data)]).into(),
                    );
                }
            }
        }
    }
}

pub(super) fn charts(kustomization: &Kustomization, folder: &str, files: &Files, catalog: &Catalog, found: &mut Found) {
    for entry in kustomization.list("helmCharts") {
        let Some(name) = entry.text_at("name") else { continue };
        let home = kustomization.0.text_at("helmGlobals.chartHome").map_or("charts", |it| it);
        let chart = match Chart::named(files, folder, &paths::join(home, name).as_str().into()) {
            local @ Chart::Folder(_) if entry.text_at("repo").is_none() => local,
            Chart::Folder(_) | Chart::Remote(_) => Chart::Remote(name.clone()),
        };
        let mut release = Release::new(chart, entry.text_at("version"));
        if release.chart.matters(files) {
            let mut file = |written: &Node| found.follow_yaml(files, folder, written.text()?);
            let (own, inline) = (file(entry.get("valuesFile")), Some(entry.get("valuesInline").clone()));
            let layers = match entry.str_at("valuesMerge") {
                "merge" => [inline, own],
                "replace" => [inline, None],
                _ => [own, inline],
            };
            let more: Vec<_> = entry.get("additionalValuesFiles").items().iter().map(file).collect();
            layers.iter().chain(&more).for_each(|values| release.add_values(values.as_ref()));
        }
        release.render(files, catalog, found);
    }
}
