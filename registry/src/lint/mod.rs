//! The mistakes that keep breaking real releases.

mod diagnostic;
mod metadata;
mod rules;
mod uses;

use std::path::Path;

use capisce_resolver::{Catalog, Id, Version};

use crate::derive::published::untyped;
use crate::format::error::FileError;
use crate::format::file::{MIB, Text};
use crate::upstream::components::{self, Components};
use crate::upstream::names::{Names, find};
pub use diagnostic::Diagnostic;
pub(crate) use rules::unknown_names;
pub use uses::Uses;

/// Checks the files in `folder` as release `version` of the provider `id`. Rules are checked against
/// `catalog`. Fails only if the folder cannot be read.
pub fn lint(folder: &Path, id: &Id, version: &Version, catalog: &Catalog) -> Result<Vec<Diagnostic>, FileError> {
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
    found.extend(components.and_then(|file| {
        match Components::parse_whole(&file) {
            Err(error) => Some(Diagnostic::error("unreadable", error)),
            Ok(_) if file.content.trim().is_empty() => Some(Diagnostic::error("no-components", file.error("is empty"))),
            Ok(parsed) => (parsed.objects.iter().all(|it| it.get("kind").is_none()))
                .then(|| Diagnostic::warning("no-components", file.error("holds no Kubernetes object"))),
        }
    }));
    found.extend(compatibility.iter().flat_map(|file| rules::lint(file, metadata.as_ref(), id, version, catalog)));
    Ok(found)
}
