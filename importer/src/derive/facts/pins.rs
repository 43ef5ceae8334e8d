//! The releases that a distribution ships: in a `clusterctl.yaml` inside a ConfigMap, or as a Helm chart for each.

use std::path::Path;

use capisce_manifests::yaml::Author;
use capisce_manifests::{Node, Text};
use capisce_resolver::{Id, Observation, ProviderType, Version};

use crate::derive::tag::{Found, Tag};
use crate::tree::{Tree, is_yaml};
use crate::upstream::shipped::observed_in;

pub(super) fn find(&Tag { tree, id, home, .. }: &Tag) -> Found {
    id.is_distribution().then_some(())?;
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
    file.documents(Author::Provider).ok()?.into_iter().next()
}

fn in_config_map(tree: Tree, path: &Path) -> Option<Vec<Observation>> {
    let content = first_document(&*tree.text(path)?)?.get("data").get("clusterctl.yaml").string()?.to_owned();
    let config = first_document(&Text { name: String::new(), content })?;
    let pins = config.value_of("providers")?.items().iter().filter_map(|it| {
        pin(path, it.get("type").string()?, it.get("name").string()?, it.get("url").string()?.rsplit('/').nth(1)?)
    });
    Some(pins.collect())
}

/// A chart's templates are no YAML, so the three keys of each of the operator's resources are read as lines.
fn in_chart(tree: Tree, chart: &Path) -> Vec<Observation> {
    let about = chart.join("Chart.yaml");
    let app_version =
        tree.text(&about).and_then(|it| Some(first_document(&it)?.get("appVersion").string()?.to_owned()));
    let mut pins = Vec::new();
    for (path, _) in tree.files(&chart.join("templates"), is_yaml) {
        let Some(file) = tree.text(&path) else { continue };
        pins.extend(file.content.split("\n---").filter_map(|document| {
            let value =
                |key: &str| Some(document.lines().find_map(|line| line.strip_prefix(key))?.trim().trim_matches('"'));
            let (kind, name) = (value("kind:")?, value("  name:")?);
            match value("  version:")? {
                literal if !literal.contains("{{") => pin(&path, kind, name, literal),
                _ if file.content.contains(".Chart.AppVersion") => pin(&about, kind, name, app_version.as_deref()?),
                _ => pin(&path, kind, name, file.content.split_once("$version := \"")?.1.split('"').next()?),
            }
        }));
    }
    pins
}
