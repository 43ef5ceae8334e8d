//! The mistakes that keep breaking real releases.

mod contract;
mod derived;
mod diagnostic;
mod metadata;
mod rules;
mod uses;

use std::path::Path;

use capisce_catalog::layer::into_layer;
use capisce_manifests::store::Disk;
use capisce_manifests::{FileError, MIB, Text};
use capisce_resolver::{Catalog, Code, Entry, Id, Origin, Release, Version};

use crate::derive::published::untyped;
use crate::derive::tagged;
use crate::tree::Reader;
use crate::upstream::components::{self, Components};
use crate::upstream::names::{Names, TEMPLATE, find};
pub use diagnostic::Diagnostic;
pub use rules::unknown_names;
pub use uses::Uses;

/// Checks the files in `folder` as release `version` of the provider `id`. Rules are checked against
/// `catalog`. Fails only if the folder cannot be read.
pub fn lint(folder: &Path, id: &Id, version: &Version, catalog: &Catalog) -> Result<Vec<Diagnostic>, FileError> {
    lint_release(folder, id, version, catalog, None)
}

/// [`lint`], and also what only the source tree in `source` shows, such as the core that it is built against.
pub fn lint_with_source(
    folder: &Path,
    source: &Path,
    id: &Id,
    version: &Version,
    catalog: &Catalog,
) -> Result<Vec<Diagnostic>, FileError> {
    let layout = catalog.get(id).map(|entry| entry.layout().clone()).unwrap_or_default();
    let tree = tagged::release(Reader::new(&Disk::new(source)).at(""), id, &layout, version, &Origin::default());
    lint_release(folder, id, version, catalog, Some(tree))
}

fn lint_release(
    folder: &Path,
    id: &Id,
    version: &Version,
    catalog: &Catalog,
    tree: Option<Release>,
) -> Result<Vec<Diagnostic>, FileError> {
    folder.read_dir().map_err(|error| FileError::new(folder.display(), format_args!("cannot be listed: {error}")))?;
    let names = Names { id, version };
    let mut found = Vec::new();
    let mut open = |names: &[String], limit, missing: Option<(&'static str, String)>| {
        let Some(path) = find(folder, names) else {
            found.extend(missing.map(|(code, name)| {
                Diagnostic::error(code, FileError::new(folder.display(), format_args!("has no {name}")))
            }));
            return None;
        };
        Text::open(&path, limit).map_err(|error| found.push(Diagnostic::error("unreadable", error))).ok()
    };
    let needs_metadata = id.provider_type().map(|_| ("no-metadata", crate::upstream::names::METADATA.to_owned()));
    let metadata = open(&names.metadata(), crate::upstream::metadata::MAX_SIZE, needs_metadata);
    let components = open(
        &names.components(),
        components::MAX_SIZE,
        (!id.is_addon()).then(|| ("no-components", format!("components file, such as {}", names.for_clusterctl()))),
    );
    let needs_rules =
        id.is_addon().then(|| ("no-compatibility", "compatibility.yaml, which describes an add-on".to_owned()));
    let compatibility = open(&names.compatibility(), MIB, needs_rules);
    if let Some(file) = metadata.as_ref().filter(|_| id.is_addon()) {
        return Ok(vec![Diagnostic::error("bad-id", file.error(untyped(id)))]);
    }

    found.extend(metadata.iter().flat_map(|file| metadata::lint(file, id, version, catalog)));
    // What keeps the release from being read is reported above and below.
    let release = crate::local::read(folder, id, version).ok().filter(|it| it.release.contract().is_some());
    if let Some(file) = &components {
        match Components::parse_whole(file) {
            Err(error) => found.push(Diagnostic::error("unreadable", error)),
            Ok(_) if file.content.trim().is_empty() => {
                found.push(Diagnostic::error("no-components", file.error("is empty")));
            }
            Ok(parsed) if parsed.objects.iter().all(|it| it.value_of("kind").is_none()) => {
                found.push(Diagnostic::warning("no-components", file.error("holds no Kubernetes object")));
            }
            Ok(_) if id.provider_type().is_none() => {}
            Ok(parsed) => found.extend(contract::lint(
                file,
                &parsed,
                id,
                version,
                release.as_ref().and_then(|it| it.release.contract()),
            )),
        }
    }
    found.extend(compatibility.iter().flat_map(|file| rules::lint(file, metadata.as_ref(), id, version, catalog)));
    let published = release.and_then(|it| into_layer(Entry::new(id.clone()), vec![it]).ok());
    if let Some((published, file)) =
        published.zip(components).filter(|_| found.iter().all(|it| it.code() != "unsatisfiable"))
    {
        let own = Entry::new(id.clone()).with_releases(tree).overlay(published);
        let place = |code, cause: &str| match code {
            Code::TemplateFlag => FileError::new(folder.join(TEMPLATE).display(), cause),
            Code::ApiNotServed | Code::BuiltForOlderCore | Code::Operator => FileError::new(folder.display(), cause),
            _ => file.error(cause),
        };
        found.extend(derived::lint(own, version, catalog, place));
    }
    Ok(found)
}
