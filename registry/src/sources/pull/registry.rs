//! A mirror's repositories in a registry.

use capisce_catalog::format::field::digest;
use capisce_importer::names::{COMPONENTS, Names};
use capisce_manifests::Text;
use capisce_resolver::{Id, Version};
use serde_json::json;

use super::release::Files;
use crate::error::Error;
use crate::location::Location;
use crate::mirror::Mirror;
use crate::mirror::{CHARTS, CONTENTS, Contents, HeldChart, MAX_SIZE, Place};
use crate::reference::Reference;
use crate::source::Source;
use crate::sources::oci::client::{Access, Registry};
use crate::sources::oci::manifest::{self, Descriptor, Manifest};
use crate::sources::{Fault, Transfer};

/// The repository that has `mirror.json`. No provider and no add-on has this name.
const LIST_REPOSITORY: &str = "capisce-mirror";
const LIST_TAG: &str = "latest";
const LIST_TYPE: &str = "application/vnd.capisce.mirror.v1+json";

/// The repositories below `oci://HOST/PATH`.
pub(super) struct Repositories<'a> {
    reference: Reference,
    source: &'a Source,
    transfer: &'a Transfer,
}

impl Mirror {
    /// The mirror that was pulled to `oci://HOST/PATH`.
    pub fn fetch(registry: &Source, transfer: &Transfer) -> Result<Self, Error> {
        let contents = Repositories::new(registry, transfer)?.contents(Access::Pull)?;
        let contents =
            contents.ok_or_else(|| Error::Refused(format!("nothing has been pulled to {}", registry.url())))?;
        Ok(Self { contents, folder: None })
    }
}

impl<'a> Repositories<'a> {
    pub(super) fn new(source: &'a Source, transfer: &'a Transfer) -> Result<Self, Error> {
        match source.location()? {
            Location::Oci(reference) if reference.tag.is_none() => Ok(Self { reference, source, transfer }),
            _ => Err(Error::Refused(format!("{} is no place in a registry: expected oci://HOST/PATH", source.url()))),
        }
    }

    pub(super) fn place(&self) -> Place {
        let Reference { host, repository, .. } = &self.reference;
        Place { prefix: format!("{host}/{repository}"), plain_http: self.source.is_plain_http() }
    }

    pub(super) fn open(&self, name: &str, access: Access) -> Result<Registry, Fault> {
        let reference =
            format!("{}/{name}", self.reference).parse().map_err(|error: Error| Fault::Unusable(error.to_string()))?;
        Registry::new(&reference, self.source, access, self.transfer)
    }

    /// What the registry says that it holds. The name by which it is reached now is the one that counts.
    pub(super) fn contents(&self, access: Access) -> Result<Option<Contents>, Fault> {
        let registry = self.open(LIST_REPOSITORY, access)?;
        let Some((_, manifest)) = registry.manifest(LIST_TAG)? else { return Ok(None) };
        let foreign = || Fault::Unusable(format!("{}/{} is not from a pull", self.reference, LIST_REPOSITORY));
        let layer = manifest?.find(&[CONTENTS.to_owned()]).cloned().ok_or_else(foreign)?;
        let content = registry.blob(&layer.digest, layer.size, MAX_SIZE)?;
        let mut contents = Contents::parse(&Text::read(CONTENTS, content.as_slice(), MAX_SIZE)?)?;
        if contents.images == contents.artifacts {
            contents.images = Some(self.place());
        }
        contents.artifacts = Some(self.place());
        Ok(Some(contents))
    }

    pub(super) fn push_contents(&self, contents: &Contents) -> Result<(), Fault> {
        let text = contents.to_text();
        let layer = Descriptor::of("application/json", text.as_bytes()).with_title(CONTENTS);
        let artifact = Manifest::artifact(LIST_TYPE, vec![layer], &[]);
        self.push(LIST_REPOSITORY, LIST_TAG, &artifact, &[manifest::EMPTY, text.as_bytes()]).map(drop)
    }

    /// Returns the artifact's digest.
    pub(super) fn push_release(&self, id: &Id, version: &Version, files: &Files) -> Result<String, Fault> {
        let names = Names { id, version };
        let layer = |(name, content): (&String, &Vec<u8>)| {
            let is_renamed = *name == names.for_clusterctl() && !names.suits_every_operator(name);
            Descriptor::of(manifest::RELEASE_FILE, content).with_title(if is_renamed { COMPONENTS } else { name })
        };
        let annotations = [(manifest::PROVIDER, id.to_string())];
        let artifact = Manifest::artifact(manifest::RELEASE, files.iter().map(layer).collect(), &annotations);
        let blobs: Vec<&[u8]> = files.values().map(Vec::as_slice).chain([manifest::EMPTY]).collect();
        self.push(id.as_str(), &version.to_string().replace('+', "_"), &artifact, &blobs)
    }

    /// Returns the artifact's digest.
    pub(super) fn push_chart(&self, chart: &HeldChart, archive: &[u8]) -> Result<String, Fault> {
        let config = json!({"name": chart.name, "version": chart.chart_version}).to_string();
        let artifact = Manifest::chart(config.as_bytes(), archive);
        self.push(&format!("{CHARTS}/{}", chart.name), &chart.tag(), &artifact, &[config.as_bytes(), archive])
    }

    fn push(&self, name: &str, tag: &str, artifact: &Manifest, blobs: &[&[u8]]) -> Result<String, Fault> {
        let registry = self.open(name, Access::Push)?;
        let content = artifact.to_bytes();
        let own = digest(&content);
        if registry.digest_of(tag)?.as_ref() != Some(&own) {
            for blob in blobs {
                registry.put_blob(blob)?;
            }
            registry.put_manifest(tag, manifest::MANIFEST, &content)?;
        }
        Ok(own)
    }
}
