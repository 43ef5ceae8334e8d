//! A chart whose files are in the repository.

use std::collections::BTreeMap;
use std::rc::Rc;

use capisce_manifests::template::{Templates, open_ended};
use capisce_manifests::{Node, Place, STEP, Traced, paths};
use capisce_resolver::Catalog;

use super::release::{Chart, Release, tool_named};
use crate::declaration::{Holdback, HoldbackKind};
use crate::effect::Role;
use crate::files::{Entry, Files, Mark};
use crate::found::Found;

/// How deep charts may lie within charts.
const MAX_NESTING: usize = 8;

/// Adds what `release` of the chart in `folder` installs. `outer` are the folders of the charts that depend on it.
pub(super) fn render(
    release: &Release,
    folder: &str,
    outer: &[&str],
    files: &Files,
    catalog: &Catalog,
    found: &mut Found,
) {
    let path = paths::join(folder, "Chart.yaml");
    let start = Place::start_of(&path);
    if outer.len() == MAX_NESTING || outer.contains(&folder) {
        return found.gap(&start, format!("charts depend on each other more than {MAX_NESTING} deep"));
    }
    let own = files.below(folder);
    let is_paid = files.budget.spend(own.len() * STEP, &start).and(files.budget.spend_on(&release.values, &start));
    let Some(chart) = is_paid.and_then(|()| found.read_yaml(files, &path)) else { return };
    let defaults = files.first_of(folder, &["values.yaml"]).and_then(|path| found.read_yaml(files, &path));
    let mut whole = Release { values: defaults.unwrap_or_default(), ..release.clone() };
    whole.add_values(Some(&release.values));
    let templates = files.below(&paths::join(folder, "templates"));
    let within = [outer, &[folder]].concat();

    // A wrapper may have the name of the chart that it depends on.
    let is_wrapper = chart.get("dependencies").items().iter().any(|it| it.str_at("name") == chart.str_at("name"));
    let copied_tool = chart.text_at("name").filter(|name| tool_named(name).is_some() && !is_wrapper);
    if let Some(name) = copied_tool.filter(|_| !templates.is_empty()) {
        found.files.extend(own.iter().map(|it| it.path.clone()));
        let first = found.declarations.len();
        let version = chart.text_at("version").cloned();
        Release { chart: Chart::Remote(name.clone()), version, ..whole }.render_within(&within, files, catalog, found);
        return found.declarations[first..].iter_mut().for_each(|it| it.is_vendored = true);
    }
    for dependency in dependencies(&whole.values, folder, &chart, files) {
        dependency.render_within(&within, files, catalog, found);
    }

    let is_edited = |text: &Traced| text.excerpts().any(|excerpt| files.is_edited(excerpt.place.path()));
    let is_affected = files.reads_everything()
        && (own.iter().any(|it| files.is_edited(&it.path)) || whole.values.texts().any(is_edited));
    let facts = [("Name", "name"), ("Version", "version"), ("AppVersion", "appVersion")];
    let facts = facts.map(|(field, key)| (field.into(), chart.get(key).clone()));
    let has_values = whole.values.is_map() || whole.values.doubt().is_some();
    let values = if has_values { whole.values } else { Node::map::<&str>([]) };
    let root = open_ended([("Values".into(), values), ("Chart".into(), open_ended(facts))]);
    render_templates(&templates, &root, is_affected, files, found);
}

/// A chart that a write affects is rendered whole. Of any other, only the templates that may matter are.
fn render_templates(templates: &[Rc<Entry>], root: &Node, is_affected: bool, files: &Files, found: &mut Found) {
    let (helpers, mut manifests): (Vec<_>, Vec<_>) =
        templates.iter().partition(|it| paths::name(&it.path).starts_with('_'));
    manifests.retain(|it| it.marks.is_manifest() || (is_affected && paths::name(&it.path) != "NOTES.txt"));
    let mut engine = Templates::new(&files.budget);
    if !manifests.is_empty() {
        helpers.iter().filter_map(|it| found.read(files, &it.path)).for_each(|text| engine.define(&text));
    }
    for entry in manifests {
        let Some(text) = found.read(files, &entry.path) else { continue };
        let mut rendered = Found::default();
        let outcome = engine.render(&text, root);
        let mut unexplained = std::mem::take(&mut engine.undecided);
        match outcome {
            Ok(text) => rendered.add_documents(files, &text),
            Err(place) => {
                rendered.gap(&place, "the template does more than look values up");
                unexplained.extend(mentioned_values(&text, root, files));
            }
        }
        let name = format_args!("what the template {} makes of its values", paths::name(&entry.path));
        rendered.effect(files, name, &Node::list(unexplained), Role::Final);
        // A chart for workload clusters is full of logic, and declares no provider.
        if !entry.marks.has(Mark::ProviderKind) && !text.contains("cluster-api-operator") {
            rendered.gaps.clear();
        }
        found.extend(rendered);
    }
}

/// The values that a template which cannot be rendered names, as in `.Values.image.tag`.
fn mentioned_values(template: &Traced, root: &Node, files: &Files) -> Vec<Node> {
    let mentions = template.match_indices(".Values.").filter(|_| files.reads_everything());
    let value = |(start, _): (usize, &str)| {
        let path = template[start + 1..].split(|c: char| !c.is_alphanumeric() && !"._".contains(c)).next()?;
        Some(files.budget.copy_node(root.at(path), &template.place_of(path)))
    };
    mentions.filter_map(value).collect()
}

/// The charts that it depends on and that are switched on, each with its part of `values`.
fn dependencies(values: &Node, folder: &str, chart: &Node, files: &Files) -> Vec<Release> {
    let vendored = paths::join(folder, "charts");
    let below = files.below(&vendored);
    let inner_charts =
        below.iter().filter(|it| paths::name(&it.path) == "Chart.yaml").map(|it| paths::folder(&it.path));
    let mut unlisted: BTreeMap<&str, &str> =
        inner_charts.filter(|it| paths::folder(it) == vendored).map(|it| (paths::name(it), it)).collect();
    let with_values = |mut release: Release, key: &str| {
        release.add_values(Some(values.get(key)));
        let global = values.entry("global").map(|(key, value)| Node::map([(key.clone(), value.clone())]));
        release.add_values(global.as_ref());
        release
    };
    let mut all = Vec::new();
    for dependency in chart.get("dependencies").items() {
        let Some(name) = dependency.text_at("name") else { continue };
        if files.budget.spend(values.get("global").entries().len() * STEP, &name.place()).is_none() {
            break;
        }
        let own = unlisted.remove(&**name).map(str::to_owned);
        let linked = dependency.str_at("repository").strip_prefix("file://");
        let linked = linked.and_then(|path| files.resolve(folder, path).ok());
        let chart = own.or(linked).map_or_else(|| Chart::Remote(name.clone()), Chart::Folder);
        let mut conditions = dependency.str_at("condition").split(',').map(|path| values.at(path.trim()));
        if conditions.find(|it| it.text().is_some()).is_none_or(Node::is_truthy) {
            let mut release = Release::new(chart, dependency.text_at("version"));
            release.holdbacks.extend(locked(dependency, folder, files));
            all.push(with_values(release, dependency.text_at("alias").unwrap_or(name)));
        }
    }
    for (name, folder) in unlisted {
        all.push(with_values(Release::new(Chart::Folder(folder.to_owned()), None), name));
    }
    all
}

/// Helm installs the archive in `charts/` whatever `Chart.yaml` says, and builds from no lock that disagrees with that.
fn locked(dependency: &Node, folder: &str, files: &Files) -> Option<Holdback> {
    let archive = format!("charts/{}-{}.tgz", dependency.str_at("name"), dependency.str_at("version"));
    let path = files.first_of(folder, &["Chart.lock", &archive])?;
    Some(Holdback { place: Place::start_of(&path), kind: HoldbackKind::LockedChart })
}
