//! The mistakes that keep breaking real releases.

mod metadata;
mod rules;
mod uses;

use std::fmt;
use std::path::{Path, PathBuf};

use capisce_resolver::{Catalog, Id, Level, Version};

use crate::format::error::FileError;
use crate::format::file::{MIB, Text};
use crate::upstream::components::{self, Components};
use crate::upstream::names::Names;
use crate::upstream::release::untyped;
pub(crate) use rules::unknown_names;
pub use uses::Uses;

/// One mistake in a release's files.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic {
    level: Level,
    code: &'static str,
    place: FileError,
}

impl Diagnostic {
    pub(crate) fn error(code: &'static str, place: FileError) -> Self {
        Self { level: Level::Error, code, place }
    }

    fn warning(code: &'static str, place: FileError) -> Self {
        Self { level: Level::Warning, code, place }
    }

    /// An error keeps the release from being published; a warning does not.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The kind of mistake, such as `series-missing`.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The file, the line and the cause.
    pub fn place(&self) -> &FileError {
        &self.place
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.fmt(f)
    }
}

/// The first of `names` that is a file in `folder`.
pub(crate) fn find(folder: &Path, names: &[String]) -> Option<PathBuf> {
    names.iter().map(|name| folder.join(name)).find(|path| path.is_file())
}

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
            Ok(parsed) => (parsed.objects == 0)
                .then(|| Diagnostic::warning("no-components", file.error("holds no Kubernetes object"))),
        }
    }));
    found.extend(compatibility.iter().flat_map(|file| rules::lint(file, metadata.as_ref(), id, version, catalog)));
    Ok(found)
}
