//! The releases of a helmfile.

use capisce_manifests::template::{Templates, not_given, open_ended};
use capisce_manifests::{Node, Place, Traced, paths};
use capisce_resolver::Catalog;

use super::release::{Chart, Release};
use crate::declaration::{Holdback, HoldbackKind};
use crate::files::Files;
use crate::found::Found;

pub(crate) fn is_helmfile(path: &str) -> bool {
    let is_yaml = paths::has_extension(path, &["yaml", "yml", "gotmpl"]);
    is_yaml && (paths::name(path).contains("helmfile") || paths::name(paths::folder(path)) == "helmfile.d")
}

/// What the helmfile installs in each of its environments, after the name of that. Without any, the name is empty.
pub(crate) fn read_helmfile(files: &Files, catalog: &Catalog, path: &str) -> Vec<(String, Found)> {
    let helmfile = Helmfile { files, catalog, path };
    // This first pass only finds the environments. What is wrong with the file is reported by the passes for those.
    let document = helmfile.render_file(path, &not_given(), &mut Found::default()).unwrap_or_default();
    let mut installed = Vec::new();
    for (name, settings) in document.get("environments").entries() {
        let mut found = Found::default();
        let values = helmfile.environment_values(&document, settings, &mut found);
        helmfile.add_releases(&template_context(name, values), &mut found);
        installed.push((name.to_string(), found));
    }
    if installed.is_empty() {
        let mut found = Found::default();
        helmfile.add_releases(&not_given(), &mut found);
        installed.push((String::new(), found));
    }
    installed
}

/// What the templates of a helmfile see in one environment.
fn template_context(environment_name: &Traced, values: Node) -> Node {
    let environment = Node::map([("Name", environment_name.clone().into()), ("Values", values.clone())]);
    open_ended([("Values".into(), values.clone()), ("StateValues".into(), values), ("Environment".into(), environment)])
}

struct Helmfile<'h> {
    files: &'h Files,
    catalog: &'h Catalog,
    path: &'h str,
}

impl Helmfile<'_> {
    fn folder(&self) -> &str {
        paths::folder(self.path)
    }

    /// Renders the file at `path` as a template, and parses the result.
    fn render_file(&self, path: &str, context: &Node, found: &mut Found) -> Option<Node> {
        let template = found.read(self.files, path)?;
        match Templates::new(&self.files.budget).render(&template, context) {
            Ok(text) => found.parse(self.files, &text),
            Err(place) => {
                found.gap(&place, "the template does more than look values up");
                None
            }
        }
    }

    /// The files and maps of a `values` list, in order.
    fn value_layers(&self, list: &Node, context: &Node, found: &mut Found) -> Vec<Node> {
        let mut layers = Vec::new();
        for item in list.items() {
            let Some(written_path) = item.text() else {
                layers.push(item.clone());
                continue;
            };
            if let Some(path) = found.follow(self.files, self.folder(), written_path) {
                layers.extend(self.render_file(&path, context, found));
            }
        }
        layers
    }

    /// The values of the whole helmfile, with those of one environment on top.
    fn environment_values(&self, document: &Node, environment: &Node, found: &mut Found) -> Node {
        let mut values = Node::map::<&str>([]);
        for list in [document.get("values"), environment.get("values")] {
            for layer in self.value_layers(list, &not_given(), found) {
                if layer.is_map() {
                    values.merge(&layer);
                }
            }
        }
        values
    }

    fn add_releases(&self, context: &Node, found: &mut Found) {
        let document = self.render_file(self.path, context, found).unwrap_or_default();
        for entry in document.get("releases").items() {
            if entry.str_at("installed") != "false" {
                self.add_release(entry, context, found);
            }
        }
    }

    fn add_release(&self, entry: &Node, context: &Node, found: &mut Found) {
        let Some(chart) = entry.text_at("chart") else { return };
        let mut release = Release::new(Chart::named(self.files, self.folder(), chart), entry.text_at("version"));
        if let Some(lock) = lock_beside(self.files, self.path) {
            release.holdbacks.push(Holdback { place: Place::start_of(&lock), kind: HoldbackKind::LockedChart });
        }
        if release.chart.matters(self.files) {
            for values in self.value_layers(entry.get("values"), context, found) {
                release.add_values(Some(&values));
            }
            release.set_each(["set", "setString"].iter().flat_map(|key| entry.get(key).items()));
        }
        release.render(self.files, self.catalog, found);
    }
}

/// The file in which `helmfile deps` records the version of each chart.
fn lock_beside(files: &Files, path: &str) -> Option<String> {
    let stem = paths::name(path).trim_end_matches(".gotmpl").trim_end_matches(".yaml").trim_end_matches(".yml");
    files.first_of(paths::folder(path), &[&format!("{stem}.lock")])
}
