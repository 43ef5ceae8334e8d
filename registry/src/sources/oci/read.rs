//! Indexes one repository: a release at each version tag, or else one catalog.

use std::collections::BTreeSet;
use std::sync::Arc;

use capisce_catalog::layer::SourceRelease;
use capisce_importer::names::{Names, TEMPLATE, provider_of};
use capisce_importer::{ComponentFacts, Memo, PublishedFiles, components};
use capisce_manifests::Text;
use capisce_resolver::{Id, Origin, Version};
use tracing::debug;

use super::client::{Access, Registry};
use super::manifest::{CATALOG_FILE, Descriptor, Manifest, PROVIDER};
use super::signature::Key;
use super::{keyless, summary};
use crate::reference::Reference;
use crate::source::Source;
use crate::sources::state::{Seen, State};
use crate::sources::{Fault, Transfer, catalog};

pub(crate) fn read(
    reference: &Reference,
    source: &Source,
    before: &State,
    transfer: &Transfer,
) -> Result<State, Fault> {
    let key = source.record.key.as_deref().map(Key::parse).transpose();
    let key = key.map_err(|cause| Fault::Failed(format!("the source's key {cause}")))?;
    let reader = Reader {
        registry: Registry::new(reference, source, Access::Pull, transfer)?,
        reference,
        source,
        key,
        spoken_for: before.releases().map(|found| &found.id).collect(),
        texts: Memo::default(),
        components: Memo::default(),
    };
    let all = match &reference.tag {
        Some(tag) => BTreeSet::from([tag.clone()]),
        None => reader.registry.tags()?,
    };
    if let Some(catalog) = reader.catalog(&all, before)? {
        return Ok(catalog);
    }
    let mut tags = Vec::new();
    for tag in &all {
        if tag.parse::<Version>().is_err() {
            debug!(%tag, "skipped a tag, because its name is no version");
        } else if all.contains(&format!("v{tag}")) {
            // Of `1.2.3` and `v1.2.3`, only the second can be what clusterctl means.
            debug!(%tag, "skipped a tag, because the same version is there with a `v`");
        } else {
            tags.push(tag.clone());
        }
    }
    let state = before.after_reading(source, &tags, transfer, |tag, seen| reader.tag(tag, seen));
    match &reference.tag {
        Some(tag) if state.tags.is_empty() && state.failures.is_empty() => {
            Err(Fault::Failed(format!("the tag {tag} holds neither a release nor a catalog")))
        }
        _ => Ok(state),
    }
}

struct Reader<'a> {
    registry: Registry,
    reference: &'a Reference,
    source: &'a Source,
    key: Option<Key>,
    /// The providers that the source has had releases of.
    spoken_for: BTreeSet<&'a Id>,
    /// By digest: many releases share a file.
    texts: Memo<Result<Arc<Text>, Fault>>,
    components: Memo<Result<Arc<ComponentFacts>, Fault>>,
}

impl Reader<'_> {
    fn is_trusted(&self, digest: &str) -> Result<bool, Fault> {
        match (&self.key, &self.source.record.signer) {
            (Some(key), _) => key.has_signed(&self.registry, digest),
            (None, Some(signer)) => keyless::has_signed(signer, self.source, self.reference, digest),
            (None, None) => Ok(true),
        }
    }

    fn unsigned(&self) -> String {
        format!("it has no signature by the source's {}", if self.key.is_some() { "key" } else { "identity" })
    }

    /// The catalog at `latest` or else the highest tag, if that is one.
    fn catalog(&self, tags: &BTreeSet<String>, before: &State) -> Result<Option<State>, Fault> {
        let names_provider_without_tag = self.source.provider().is_some() && self.reference.tag.is_none();
        if !self.spoken_for.is_empty() || names_provider_without_tag {
            return Ok(None);
        }
        // Tags that start like this hold signatures and referrers.
        let ordinary = tags.iter().filter(|tag| !tag.starts_with("sha256-"));
        let Some(tag) = ordinary.max_by_key(|tag| (*tag == "latest", tag.parse::<Version>().ok())) else {
            return Ok(None);
        };
        let (digest, manifest) = match self.registry.manifest(tag) {
            Ok(Some((digest, Ok(manifest)))) => (digest, manifest),
            // What was a catalog must not turn into an empty source through one bad answer.
            Err(fault) if !before.entries.is_empty() => return Err(fault),
            _ => return Ok(None),
        };
        let Some(layer) = manifest.catalog() else { return Ok(None) };
        if before.tags.get(tag).is_some_and(|seen| seen.revision == digest) {
            return Ok(Some(before.clone()));
        } else if !self.is_trusted(&digest)? {
            return Err(Fault::Failed(format!("the catalog at {tag} is not taken: {}", self.unsigned())));
        }
        let limit = capisce_catalog::format::catalog::MAX_SIZE;
        let file = Text::read(CATALOG_FILE, self.registry.blob(&layer.digest, layer.size, limit)?.as_slice(), limit)?;
        Ok(Some(State {
            tags: [(tag.clone(), Seen::new(&digest, Ok(Vec::new()))?)].into(),
            ..catalog::catalog_from(&file, self.source)?
        }))
    }

    fn tag(&self, tag: &str, before: Option<&Seen>) -> Result<Option<Seen>, Fault> {
        // Registries count a GET of a manifest against their rate limits, and a HEAD not.
        if let Some(before) = before
            && let Some(same) = self.registry.digest_of(tag)?.and_then(|digest| before.if_still(&digest))
        {
            return Ok(Some(same));
        }
        let (digest, manifest) = match self.registry.manifest(tag) {
            Ok(Some(fetched)) => fetched,
            Ok(None) => return Ok(None),
            Err(fault) if before.is_some_and(|seen| seen.skipped.is_none()) => return Err(fault),
            Err(fault) => return Seen::new("", Err(fault)).map(Some),
        };
        if let Some(same) = before.and_then(|seen| seen.if_still(&digest)) {
            return Ok(Some(same));
        } else if !self.is_trusted(&digest)? {
            return Ok(Some(Seen {
                revision: digest,
                skipped: Some(self.unsigned()),
                provisional: true,
                releases: Vec::new(),
            }));
        }
        Seen::new(&digest, manifest.and_then(|manifest| self.releases(tag, &digest, &manifest))).map(Some)
    }

    fn releases(&self, tag: &str, digest: &str, manifest: &Manifest) -> Result<Vec<SourceRelease>, Fault> {
        let manifest = &self.registry.with_listed_files(manifest)?;
        if manifest.is_image() {
            return Err(Fault::Unusable("it is a container image, not a provider's files".to_owned()));
        }
        let version: Version = tag.parse().map_err(|error| Fault::Unusable(format!("{error}")))?;
        self.providers(manifest, &version)?.iter().map(|id| self.release(id, tag, &version, digest, manifest)).collect()
    }

    /// Whose release an artifact is. A source that was not told keeps to the providers it first had, so that a
    /// later artifact cannot speak for another.
    fn providers(&self, manifest: &Manifest, version: &Version) -> Result<BTreeSet<Id>, Fault> {
        let annotated: Option<Id> = manifest.annotation(PROVIDER).and_then(|id| id.parse().ok());
        let in_names = manifest.layers().iter().filter_map(|layer| provider_of(layer.name()?, version));
        let named: BTreeSet<Id> = annotated.iter().cloned().chain(in_names).collect();
        let foreign =
            |id: &Id| Fault::Unusable(format!("it is a release of {id}, which this source does not speak for"));
        match (self.source.provider(), &annotated) {
            (Some(own), Some(other)) if own != other => Err(foreign(other)),
            (Some(own), _) => Ok(BTreeSet::from([own.clone()])),
            (None, _) if named.is_empty() => {
                Err(Fault::Unusable("it does not say which provider it is; add the source with --provider".to_owned()))
            }
            (None, _) => match named.iter().find(|id| !self.spoken_for.is_empty() && !self.spoken_for.contains(id)) {
                Some(other) => Err(foreign(other)),
                None => Ok(named),
            },
        }
    }

    fn fetch(&self, layer: &Descriptor, limit: u64) -> Result<Text, Fault> {
        let name = layer.name().unwrap_or_default();
        let content = self.registry.blob(&layer.digest, layer.size, limit).map_err(|fault| match fault {
            Fault::Unusable(cause) => Fault::Unusable(format!("{name}: {cause}")),
            failure @ Fault::Failed(_) => failure,
        })?;
        Ok(Text::read(name, content.as_slice(), limit)?)
    }

    fn release(
        &self,
        id: &Id,
        tag: &str,
        version: &Version,
        digest: &str,
        manifest: &Manifest,
    ) -> Result<SourceRelease, Fault> {
        let names = Names { id, version };
        let [metadata, compatibility, components] =
            [names.metadata(), names.compatibility(), names.components()].map(|spellings| manifest.find(&spellings));
        match id.provider_type() {
            Some(_) if metadata.is_none() => return Err(Fault::Unusable("it has no metadata.yaml".to_owned())),
            None if id.is_addon() && compatibility.is_none() && metadata.is_none() => {
                return Err(Fault::Unusable("it has no compatibility.yaml".to_owned()));
            }
            None if !id.is_addon() && components.is_none() => {
                return Err(Fault::Unusable(format!("it has no {}", names.for_clusterctl())));
            }
            _ => {}
        }
        let text = |layer: &Descriptor| {
            self.texts.get(&layer.digest, || self.fetch(layer, capisce_importer::metadata::MAX_SIZE).map(Arc::new))
        };
        let parsed = |layer: &Descriptor| match summary::read(manifest, layer) {
            Some(components) => Ok(Arc::new(components)),
            None => self
                .components
                .get(&layer.digest, || Ok(Arc::new(ComponentFacts::parse(&self.fetch(layer, components::MAX_SIZE)?)?))),
        };
        let metadata_text = metadata.map(text).transpose()?;
        let compatibility_text = compatibility.map(text).transpose()?;
        let component_facts = components.map(parsed).transpose()?;
        // A template is no part of what gets installed, so one that is unusable does not cost the release.
        let template = match manifest.find(&[TEMPLATE.to_owned()]).map(text) {
            Some(Err(Fault::Unusable(_))) => None,
            template => template.transpose()?,
        };
        let files = PublishedFiles {
            metadata: metadata_text.as_deref(),
            compatibility: compatibility_text.as_deref(),
            components: component_facts.as_deref(),
            template: template.as_deref(),
        };
        let place = Reference { tag: Some(tag.to_owned()), ..self.reference.clone() };
        let mut found =
            files.read(id, tag, version, &Origin::new(self.source.url()).with_source(&place.to_string()))?;
        found.release = found.release.with_digest(digest);
        found.files.metadata = metadata.map(Descriptor::blob);
        found.files.components = components.map(Descriptor::blob);
        found.files.are_in_folders = metadata.into_iter().chain(components).any(Descriptor::has_folder);
        Ok(found)
    }
}
