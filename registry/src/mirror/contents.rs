//! `mirror.json`: what `pull` has put in a folder and in registries.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use capisce_catalog::format::ReadFormat;
use capisce_catalog::format::field::{Parsed, SchemaVersion, digest};
use capisce_importer::components;
use capisce_manifests::file::read_bytes;
use capisce_manifests::{FileError, MIB, Text, is_tag};
use capisce_resolver::{Artifact, Assertion, Id, Policy, PolicyContext, Release, Rule, Version};
use serde::{Deserialize, Serialize};

use crate::reference::Reference;

pub(crate) const CONTENTS: &str = "mirror.json";
/// The folder, and the part of a registry, that has the charts.
pub(crate) const CHARTS: &str = "charts";
pub(crate) const MAX_SIZE: u64 = 16 * MIB;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Contents {
    schema_version: SchemaVersion,
    /// The registry that has every release and chart too.
    pub(crate) artifacts: Option<Place>,
    /// The registry that the images are copied to.
    pub(crate) images: Option<Place>,
    /// Sorted.
    pub(crate) releases: Vec<HeldRelease>,
    /// Sorted.
    pub(crate) charts: Vec<HeldChart>,
}

/// Some repositories of one registry.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Place {
    /// `HOST/PATH`, with which their names begin.
    pub(crate) prefix: String,
    pub(crate) plain_http: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct HeldRelease {
    pub(crate) id: Parsed<Id>,
    pub(crate) version: Parsed<Version>,
    pub(crate) source: String,
    /// What the index said of its files, if it came from an indexed source.
    pub(crate) revision: Option<String>,
    /// The digest of each file, by name.
    pub(crate) files: BTreeMap<String, String>,
    /// Each image that it runs, with its digest once it is copied.
    pub(crate) images: Vec<(String, Option<String>)>,
    /// The digest of its artifact, once that is pushed.
    pub(crate) artifact: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct HeldChart {
    pub(crate) id: Parsed<Id>,
    /// The add-on's, which may be a series.
    pub(crate) version: String,
    pub(crate) source: String,
    pub(crate) name: String,
    pub(crate) chart_version: String,
    pub(crate) digest: String,
    pub(crate) artifact: Option<String>,
}

impl HeldChart {
    pub(crate) fn file(&self) -> String {
        format!("{CHARTS}/{}-{}.tgz", self.name, self.chart_version)
    }

    /// Helm writes `_` for the `+` that a tag cannot have.
    pub(crate) fn tag(&self) -> String {
        self.chart_version.replace('+', "_")
    }
}

/// What clusterctl keeps of an image when it is given another repository: the last part, with any tag and digest.
pub(crate) fn image_name(image: &str) -> &str {
    image.rsplit('/').next().unwrap_or(image)
}

impl Contents {
    /// The names in it become paths and references, so it is refused unless they are plain.
    pub(crate) fn parse(file: &Text) -> Result<Self, FileError> {
        let contents: Self = file.json()?;
        let files = contents.releases.iter().flat_map(|it| it.files.keys().cloned());
        let mut names = files.chain(contents.charts.iter().flat_map(|it| [it.name.clone(), it.tag()]));
        if let Some(odd) = names.find(|name| !is_tag(name)) {
            return Err(file.error(format_args!("{odd:?} is no plain name")));
        }
        for place in contents.artifacts.iter().chain(&contents.images) {
            format!("oci://{}", place.prefix).parse::<Reference>().map_err(|error| file.error(error))?;
        }
        Ok(contents)
    }

    pub(crate) fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key of the contents is a string") + "\n"
    }

    pub(crate) fn release(&self, id: &Id, version: &Version) -> Option<&HeldRelease> {
        self.releases.iter().find(|it| it.id.0 == *id && it.version.0 == *version)
    }

    pub(crate) fn chart(&self, id: &Id, version: &Version) -> Option<&HeldChart> {
        self.charts.iter().find(|it| it.id.0 == *id && it.version == version.to_string())
    }

    pub(crate) fn add_release(&mut self, new: HeldRelease) {
        match self.releases.binary_search_by_key(&(&new.id.0, &new.version.0), |it| (&it.id.0, &it.version.0)) {
            Ok(position) => self.releases[position] = new,
            Err(position) => self.releases.insert(position, new),
        }
    }

    pub(crate) fn add_chart(&mut self, new: HeldChart) {
        match self.charts.binary_search_by_key(&(&new.id.0, &new.version), |it| (&it.id.0, &it.version)) {
            Ok(position) => self.charts[position] = new,
            Err(position) => self.charts.insert(position, new),
        }
    }

    /// What a registry holds, after what `later` has pushed to it.
    pub(crate) fn joined_by(mut self, later: &Self) -> Self {
        if later.images.is_some() && later.images != self.images {
            self.images.clone_from(&later.images);
            self.releases.iter_mut().flat_map(|it| &mut it.images).for_each(|(_, digest)| *digest = None);
        }
        self.artifacts.clone_from(&later.artifacts);
        for release in later.releases.iter().filter(|it| it.artifact.is_some()) {
            let is_there =
                self.release(&release.id.0, &release.version.0).is_some_and(|it| it.artifact == release.artifact);
            // A pull that copies no images knows less of the same artifact than one that did.
            if later.images.is_some() || !is_there {
                self.add_release(release.clone());
            }
        }
        later.charts.iter().filter(|it| it.artifact.is_some()).for_each(|it| self.add_chart(it.clone()));
        self
    }

    /// Whether all images of `release` are where clusterctl and the operator are told to find them.
    pub(crate) fn is_whole(&self, release: &HeldRelease) -> bool {
        self.images.is_none() || release.images.iter().all(|(_, digest)| digest.is_some())
    }
}

/// What `capisce pull` has filled: a folder, a registry, or both.
///
/// As a [`Policy`], it refuses what it does not hold whole.
#[derive(Debug, Clone)]
pub struct Mirror {
    pub(crate) contents: Contents,
    /// `None` if it was opened in its registry.
    pub(crate) folder: Option<PathBuf>,
}

impl Mirror {
    /// The mirror in `folder`. It has been carried to its site, so a release counts only if its files are as they were.
    pub fn open(folder: &Path) -> Result<Self, FileError> {
        let mut contents = Contents::parse(&Text::open(&folder.join(CONTENTS), MAX_SIZE)?)?;
        let is_intact = |path: String, expected: &str| {
            read_bytes(&folder.join(path), components::MAX_SIZE).is_ok_and(|it| digest(it) == expected)
        };
        contents.releases.retain(|it| {
            it.files.iter().all(|(name, digest)| is_intact(format!("{}/{}/{name}", it.id.0, it.version.0), digest))
        });
        contents.charts.retain(|it| is_intact(it.file(), &it.digest));
        Ok(Self { contents, folder: Some(folder.to_owned()) })
    }

    /// The folder, unless the mirror was opened in its registry.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// `HOST/PATH` of the registry that has its releases and charts, if one has.
    pub fn registry(&self) -> Option<&str> {
        Some(&self.contents.artifacts.as_ref()?.prefix)
    }

    /// The versions of a provider or of cert-manager that it holds whole, oldest first.
    pub fn versions(&self, id: &Id) -> impl Iterator<Item = &Version> {
        let held = self.contents.releases.iter().filter(move |it| it.id.0 == *id && self.contents.is_whole(it));
        held.map(|it| &it.version.0)
    }

    fn in_registry(&self, repository: &str, tag: &str) -> Option<Artifact> {
        let place = self.contents.artifacts.as_ref()?;
        let mut artifact = Artifact::new(&format!("{}/{repository}:{tag}", place.prefix));
        artifact.is_plain_http = place.plain_http;
        Some(artifact)
    }

    /// A release in its registry.
    pub fn artifact(&self, id: &Id, version: &Version) -> Option<Artifact> {
        self.contents.release(id, version)?.artifact.as_ref()?;
        self.in_registry(id.as_str(), &version.to_string().replace('+', "_"))
    }

    /// The chart of an add-on's release in its registry.
    pub fn chart_artifact(&self, id: &Id, version: &Version) -> Option<Artifact> {
        let chart = self.contents.chart(id, version).filter(|it| it.artifact.is_some())?;
        self.in_registry(&format!("{CHARTS}/{}", chart.name), &chart.tag())
    }

    /// The chart of an add-on's release in its folder.
    pub fn chart_file(&self, id: &Id, version: &Version) -> Option<PathBuf> {
        Some(self.folder()?.join(self.contents.chart(id, version)?.file()))
    }

    /// The repository that has the images of each provider, and of cert-manager. Empty unless images were copied.
    pub fn image_repositories(&self) -> BTreeMap<&Id, String> {
        let each = |place: &Place| {
            self.contents.releases.iter().map(|it| (&it.id.0, format!("{}/{}", place.prefix, it.id.0))).collect()
        };
        self.contents.images.as_ref().map(each).unwrap_or_default()
    }
}

impl Policy for Mirror {
    fn refusal(&self, release: &Release, context: &PolicyContext) -> Option<String> {
        let (id, version) = (context.entry.id(), release.version());
        let is_chart = |rule: &Rule| matches!(rule.assertion(), Assertion::Chart(_));
        let is_held = if id.provider_type().is_some() {
            self.versions(id).any(|it| it == version)
        } else {
            // What has no chart comes with the control plane, or is installed in another way.
            self.contents.chart(id, version).is_some() || !context.entry.rules().iter().any(is_chart)
        };
        (!is_held).then(|| "the mirror does not hold it".to_owned())
    }
}
