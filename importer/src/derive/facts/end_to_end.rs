//! What a release's end-to-end suite runs on, from the configurations of Cluster API's test framework.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use capisce_manifests::yaml::Author;
use capisce_manifests::{Node, Text};
use capisce_resolver::Series;

use crate::derive::tag::{Found, Tag};
use crate::tree::{Tree, is_yaml};
use crate::upstream::shipped::observed_in;
use crate::upstream::variables::with_defaults;

struct Config {
    core: Option<Series>,
    workload: Option<Series>,
    management: Option<Series>,
}

/// The first `MAJOR.MINOR` in a text such as `{go://sigs.k8s.io/cluster-api@v1.13}` or `stable-1.35`.
fn series_in(text: &str) -> Option<Series> {
    text.split(|c: char| !c.is_ascii_digit() && c != '.').find_map(|it| {
        let mut numbers = it.split('.').map(str::parse);
        Some(Series::new(numbers.next()?.ok()?, numbers.next()?.ok()?))
    })
}

impl Config {
    fn parse(file: &Text) -> Option<Self> {
        let content = (file.content.contains("CoreProvider") || file.content.contains("managementClusterName"))
            .then_some(&file.content)?;
        let file = Text { name: file.name.clone(), content: with_defaults(content) };
        let root = file.documents(Author::Provider).ok()?.into_iter().next()?;
        let variable = |name: &str| series_in(root.get("variables").get(name).scalar()?);
        let series = |text: &str| text.strip_prefix('$').map_or_else(|| series_in(text), variable);
        // The URL is what gets installed, and the name is only a label.
        let version = |it: &Node| {
            let in_url =
                it.get("value").string().and_then(|url| url.split_once("/releases/download/")?.1.rsplit_once('/'));
            series(in_url.map(|(tag, _)| tag).or_else(|| it.get("name").scalar())?)
        };
        let providers = root.get("providers").items().iter();
        let cores = providers
            .filter(|it| it.get("type").string() == Some("CoreProvider"))
            .filter_map(|it| it.value_of("versions"));
        // The older ones are where upgrade tests start. One that cannot be read may be the newest.
        let cores: Option<Vec<Series>> = cores.flat_map(Node::items).map(version).collect();
        Some(Self {
            core: cores.and_then(|all| all.into_iter().max()),
            workload: variable("KUBERNETES_VERSION"),
            management: variable("KUBERNETES_VERSION_MANAGEMENT").or_else(|| variable("KUBERNETES_MANAGEMENT_VERSION")),
        })
    }
}

/// The configuration with the newest core.
fn newest(tree: Tree) -> Option<(PathBuf, Arc<Config>)> {
    let suites = ["test/e2e", "e2e"]
        .map(Path::new)
        .into_iter()
        .flat_map(|it| tree.folders(it).into_iter().chain([it.to_owned()]));
    let folders = suites
        .flat_map(|it| [it.join("config"), it.join("data")])
        .chain(["test/e2e", "test/config"].map(PathBuf::from));
    let files = folders.flat_map(|folder| tree.files(&folder, is_yaml));
    let configs = files.filter_map(|(path, item)| Some((path, tree.parsed(&item, |it| Config::parse(&it))?)));
    configs.min_by_key(|(_, it)| std::cmp::Reverse((it.core, it.workload)))
}

fn observed(tag: &Tag, value: impl Fn(&Config) -> Option<String>) -> Found {
    let is_tested_with_providers = tag.id.provider_type().is_some() || tag.id.is_distribution();
    let (path, config) = is_tested_with_providers.then(|| newest(tag.tree))??;
    Some(vec![observed_in(&path, &value(&config)?)])
}

/// Kubernetes is written without a `v`.
fn minor(series: Option<Series>) -> Option<String> {
    series.map(|it| format!("{}.{}", it.major(), it.minor()))
}

pub(super) fn core(tag: &Tag) -> Found {
    observed(tag, |it| it.core.filter(|_| !tag.id.is_core() && !tag.id.is_distribution()).map(|it| it.to_string()))
}

pub(super) fn workload(tag: &Tag) -> Found {
    observed(tag, |it| minor(it.workload))
}

pub(super) fn management(tag: &Tag) -> Found {
    observed(tag, |it| minor(it.management))
}
