//! What a release of a Helm chart installs.

use capisce_resolver::{Catalog, Tool};

use super::values;
use crate::files::{Files, Mark};
use crate::found::{Declaration, Found, Subject};
use crate::node::Node;
use crate::template::{Templates, open_ended};
use crate::traced::{Place, Traced};
use crate::{paths, yaml};

/// How deep charts may lie within charts, which also ends a circle of `file://` dependencies.
const MAX_NESTING: usize = 8;
/// Far more than the path of any value has.
const MAX_KEYS: usize = 32;

#[derive(Debug, Clone)]
pub(crate) enum Chart {
    /// A chart from elsewhere, by its name or its URL.
    Remote(Traced),
    Folder(String),
}

#[derive(Debug, Clone)]
pub(crate) struct Release {
    pub(crate) chart: Chart,
    pub(crate) version: Option<Traced>,
    pub(crate) values: Node,
}

fn tool_named(chart: &str) -> Option<Tool> {
    let name = paths::name(chart.trim_end_matches('/'));
    match name.split([':', '@']).next().unwrap_or(name) {
        "cluster-api-operator" | "capi-operator" => Some(Tool::Operator),
        "cert-manager" => Some(Tool::CertManager),
        _ => None,
    }
}

impl Chart {
    /// The chart in the folder that `written` names, or else a remote one.
    pub(crate) fn named(files: &Files, folder: &str, written: &Traced) -> Self {
        let local = written.known().and_then(|path| files.resolve(folder, path).ok());
        local
            .filter(|it| files.first_of(it, &["Chart.yaml"]).is_some())
            .map_or_else(|| Self::Remote(written.clone()), Self::Folder)
    }

    /// Whether its values are worth reading.
    pub(crate) fn matters(&self, files: &Files) -> bool {
        match self {
            Self::Remote(name) => tool_named(name) == Some(Tool::Operator),
            Self::Folder(folder) => files.below(folder).iter().any(|it| it.marks.is_ours() || it.marks.is_manifest()),
        }
    }
}

impl Release {
    pub(crate) fn new(chart: Chart, version: Option<&Traced>) -> Self {
        Self { chart, version: version.cloned(), values: Node::Null }
    }

    /// Lays more values over those that it has.
    pub(crate) fn add_values(&mut self, values: Option<&Node>) {
        if let Some(values) = values.filter(|it| !matches!(it, Node::Null)) {
            self.values.merge(values);
        }
    }

    /// Sets one value by its path, as `--set` does.
    pub(crate) fn set(&mut self, path: &Traced, value: Node) {
        let keys: Vec<Traced> = path.splitn(MAX_KEYS, '.').map(|key| path.part(key)).collect();
        self.values.merge(&Node::nested(&keys, value));
    }

    /// Adds the objects and the tools that it installs.
    pub(crate) fn render(&self, files: &Files, catalog: &Catalog, found: &mut Found) {
        self.render_within(files, catalog, found, 0);
    }

    fn render_within(&self, files: &Files, catalog: &Catalog, found: &mut Found, nesting: usize) {
        let name = match &self.chart {
            Chart::Folder(folder) => return self.render_folder(folder, files, catalog, found, nesting),
            Chart::Remote(name) => name,
        };
        let Some(tool) = tool_named(name) else {
            if name.ends_with("turtles-providers") {
                found.gap(&name.place(), "this chart installs providers at versions of its own");
            }
            return add_embedded(&self.values, files, found);
        };
        found.declarations.extend(self.version.iter().map(|it| Declaration::versioned(Subject::Tool(tool), it)));
        if tool == Tool::Operator {
            let version = self.version.as_ref().and_then(|it| it.known()?.parse().ok());
            values::render(catalog, &self.values, version.as_ref(), found);
        }
    }

    fn render_folder(&self, folder: &str, files: &Files, catalog: &Catalog, found: &mut Found, nesting: usize) {
        let path = paths::join(folder, "Chart.yaml");
        if nesting == MAX_NESTING {
            return found
                .gap(&Place::start_of(&path), format!("charts depend on each other more than {MAX_NESTING} deep"));
        }
        let Some(chart) = found.read_yaml(files, &path) else { return };
        let defaults = files.first_of(folder, &["values.yaml"]).and_then(|path| found.read_yaml(files, &path));
        let mut whole = Self { values: defaults.unwrap_or_default(), ..self.clone() };
        whole.add_values(Some(&self.values));
        let own = files.below(folder);
        let templates = own.iter().filter(|it| paths::is_within(&it.path, &paths::join(folder, "templates")));

        // A wrapper may have the name of the chart that it depends on.
        let is_wrapper = chart.get("dependencies").items().iter().any(|it| it.str_at("name") == chart.str_at("name"));
        if let Some(name) = chart
            .text_at("name")
            .filter(|it| tool_named(it).is_some() && !is_wrapper && templates.clone().next().is_some())
        {
            found.files.extend(own.iter().map(|it| it.path.clone()));
            let first = found.declarations.len();
            let version = chart.text_at("version").cloned();
            Self { chart: Chart::Remote(name.clone()), version, ..whole }.render_within(files, catalog, found, nesting);
            return found.declarations[first..].iter_mut().for_each(|it| it.is_vendored = true);
        }
        for dependency in whole.dependencies(folder, &chart, files) {
            dependency.render_within(files, catalog, found, nesting + 1);
        }

        let facts = [("Name", "name"), ("Version", "version"), ("AppVersion", "appVersion")];
        let facts = facts.map(|(field, key)| (field.into(), chart.get(key).clone()));
        let values =
            if whole.values.is_map() || whole.values.doubt().is_some() { whole.values } else { Node::map::<&str>([]) };
        let root = open_ended([("Values".into(), values), ("Chart".into(), open_ended(facts))]);
        let (helpers, manifests): (Vec<_>, Vec<_>) = templates.partition(|it| paths::name(&it.path).starts_with('_'));
        let mut engine = Templates::default();
        if manifests.iter().any(|it| it.marks.is_manifest()) {
            helpers.iter().filter_map(|it| found.read(files, &it.path)).for_each(|text| engine.define(&text));
        }
        for entry in manifests.into_iter().filter(|it| it.marks.is_manifest()) {
            let Some(text) = found.read(files, &entry.path) else { continue };
            let mut rendered = Found::default();
            match engine.render(&text, &root) {
                Ok(text) => rendered.add_documents(files, &text),
                Err(place) => rendered.gap(&place, "the template does more than look values up"),
            }
            // A chart for workload clusters is full of logic, and declares no provider.
            rendered.gaps.retain(|_| entry.marks.has(Mark::ProviderKind) || text.contains("cluster-api-operator"));
            found.extend(rendered);
        }
    }

    /// The charts that it depends on and that are switched on, each with its part of the values.
    fn dependencies(&self, folder: &str, chart: &Node, files: &Files) -> Vec<Self> {
        let vendored = paths::join(folder, "charts");
        let mut unlisted: Vec<String> = (files.below(&vendored).iter())
            .filter(|it| paths::name(&it.path) == "Chart.yaml" && paths::folder(paths::folder(&it.path)) == vendored)
            .map(|it| paths::folder(&it.path).to_owned())
            .collect();
        let with_values = |mut release: Self, key: &str| {
            release.add_values(Some(self.values.get(key)));
            release.add_values(self.values.entry("global").map(|it| Node::map([it.clone()])).as_ref());
            release
        };
        let mut all = Vec::new();
        for dependency in chart.get("dependencies").items() {
            let Some(name) = dependency.text_at("name") else { continue };
            let own = unlisted.iter().position(|it| paths::name(it) == &**name).map(|at| unlisted.remove(at));
            let linked =
                dependency.str_at("repository").strip_prefix("file://").and_then(|it| files.resolve(folder, it).ok());
            let chart = own.or(linked).map_or_else(|| Chart::Remote(name.clone()), Chart::Folder);
            let mut conditions = dependency.str_at("condition").split(',').map(|path| self.values.at(path.trim()));
            if conditions.find(|it| it.text().is_some()).is_none_or(Node::is_truthy) {
                let key = dependency.text_at("alias").unwrap_or(name);
                all.push(with_values(Self::new(chart, dependency.text_at("version")), key));
            }
        }
        all.extend(unlisted.iter().map(|it| with_values(Self::new(Chart::Folder(it.clone()), None), paths::name(it))));
        all
    }
}

/// Many charts install whatever objects are listed in their values, as maps or as text.
fn add_embedded(values: &Node, files: &Files, found: &mut Found) {
    let is_ours = |text: &str| text.contains("cluster.x-k8s.io/") || text.contains("turtles-capi.cattle.io/");
    for node in values.descendants() {
        match node {
            Node::Map(_) if is_ours(node.str_at("apiVersion")) && node.entry("metadata").is_some() => {
                found.add_objects(node);
            }
            Node::Text(text) if is_ours(text) && yaml::documents(text).any(|it| it.contains("\nkind:")) => {
                found.add_documents(files, text);
            }
            Node::Null | Node::Text(_) | Node::List(_) | Node::Map(_) => {}
        }
    }
}
