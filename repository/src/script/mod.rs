//! Scripts that install providers: for a shell, for make, or within YAML.

mod clusterctl;
mod expand;
mod make;
mod overrides;
mod pipeline;
mod shell;
mod tools;
mod words;

use capisce_resolver::Catalog;

use make::is_makefile;
use tools::Installations;

use crate::files::Files;
use crate::found::Found;
use crate::{paths, yaml};

/// Whether the file is a script for a shell or for make.
pub(crate) fn is_script(files: &Files, path: &str) -> bool {
    let runs_in_shell =
        |line: &str| line.starts_with("#!") && line.split([' ', '/']).any(|it| ["sh", "bash", "zsh"].contains(&it));
    is_makefile(path)
        || paths::has_extension(path, &["sh", "bash", "zsh"])
        || (!paths::name(path).contains('.')
            && files.text(path).is_ok_and(|it| it.lines().next().is_some_and(runs_in_shell)))
}

/// What the script at `path` installs, for each management cluster that it sets up. There is at least one.
pub(crate) fn read_script(files: &Files, catalog: &Catalog, path: &str) -> Vec<Found> {
    let mut installations = Installations { files, catalog, path, found: Found::default(), clusters: Vec::new() };
    let text = installations.found.read(files, path).unwrap_or_default();
    if is_makefile(path) {
        make::read(&text, &mut installations);
    } else if paths::is_manifest(path) {
        for document in yaml::documents(&text).filter_map(|it| yaml::parse(&text.part(it)).ok()) {
            let overrides = overrides::within_pipeline(&text, &document);
            for it in document.items() {
                pipeline::read(it, &overrides, &overrides, &mut installations);
            }
        }
    } else {
        shell::read(&text, overrides::by_callers(files, path), &mut installations);
    }
    let Installations { found, mut clusters, .. } = installations;
    clusters.resize_with(clusters.len().max(1), Vec::new);
    let with_the_rest = |mut declarations: Vec<_>| {
        declarations.extend(found.declarations.iter().cloned());
        Found { declarations, ..found.clone() }
    };
    clusters.into_iter().map(with_the_rest).collect()
}
