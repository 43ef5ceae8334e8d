//! Releases that are lists of files on a server, as on GitHub and GitLab.

use std::collections::BTreeMap;
use std::sync::Arc;

use capisce_catalog::layer::{Blob, SourceRelease};
use capisce_importer::names::{Names, TEMPLATE};
use capisce_importer::{ComponentFacts, Memo, PublishedFiles, components};
use capisce_manifests::{MIB, Text};
use capisce_resolver::{Catalog, Id, Origin, Version};

use super::Fault;
use crate::Source;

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
        let (names, find) = (Names { id, version }, |names: Vec<String>| find(self.assets, &names));
        let text = |file: Option<(&String, &Blob)>, limit| {
            let read = |name, blob| Ok(Arc::new(Text::read(name, self.host.fetch(blob, limit)?.as_slice(), limit)?));
            file.map(|(name, blob)| self.texts.get(name, || read(name, blob))).transpose()
        };
        let (metadata, components) =
            (find(names.metadata()), find(self.source.components_names(id, version, self.known)));

        // Components are large, so they are read only where their CRDs are news.
        let is_news = id.provider_type().is_some() && self.known.get(id).and_then(|it| it.release(version)).is_none();
        let large = |file: Option<_>| text(file.filter(|_| is_news), components::MAX_SIZE);
        let parsed = large(components)?.as_deref().map(ComponentFacts::parse).transpose()?;
        let texts =
            (text(metadata, MIB)?, text(find(names.compatibility()), MIB)?, large(find(vec![TEMPLATE.to_owned()]))?);
        let files = PublishedFiles {
            metadata: texts.0.as_deref(),
            compatibility: texts.1.as_deref(),
            components: parsed.as_ref(),
            template: texts.2.as_deref(),
        };
        let mut found = files.read(id, self.tag, version, origin)?;
        if metadata.is_none() && id.provider_type().is_some() {
            found.release = found.release.with_problem("no metadata.yaml among the release's assets");
        }
        if let Some(url) = components.and_then(|(name, _)| self.host.components_url(self.tag, name)) {
            found.release = found.release.with_components_url(&url);
        }
        let blob = |(_, blob): (_, &Blob)| blob.clone();
        (found.files.metadata, found.files.components) = (metadata.map(blob), components.map(blob));
        Ok(found)
    }
}
