//! The releases of a helmfile.

use capisce_resolver::Catalog;

use super::release::{Chart, Release};
use crate::files::Files;
use crate::found::Found;
use crate::node::Node;
use crate::paths;
use crate::template::{Templates, not_given};
use crate::traced::Traced;

pub(crate) fn is_helmfile(path: &str) -> bool {
    let is_yaml = paths::has_extension(path, &["yaml", "yml", "gotmpl"]);
    is_yaml && (paths::name(path).contains("helmfile") || paths::name(paths::folder(path)) == "helmfile.d")
}

/// A file's YAML. What a template takes from the environment is chosen on the command line, and so is unknown.
fn rendered(files: &Files, path: &str, found: &mut Found) -> Option<Node> {
    let text = found.read(files, path)?;
    let text = Templates::default().render(&text, &not_given());
    let text = text.map_err(|place| found.gap(&place, "the template does more than look values up")).ok()?;
    found.parse(&text)
}

pub(crate) fn read_helmfile(files: &Files, catalog: &Catalog, path: &str) -> Found {
    let (mut found, folder) = (Found::default(), paths::folder(path));
    let helmfile = rendered(files, path, &mut found).unwrap_or_default();
    for entry in helmfile.get("releases").items().iter().filter(|it| it.str_at("installed") != "false") {
        let Some(chart) = entry.text_at("chart") else { continue };
        let mut release = Release::new(Chart::named(files, folder, chart), entry.text_at("version"));
        if release.chart.matters(files) {
            for values in entry.get("values").items() {
                let file =
                    |it: &Traced| found.follow(files, folder, it).and_then(|path| rendered(files, &path, &mut found));
                release.add_values(values.text().map_or_else(|| Some(values.clone()), file).as_ref());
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
