//! The releases that a distribution ships: in a `clusterctl.yaml` inside a ConfigMap, or as a Helm chart for each.

use std::path::Path;

use capisce_manifests::yaml::Author;
use capisce_manifests::{Node, Text};
use capisce_resolver::{Id, Observation, ProviderType, Version};

use crate::derive::tag::{Found, Tag};
use crate::tree::{Tree, is_yaml};
use crate::upstream::shipped::observed_in;

pub(super) fn find(&Tag { tree, id, home, .. }: &Tag) -> Found {
    if !id.is_distribution() {
        return None;
    }
    let configs = tree.files(home, is_yaml).into_iter().filter_map(|(path, _)| in_config_map(tree, &path));
    let charts = tree.folders(home).iter().flat_map(|chart| in_chart(tree, chart)).collect();
    // Of several editions, the fullest is taken.
    configs.chain([charts]).max_by_key(Vec::len).filter(|pins| !pins.is_empty())
}

fn pin(path: &Path, kind: &str, name: &str, version: &str) -> Option<Observation> {
    let id = Id::provider(kind.parse::<ProviderType>().ok()?, name).ok()?;
    Some(observed_in(path, &format!("{id}:{}", version.parse::<Version>().ok()?)))
}

fn first_document(file: &Text) -> Option<Node> {
    file.documents(Author::ThirdParty).ok()?.into_iter().next()
}

fn in_config_map(tree: Tree, path: &Path) -> Option<Vec<Observation>> {
    let config_map = first_document(&*tree.text(path)?)?;
    let content = config_map.get("data").get("clusterctl.yaml").string()?.to_owned();
    let config = first_document(&Text { name: String::new(), content })?;
    let pins = config.value_of("providers")?.items().iter().filter_map(|provider| {
        // The URL ends in `VERSION/FILE`.
        let version = provider.get("url").string()?.rsplit('/').nth(1)?;
        pin(path, provider.get("type").string()?, provider.get("name").string()?, version)
    });
    Some(pins.collect())
}

/// A chart's templates are no YAML, so the three keys of each of the operator's resources are read as lines.
fn in_chart(tree: Tree, chart: &Path) -> Vec<Observation> {
    let chart_file = chart.join("Chart.yaml");
    let description = tree.text(&chart_file).and_then(|file| first_document(&file)).unwrap_or_default();
    let app_version = description.get("appVersion").string();
    let mut pins = Vec::new();
    for (path, _) in tree.files(&chart.join("templates"), is_yaml) {
        let Some(file) = tree.text(&path) else { continue };
        pins.extend(file.content.split("\n---").filter_map(|document| {
            let kind = value_of_line(document, "kind:")?;
            let name = value_of_line(document, "  name:")?;
            let version = value_of_line(document, "  version:")?;
            if !version.contains("{{") {
                pin(&path, kind, name, version)
            } else if file.content.contains(".Chart.AppVersion") {
                pin(&chart_file, kind, name, app_version?)
            } else {
                let (_, assigned) = file.content.split_once("$version := \"")?;
                pin(&path, kind, name, assigned.split('"').next()?)
            }
        }));
    }
    pins
}

/// The rest of the first line that starts with `key`, without quotes.
fn value_of_line<'d>(document: &'d str, key: &str) -> Option<&'d str> {
    let value = document.lines().find_map(|line| line.strip_prefix(key))?;
    Some(value.trim().trim_matches('"'))
}
