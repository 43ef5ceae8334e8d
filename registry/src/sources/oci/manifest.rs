//! As much of the OCI image specification as artifacts need.

use std::collections::BTreeMap;

use capisce_catalog::format::field::{digest, without_nulls};
use capisce_catalog::layer::Blob;
use serde::{Deserialize, Serialize};

use crate::sources::Fault;

pub(crate) const MANIFEST: &str = "application/vnd.oci.image.manifest.v1+json";
pub(crate) const INDEX: &str = "application/vnd.oci.image.index.v1+json";
/// The types that the operator's plugin pushes. Its controller ignores them, and so does an update.
pub(crate) const RELEASE: &str = "application/vnd.acme.config";
pub(crate) const RELEASE_FILE: &str = "application/vnd.test.file";
pub(crate) const CATALOG: &str = "application/vnd.capisce.catalog.v1+json";
pub(crate) const CATALOG_FILE: &str = "catalog.json";
pub(crate) const CHART: &str = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";
const CHART_CONFIG: &str = "application/vnd.cncf.helm.config.v1+json";
/// The annotation with the id of a release's provider.
pub(crate) const PROVIDER: &str = "capisce.provider";
pub(crate) const EMPTY: &[u8] = b"{}";
const TITLE: &str = "org.opencontainers.image.title";

type Annotations = Option<BTreeMap<String, String>>;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Descriptor {
    #[serde(default)]
    pub(crate) media_type: String,
    pub(crate) digest: String,
    pub(crate) size: u64,
    annotations: Annotations,
}

impl Descriptor {
    pub(crate) fn of(media_type: &str, content: &[u8]) -> Self {
        Self {
            media_type: media_type.to_owned(),
            digest: digest(content),
            size: content.len() as u64,
            annotations: None,
        }
    }

    pub(crate) fn with_title(self, title: &str) -> Self {
        Self { annotations: Some(BTreeMap::from([(TITLE.to_owned(), title.to_owned())])), ..self }
    }

    pub(crate) fn annotation(&self, name: &str) -> Option<&str> {
        self.annotations.as_ref()?.get(name).map(String::as_str)
    }

    pub(crate) fn blob(&self) -> Blob {
        Blob { locator: self.digest.clone(), size: self.size, digest: None }
    }

    /// Whether the title is a path. The operator takes a file only by its bare name.
    pub(crate) fn has_folder(&self) -> bool {
        self.annotation(TITLE) != self.name()
    }

    /// The file name. The plugin keeps a path as it was typed, of which only the last part says anything.
    pub(crate) fn name(&self) -> Option<&str> {
        self.annotation(TITLE)?.rsplit('/').next()
    }
}

/// A manifest as a registry stores it. Only these very bytes have its digest.
pub(crate) struct RawManifest {
    pub(crate) media_type: String,
    pub(crate) content: Vec<u8>,
}

impl RawManifest {
    pub(crate) fn parse(&self) -> Result<Manifest, Fault> {
        serde_json::from_slice(&self.content)
            .map_err(|error| Fault::Unusable(format!("the manifest is malformed: {error}")))
    }
}

/// A manifest, or an index of manifests.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Manifest {
    schema_version: u32,
    media_type: Option<String>,
    artifact_type: Option<String>,
    pub(crate) config: Option<Descriptor>,
    layers: Option<Vec<Descriptor>>,
    pub(crate) manifests: Option<Vec<Descriptor>>,
    annotations: Annotations,
}

impl Manifest {
    pub(crate) fn artifact(kind: &str, layers: Vec<Descriptor>, annotations: &[(&str, String)]) -> Self {
        let annotations: BTreeMap<_, _> =
            annotations.iter().map(|(name, value)| ((*name).to_owned(), value.clone())).collect();
        Self {
            schema_version: 2,
            media_type: Some(MANIFEST.to_owned()),
            artifact_type: Some(kind.to_owned()),
            config: Some(Descriptor::of("application/vnd.oci.empty.v1+json", EMPTY)),
            layers: Some(layers),
            manifests: None,
            annotations: Some(annotations).filter(|all| !all.is_empty()),
        }
    }

    /// A chart, as `helm push` stores it.
    pub(crate) fn chart(config: &[u8], archive: &[u8]) -> Self {
        let (config, layers) = (Some(Descriptor::of(CHART_CONFIG, config)), Some(vec![Descriptor::of(CHART, archive)]));
        Self { schema_version: 2, media_type: Some(MANIFEST.to_owned()), config, layers, ..Self::default() }
    }

    /// One manifest with the layers of all those that have files, if any has.
    pub(crate) fn joined(all: Vec<Self>) -> Option<Self> {
        let mut with_files = all.into_iter().filter(Self::has_files);
        let mut joined = with_files.next()?;
        for other in with_files {
            joined.layers.get_or_insert_default().extend(other.layers.unwrap_or_default());
        }
        Some(joined)
    }

    /// Whether any layer has a file name.
    fn has_files(&self) -> bool {
        self.layers().iter().any(|layer| layer.name().is_some())
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        without_nulls(self).to_string().into_bytes()
    }

    /// Whether the two hold the same files under the same names, for the same provider.
    pub(crate) fn has_content_of(&self, other: &Self) -> bool {
        let [own, others] =
            [self, other].map(|manifest| manifest.layers().iter().map(|layer| (layer.name(), &layer.digest)));
        let provider = self.annotation(PROVIDER);
        own.eq(others) && provider.is_some() && provider == other.annotation(PROVIDER)
    }

    pub(crate) fn layers(&self) -> &[Descriptor] {
        self.layers.as_deref().unwrap_or_default()
    }

    pub(crate) fn annotation(&self, name: &str) -> Option<&str> {
        self.annotations.as_ref()?.get(name).map(String::as_str)
    }

    /// The first layer that is not empty, by the first of `names` that has one.
    pub(crate) fn find(&self, names: &[String]) -> Option<&Descriptor> {
        let by = |name: for<'d> fn(&'d Descriptor) -> Option<&'d str>| {
            names
                .iter()
                .find_map(|wanted| self.layers().iter().find(|layer| layer.size > 0 && name(layer) == Some(wanted)))
        };
        // What the operator would take comes first.
        by(|layer| layer.annotation(TITLE)).or_else(|| by(Descriptor::name))
    }

    pub(crate) fn catalog(&self) -> Option<&Descriptor> {
        let is_alone = self.artifact_type.as_deref() == Some(CATALOG) || self.layers().len() == 1;
        self.find(&[CATALOG_FILE.to_owned()]).filter(|_| is_alone)
    }

    pub(crate) fn is_image(&self) -> bool {
        let is_index = self.manifests.is_some();
        let has_image_config = self.config.as_ref().is_some_and(|config| config.media_type.contains("image"));
        is_index || (has_image_config && !self.has_files())
    }
}
