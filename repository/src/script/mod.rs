//! Scripts that install providers: for a shell, for make, or within YAML.

mod clusterctl;
mod effect;
mod environment;
mod expand;
mod make;
mod overrides;
mod pipeline;
mod shell;
mod tools;
mod words;

use std::rc::Rc;

use capisce_manifests::{STEP, paths, yaml};
use capisce_resolver::Catalog;

use crate::files::Files;
use crate::found::Found;
use make::is_makefile;
pub(crate) use overrides::Callers;
use tools::Installations;

/// Whether the file is a script for a shell or for make.
pub(crate) fn is_script(files: &Files, path: &str) -> bool {
    let runs_in_shell =
        |line: &str| line.starts_with("#!") && line.split([' ', '/']).any(|it| ["sh", "bash", "zsh"].contains(&it));
    is_makefile(path)
        || paths::has_extension(path, &["sh", "bash", "zsh"])
        || (!paths::name(path).contains('.')
            && files.text(path).is_ok_and(|it| it.lines().next().is_some_and(runs_in_shell)))
}

/// What the script at `path` installs, for each management cluster that it sets up.
pub(crate) fn read_script(files: &Files, catalog: &Catalog, callers: &Callers, path: &str) -> Vec<Found> {
    let mut installations = Installations { files, catalog, path, found: Found::default(), clusters: Vec::new() };
    let text = installations.found.read(files, path).unwrap_or_default();
    if is_makefile(path) {
        make::read(&text, &mut installations);
    } else if paths::is_manifest(path) {
        for written in yaml::documents(&text).map(|it| text.part(it)) {
            let Ok(document) = yaml::parse(&written, &files.budget) else { continue };
            let overrides = Rc::new(overrides::within_pipeline(&written, &document));
            for it in document.items() {
                pipeline::read(it, &overrides, &overrides, &mut installations);
            }
        }
    } else {
        shell::read(&text, callers.variables_for(files, path), &mut installations);
    }
    let Installations { found, mut clusters, .. } = installations;
    clusters.resize_with(clusters.len().max(1), Vec::new);
    let with_the_rest = |mut declarations: Vec<_>| {
        files.budget.spend(found.len() * STEP, &text.place())?;
        declarations.extend(found.declarations.iter().cloned());
        Some(Found { declarations, ..found.clone() })
    };
    clusters.into_iter().filter_map(with_the_rest).collect()
}
