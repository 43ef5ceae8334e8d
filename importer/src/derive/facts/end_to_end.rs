//! What a release's end-to-end suite runs on, from the configurations of Cluster API's test framework.

use std::path::PathBuf;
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
    text.split(|c: char| !c.is_ascii_digit() && c != '.').find_map(|word| {
        let mut numbers = word.split('.').map(str::parse);
        let major = numbers.next()?.ok()?;
        let minor = numbers.next()?.ok()?;
        Some(Series::new(major, minor))
    })
}

/// The series in the variable `name` of a configuration.
fn variable(config: &Node, name: &str) -> Option<Series> {
    series_in(config.get("variables").get(name).scalar()?)
}

/// The tag in the URL of a file of a GitHub release.
fn tag_in_url(url: &str) -> Option<&str> {
    let (_, tag_and_file) = url.split_once("/releases/download/")?;
    let (tag, _) = tag_and_file.rsplit_once('/')?;
    Some(tag)
}

/// The newest core that a configuration installs. The older ones are where upgrade tests start.
fn newest_core(config: &Node) -> Option<Series> {
    let providers = config.get("providers").items().iter();
    let cores = providers.filter(|provider| provider.get("type").string() == Some("CoreProvider"));
    let mut newest = None;
    for version in cores.filter_map(|core| core.value_of("versions")).flat_map(Node::items) {
        // The URL is what gets installed, and the name is only a label.
        let in_url = version.get("value").string().and_then(tag_in_url);
        // A version that cannot be read may be the newest, so then none is known.
        let text = in_url.or_else(|| version.get("name").scalar())?;
        let series = match text.strip_prefix('$') {
            Some(name) => variable(config, name)?,
            None => series_in(text)?,
        };
        newest = newest.max(Some(series));
    }
    newest
}

impl Config {
    fn parse(file: &Text) -> Option<Self> {
        let is_config = file.content.contains("CoreProvider") || file.content.contains("managementClusterName");
        if !is_config {
            return None;
        }
        let file = Text { name: file.name.clone(), content: with_defaults(&file.content) };
        let config = file.documents(Author::ThirdParty).ok()?.into_iter().next()?;
        let management = variable(&config, "KUBERNETES_VERSION_MANAGEMENT")
            .or_else(|| variable(&config, "KUBERNETES_MANAGEMENT_VERSION"));
        Some(Self { core: newest_core(&config), workload: variable(&config, "KUBERNETES_VERSION"), management })
    }
}

/// The folders in which providers keep these configurations.
fn config_folders(tree: Tree) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for root in ["test/e2e", "e2e"].map(PathBuf::from) {
        for suite in tree.folders(&root).into_iter().chain([root]) {
            folders.extend([suite.join("config"), suite.join("data")]);
        }
    }
    folders.extend(["test/e2e", "test/config"].map(PathBuf::from));
    folders
}

/// The configuration with the newest core, and its path. Of several, the first is taken.
fn newest_config(tree: Tree) -> Option<(PathBuf, Arc<Config>)> {
    let files = config_folders(tree).into_iter().flat_map(|folder| tree.files(&folder, is_yaml));
    let configs = files.filter_map(|(path, item)| Some((path, tree.parsed(&item, |file| Config::parse(&file))?)));
    configs.min_by_key(|(_, config)| std::cmp::Reverse((config.core, config.workload)))
}

fn observed(tag: &Tag, value: impl Fn(&Config) -> Option<String>) -> Found {
    let is_tested_with_providers = tag.id.provider_type().is_some() || tag.id.is_distribution();
    if !is_tested_with_providers {
        return None;
    }
    let (path, config) = newest_config(tag.tree)?;
    Some(vec![observed_in(&path, &value(&config)?)])
}

/// Kubernetes is written without a `v`.
fn minor(series: Option<Series>) -> Option<String> {
    series.map(|series| format!("{}.{}", series.major(), series.minor()))
}

pub(super) fn core(tag: &Tag) -> Found {
    if tag.id.is_core() || tag.id.is_distribution() {
        return None;
    }
    observed(tag, |config| Some(config.core?.to_string()))
}

pub(super) fn workload(tag: &Tag) -> Found {
    observed(tag, |config| minor(config.workload))
}

pub(super) fn management(tag: &Tag) -> Found {
    observed(tag, |config| minor(config.management))
}
