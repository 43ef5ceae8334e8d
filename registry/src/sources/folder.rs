//! Folders in the layout of clusterctl's local repositories: `BASE/ID/VERSION/FILE`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use capisce_catalog::format::field::digest;
use capisce_catalog::layer::{Blob, SourceRelease};
use capisce_importer::components::MAX_SIZE;
use capisce_importer::names::{COMPATIBILITY, Names, TEMPLATE, find};
use capisce_importer::{ComponentFacts, PublishedFiles};
use capisce_manifests::file::read_bytes;
use capisce_manifests::{FileError, Text};
use capisce_resolver::{Catalog, Id, Origin, Version};
use tracing::debug;

use super::git::version_of;
use super::state::{Seen, State};
use super::{Fault, Transfer};
use crate::source::Source;

/// The name and the path of each folder in `path`.
fn folders(path: &Path) -> Result<Vec<(String, PathBuf)>, Fault> {
    let entries =
        path.read_dir().map_err(|error| Fault::Failed(format!("{}: cannot be listed: {error}", path.display())))?;
    let folders = entries.flatten().filter(|entry| entry.path().is_dir());
    Ok(folders.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path()))).collect())
}

/// The folder of each provider. `path` is the base, or else one provider's folder in it.
fn provider_folders(path: &Path, source: &Source) -> Result<Vec<(Id, PathBuf)>, Fault> {
    let inner = folders(path)?;
    let holds_versions = inner.iter().any(|(name, _)| version_of(name).is_some());
    if holds_versions {
        let id = source.provider().cloned().or_else(|| path.file_name()?.to_str()?.parse().ok());
        return Ok(Vec::from_iter(id.map(|id| (id, path.to_owned()))));
    }
    Ok(inner.into_iter().filter_map(|(name, folder)| Some((name.parse().ok()?, folder))).collect())
}

/// Whether `source` speaks for `id`, whose releases would be in `folder`.
fn speaks_for(source: &Source, id: &Id, folder: &Path, known: &Catalog) -> bool {
    if let Some(own) = source.provider() {
        return own == id;
    }
    if id.provider_type().is_some() || known.get(id).is_some() {
        return true;
    }
    // Any folder's name could be an add-on's, so a new one is recognised by its files.
    let releases = folders(folder).unwrap_or_default();
    releases.iter().any(|(_, release)| release.join(COMPATIBILITY).is_file())
}

/// `path` is the base, or one provider's folder in it.
pub(super) fn read(
    path: &Path,
    source: &Source,
    known: &Catalog,
    before: &State,
    transfer: &Transfer,
) -> Result<State, Fault> {
    let mut releases = BTreeMap::new();
    for (id, folder) in provider_folders(path, source)? {
        if !speaks_for(source, &id, &folder, known) {
            debug!(folder = %folder.display(), "skipped a folder, because it is no provider or add-on of this source");
            continue;
        }
        for (name, path) in folders(&folder)? {
            if let Some(version) = version_of(&name) {
                releases.insert(format!("{id}/{name}"), ReleaseFolder { id: id.clone(), version, path });
            } else {
                debug!(folder = %path.display(), "skipped a folder, because its name is no version");
            }
        }
    }
    if releases.is_empty() {
        return Err(Fault::Failed(format!("{} has no folder such as infrastructure-aws/v2.9.3", path.display())));
    }
    let tags: Vec<String> = releases.keys().cloned().collect();
    Ok(before.after_reading(source, &tags, transfer, |tag, seen| {
        let folder = &releases[tag];
        let files = folder.open(source, known);
        let revision = digest(files.as_ref().map(Files::digests).unwrap_or_default());
        Seen::reuse_or_read(seen, &revision, || Ok(vec![folder.release(source, tag, &files?)?])).map(Some)
    }))
}

struct File {
    path: PathBuf,
    content: Vec<u8>,
}

impl File {
    fn text(&self) -> Result<Text, FileError> {
        Text::read(&self.path.display().to_string(), self.content.as_slice(), MAX_SIZE)
    }

    fn blob(&self) -> Blob {
        Blob {
            locator: self.path.display().to_string(),
            size: self.content.len() as u64,
            digest: Some(digest(&self.content)),
        }
    }
}

struct Files {
    metadata: Option<File>,
    compatibility: Option<File>,
    components: Option<File>,
    template: Option<File>,
}

impl Files {
    /// The digests of those that exist, one after the other.
    fn digests(&self) -> String {
        let all = [&self.metadata, &self.compatibility, &self.components, &self.template];
        all.into_iter().flatten().map(|file| digest(&file.content)).collect()
    }
}

/// The folder of one release.
struct ReleaseFolder {
    id: Id,
    version: Version,
    path: PathBuf,
}

impl ReleaseFolder {
    fn open(&self, source: &Source, known: &Catalog) -> Result<Files, Fault> {
        let names = Names { id: &self.id, version: &self.version };
        Ok(Files {
            metadata: self.open_first(&names.metadata())?,
            compatibility: self.open_first(&names.compatibility())?,
            components: self.open_first(&source.components_names(&self.id, &self.version, known))?,
            template: self.open_first(&[TEMPLATE.to_owned()])?,
        })
    }

    fn open_first(&self, names: &[String]) -> Result<Option<File>, FileError> {
        let Some(path) = find(&self.path, names) else { return Ok(None) };
        Ok(Some(File { content: read_bytes(&path, MAX_SIZE)?, path }))
    }

    fn release(&self, source: &Source, tag: &str, files: &Files) -> Result<SourceRelease, Fault> {
        if files.metadata.is_none() && self.id.provider_type().is_some() {
            return Err(Fault::Unusable("it has no metadata.yaml".to_owned()));
        }
        let metadata = files.metadata.as_ref().map(File::text).transpose()?;
        let compatibility = files.compatibility.as_ref().map(File::text).transpose()?;
        // A template is no part of what gets installed, so one that is unusable does not cost the release.
        let template = files.template.as_ref().and_then(|file| file.text().ok());
        let components = files.components.as_ref().map(|file| ComponentFacts::parse(&file.text()?)).transpose()?;
        let published = PublishedFiles {
            metadata: metadata.as_ref(),
            compatibility: compatibility.as_ref(),
            components: components.as_ref(),
            template: template.as_ref(),
        };
        let origin = Origin::new(source.url()).with_source(&self.path.display().to_string());
        let mut found = published.read(&self.id, tag, &self.version, &origin)?;

        // clusterctl takes a path only if its folder is named after the provider.
        let suits_clusterctl = self.path.parent().is_some_and(|parent| parent.ends_with(self.id.as_str()));
        if suits_clusterctl && let Some(file) = &files.components {
            found.release = found.release.with_components_url(&file.path.display().to_string());
        }
        found.files.metadata = files.metadata.as_ref().map(File::blob);
        found.files.components = files.components.as_ref().map(File::blob);
        Ok(found)
    }
}

/// The content of a file that the index lists, unless it has changed since.
pub(super) fn file(blob: &Blob) -> Result<Vec<u8>, Fault> {
    blob.verified(read_bytes(Path::new(&blob.locator), MAX_SIZE)?).map_err(Fault::Failed)
}
