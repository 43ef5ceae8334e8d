//! A release in a folder, before it is published.

use std::path::Path;

use capisce_catalog::layer::{SourceRelease, into_layer};
use capisce_manifests::{FileError, Text};
use capisce_resolver::{Catalog, Entry, Id, Origin, Version};

use crate::derive::ComponentFacts;
use crate::derive::published::PublishedFiles;
use crate::upstream::components::MAX_SIZE;
use crate::upstream::names::{METADATA, Names, TEMPLATE, find};

pub(crate) fn read(folder: &Path, id: &Id, version: &Version) -> Result<SourceRelease, FileError> {
    let names = Names { id, version };
    let open = |names: Vec<String>| find(folder, &names).map(|path| Text::open(&path, MAX_SIZE)).transpose();
    let metadata = open(names.metadata())?;
    let compatibility = open(names.compatibility())?;
    let template = open(vec![TEMPLATE.to_owned()])?;
    if metadata.is_none() && id.provider_type().is_some() {
        return Err(FileError::new(folder.display(), format_args!("has no {METADATA}")));
    }
    let components = open(names.components())?.as_ref().map(ComponentFacts::parse).transpose()?;
    let files = PublishedFiles {
        metadata: metadata.as_ref(),
        compatibility: compatibility.as_ref(),
        components: components.as_ref(),
        template: template.as_ref(),
    };
    // The table that this goes into is published, so it cites no path of the author's machine.
    files.read(id, "", version, &Origin::new("local").with_source(&format!("the files of {id} {version}")))
}

/// `catalog` with the files in `folder` as release `version` of `id`, as if a source had them.
pub fn with_local_release(catalog: Catalog, folder: &Path, id: &Id, version: &Version) -> Result<Catalog, FileError> {
    let found = read(folder, id, version)?;
    if let Some(problem) = found.release.problem() {
        return Err(FileError::new(folder.display(), format_args!("is no release {version}: {problem}")));
    }
    let layer =
        into_layer(Entry::new(id.clone()), vec![found]).map_err(|cause| FileError::new(folder.display(), cause))?;
    Ok(catalog.with_overlay(id.clone(), false, move || layer))
}
