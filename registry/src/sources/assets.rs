//! Releases that are lists of files on a server, as on GitHub and GitLab.

use std::collections::BTreeMap;
use std::sync::Arc;

use capisce_catalog::layer::{Blob, SourceRelease};
use capisce_importer::names::{Names, TEMPLATE};
use capisce_importer::{ComponentFacts, Memo, PublishedFiles, components};
use capisce_manifests::{MIB, Text};
use capisce_resolver::{Catalog, Id, Origin, Version};

use super::Fault;
use crate::source::Source;

/// The files of one release, by name.
pub(super) type Assets = BTreeMap<String, Blob>;

/// The first of `names` that is there.
pub(super) fn find<'a>(assets: &'a Assets, names: &[String]) -> Option<(&'a String, &'a Blob)> {
    names.iter().find_map(|name| assets.get_key_value(name))
}

/// A server with releases.
pub(super) trait Host: Sync {
    fn assets(&self, tag: &str) -> Result<Assets, Fault>;

    /// A file's content, verified against what was listed.
    fn download(&self, blob: &Blob) -> Result<Vec<u8>, Fault>;

    /// The URL by which clusterctl finds the components file `name`, if it can read this server.
    fn components_url(&self, tag: &str, name: &str) -> Option<String>;

    fn fetch(&self, blob: &Blob, limit: u64) -> Result<Vec<u8>, Fault> {
        if blob.size > limit {
            return Err(Fault::Unusable(format!("{} is larger than the limit of {} MiB", blob.locator, limit / MIB)));
        }
        self.download(blob)
    }
}

/// Reads the facts of one release for each provider that it holds.
pub(super) struct AssetReader<'a> {
    pub(super) host: &'a dyn Host,
    pub(super) source: &'a Source,
    pub(super) known: &'a Catalog,
    pub(super) tag: &'a str,
    pub(super) assets: &'a Assets,
    /// By name, as the providers of one repository share their metadata.
    pub(super) texts: Memo<Result<Arc<Text>, Fault>>,
}

impl AssetReader<'_> {
    pub(super) fn release(&self, id: &Id, version: &Version, origin: &Origin) -> Result<SourceRelease, Fault> {
        let names = Names { id, version };
        let find = |names: Vec<String>| find(self.assets, &names);
        let text = |file: Option<(&String, &Blob)>, limit| {
            let read = |name, blob| Ok(Arc::new(Text::read(name, self.host.fetch(blob, limit)?.as_slice(), limit)?));
            file.map(|(name, blob)| self.texts.get(name, || read(name, blob))).transpose()
        };
        let metadata = find(names.metadata());
        let components = find(self.source.components_names(id, version, self.known));

        // Components and templates are large, so they are read only for a release that the catalog lacks.
        let is_known = self.known.get(id).is_some_and(|entry| entry.release(version).is_some());
        let reads_large_files = id.provider_type().is_some() && !is_known;
        let large_text = |file: Option<_>| text(file.filter(|_| reads_large_files), components::MAX_SIZE);
        let component_facts = large_text(components)?.as_deref().map(ComponentFacts::parse).transpose()?;
        let metadata_text = text(metadata, MIB)?;
        let compatibility = text(find(names.compatibility()), MIB)?;
        let template = large_text(find(vec![TEMPLATE.to_owned()]))?;
        let files = PublishedFiles {
            metadata: metadata_text.as_deref(),
            compatibility: compatibility.as_deref(),
            components: component_facts.as_ref(),
            template: template.as_deref(),
        };
        let mut found = files.read(id, self.tag, version, origin)?;
        if metadata.is_none() && id.provider_type().is_some() {
            found.release = found.release.with_problem("no metadata.yaml among the release's assets");
        }
        if let Some(url) = components.and_then(|(name, _)| self.host.components_url(self.tag, name)) {
            found.release = found.release.with_components_url(&url);
        }
        found.files.metadata = metadata.map(|(_, blob)| blob.clone());
        found.files.components = components.map(|(_, blob)| blob.clone());
        Ok(found)
    }
}
