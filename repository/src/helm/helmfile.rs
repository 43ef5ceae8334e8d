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

fn rendered(files: &Files, path: &str, environment: &Node, found: &mut Found) -> Option<Node> {
    let text = found.read(files, path)?;
    let text = Templates::new(&files.budget).render(&text, environment);
    let text = text.map_err(|place| found.gap(&place, "the template does more than look values up")).ok()?;
    found.parse(files, &text)
}

/// The files and maps of a `values` list, in order.
fn layers(list: &Node, files: &Files, folder: &str, environment: &Node, found: &mut Found) -> Vec<Node> {
    let mut file =
        |it: &Traced| found.follow(files, folder, it).and_then(|path| rendered(files, &path, environment, found));
    list.items().iter().filter_map(|it| it.text().map_or_else(|| Some(it.clone()), &mut file)).collect()
}

/// What the helmfile installs in each of its environments, after the name of that. Without any, the name is empty.
pub(crate) fn read_helmfile(files: &Files, catalog: &Catalog, path: &str) -> Vec<(String, Found)> {
    let helmfile = rendered(files, path, &not_given(), &mut Found::default()).unwrap_or_default();
    let each = helmfile.get("environments").entries().iter().map(|(name, settings)| {
        let (mut found, mut values) = (Found::default(), Node::map::<&str>([]));
        let lists = [helmfile.get("values"), settings.get("values")];
        let own: Vec<Node> =
            lists.into_iter().flat_map(|it| layers(it, files, paths::folder(path), &not_given(), &mut found)).collect();
        own.iter().filter(|it| it.is_map()).for_each(|it| values.merge(it));
        let about = Node::map([("Name", name.clone().into()), ("Values", values.clone())]);
        let environment = open_ended([
            ("Values".into(), values.clone()),
            ("StateValues".into(), values),
            ("Environment".into(), about),
        ]);
        (name.to_string(), in_environment(files, catalog, path, &environment, found))
    });
    let all: Vec<_> = each.collect();
    if all.is_empty() {
        vec![(String::new(), in_environment(files, catalog, path, &not_given(), Found::default()))]
    } else {
        all
    }
}

fn in_environment(files: &Files, catalog: &Catalog, path: &str, environment: &Node, mut found: Found) -> Found {
    let (helmfile, folder) = (rendered(files, path, environment, &mut found).unwrap_or_default(), paths::folder(path));
    for entry in helmfile.get("releases").items().iter().filter(|it| it.str_at("installed") != "false") {
        let Some(chart) = entry.text_at("chart") else { continue };
        let mut release = Release::new(Chart::named(files, folder, chart), entry.text_at("version"));
        if let Some(lock) = lock_beside(files, path) {
            release.holdbacks.push(Holdback { place: Place::start_of(&lock), kind: HoldbackKind::LockedChart });
        }
        if release.chart.matters(files) {
            for values in layers(entry.get("values"), files, folder, environment, &mut found) {
                release.add_values(Some(&values));
            }
            for setting in ["set", "setString"].iter().flat_map(|key| entry.get(key).items()) {
                if let Some(name) = setting.text_at("name") {
                    release.set(name, setting.get("value").clone());
                }
            }
        }
        release.render(files, catalog, &mut found);
    }
    found
}

/// The file in which `helmfile deps` records the version of each chart.
fn lock_beside(files: &Files, path: &str) -> Option<String> {
    let stem = [".gotmpl", ".yaml", ".yml"].iter().fold(paths::name(path), |name, end| name.trim_end_matches(end));
    files.first_of(paths::folder(path), &[&format!("{stem}.lock")])
}
