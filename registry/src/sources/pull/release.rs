//! Where a release's files come from: another mirror, the user's sources, or the server that its makers publish on.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;

use capisce_catalog::format::field::digest;
use capisce_catalog::layer::SourceRelease;
use capisce_importer::Memo;
use capisce_importer::components::MAX_SIZE;
use capisce_importer::names::{COMPATIBILITY, METADATA, Names, is_template};
use capisce_manifests::file::{read_bytes, visible};
use capisce_resolver::{Catalog, Id, Release, Version};

use super::registry::Repositories;
use crate::error::Error;
use crate::home::Home;
use crate::index::Index;
use crate::location::Location;
use crate::mirror::HeldRelease;
use crate::mirror::Mirror;
use crate::source::Source;
use crate::sources::assets::{Assets, Host, find};
use crate::sources::github::GitHub;
use crate::sources::gitlab::GitLab;
use crate::sources::oci::client::{Access, Registry};
use crate::sources::oci::manifest::Descriptor;
use crate::sources::state::State;
use crate::sources::{Fault, Transfer, folder};

/// A release's files, by their names in a local repository.
pub(super) type Files = BTreeMap<String, Vec<u8>>;

/// Whether clusterctl or Capisce reads a file of this name, which is neither the metadata nor the components.
fn is_extra(name: &str) -> bool {
    name == COMPATIBILITY || is_template(name)
}

/// Whether a source has all that clusterctl needs of a release.
fn is_whole(found: &SourceRelease) -> bool {
    let has_metadata = found.files.metadata.is_some() && found.release.contract().is_some();
    found.files.components.is_some() && (has_metadata || found.id.provider_type().is_none())
}

impl Home {
    /// Each source that has been read, the last first.
    fn states(&self) -> Result<Vec<(State, Source)>, Error> {
        let index = Index::read(&self.index_path())?;
        let with_state =
            |source: Source| Some((State::from_index(index.sources.get(&source.fingerprint())?, &source)?, source));
        Ok(self.configured()?.into_iter().rev().filter_map(with_state).collect())
    }

    /// The versions of `id` whose files the user's sources have.
    pub fn pullable(&self, id: &Id) -> Result<BTreeSet<Version>, Error> {
        let states = self.states()?;
        let found =
            states.iter().flat_map(|(state, _)| state.releases()).filter(|found| found.id == *id && is_whole(found));
        Ok(found.map(|found| found.release.version().clone()).collect())
    }
}

pub(super) struct Origins<'a> {
    states: Vec<(State, Source)>,
    catalog: &'a Catalog,
    transfer: &'a Transfer,
    /// By URL, as one repository may hold several providers.
    hosts: Memo<Result<Arc<dyn Host + Send>, Fault>>,
}

impl<'a> Origins<'a> {
    pub(super) fn new(home: &Home, catalog: &'a Catalog, transfer: &'a Transfer) -> Result<Self, Error> {
        Ok(Self { states: home.states()?, catalog, transfer, hosts: Memo::default() })
    }

    fn indexed(&self, id: &Id, version: &Version) -> Option<(&SourceRelease, &Source)> {
        let is_wanted =
            |found: &&SourceRelease| found.id == *id && found.release.version() == version && is_whole(found);
        self.states.iter().find_map(|(state, source)| Some((state.releases().find(is_wanted)?, source)))
    }

    /// What changes when an update finds other files for the release, if a source has it.
    pub(super) fn revision(&self, id: &Id, version: &Version) -> Option<String> {
        let (found, _) = self.indexed(id, version)?;
        Some(digest(
            serde_json::to_string(&(&found.files.metadata, &found.files.components, found.release.digest())).ok()?,
        ))
    }

    /// The URL of the source, and the files.
    pub(super) fn fetch(&self, id: &Id, version: &Version) -> Result<(String, Files), Fault> {
        let names = Names { id, version };
        if let Some((found, source)) = self.indexed(id, version) {
            return Ok((source.url().to_owned(), self.in_source(found, source, &names)?));
        }
        let url = self.components_url(&names).ok_or_else(|| Fault::Failed("no source has its files".to_owned()))?;
        let source = release_host(&url)?;
        let host = self.host(&source)?;
        let assets = host.assets(&version.to_string())?;
        let asset_for = |name: String, spellings: Vec<String>| match find(&assets, &spellings) {
            Some((_, blob)) => Ok((name, blob.clone())),
            None => Err(Fault::Failed(format!("its release at {} has no {name}", source.url()))),
        };
        let mut wanted = Assets::new();
        if id.provider_type().is_some() {
            wanted.extend([asset_for(METADATA.to_owned(), names.metadata())?]);
        }
        let name_in_url = url.rsplit('/').next().map(str::to_owned);
        let spellings = name_in_url.into_iter().chain(names.components()).collect();
        wanted.extend([asset_for(names.for_clusterctl(), spellings)?]);
        wanted.extend(assets.into_iter().filter(|(name, _)| is_extra(name)));
        Ok((source.url().to_owned(), download(&*host, wanted)?))
    }

    fn components_url(&self, names: &Names) -> Option<String> {
        let entry = self.catalog.get(names.id)?;
        let of_release = entry.release(names.version).and_then(Release::components_url);
        if let Some(url) = of_release.or(entry.components_url()) {
            return Some(url.to_owned());
        }
        // cert-manager is no provider, so the catalog has only its repository.
        let repository = entry.repository().filter(|_| *names.id == Id::cert_manager())?;
        Some(format!("{repository}/releases/latest/{}", names.for_clusterctl()))
    }

    fn host(&self, source: &Source) -> Result<Arc<dyn Host + Send>, Fault> {
        self.hosts.get(source.url(), || match source.location() {
            Ok(Location::GitHub(repository)) => {
                let github = GitHub::new(&repository, source, self.transfer)?;
                let is_configured = self.states.iter().any(|(_, configured)| configured.url() == source.url());
                Ok(Arc::new(if is_configured { github } else { github.named_by_catalog() }))
            }
            Ok(Location::GitLab(package)) => Ok(Arc::new(GitLab::new(&package, source, self.transfer)?)),
            _ => Err(Fault::Failed(format!("{} has no files of releases", source.url()))),
        })
    }

    /// The metadata and the components are fetched by the digests in the index.
    fn in_source(&self, found: &SourceRelease, source: &Source, names: &Names) -> Result<Files, Fault> {
        let indexed = [(METADATA.to_owned(), &found.files.metadata), (names.for_clusterctl(), &found.files.components)];
        let mut wanted: Assets = indexed.into_iter().filter_map(|(name, blob)| Some((name, blob.clone()?))).collect();
        match source.location().map_err(|error| Fault::Failed(error.to_string()))? {
            Location::Oci(reference) => {
                let registry = Registry::new(&reference, source, Access::Pull, self.transfer)?;
                let fetched = registry.manifest(found.release.digest().unwrap_or_default())?;
                let (_, manifest) =
                    fetched.ok_or_else(|| Fault::Failed("its artifact is gone; run `capisce update`".to_owned()))?;
                let manifest = registry.with_listed_files(&manifest?)?;
                let extra =
                    |layer: &Descriptor| Some((layer.name().filter(|name| is_extra(name))?.to_owned(), layer.blob()));
                wanted.extend(manifest.layers().iter().filter_map(extra));
                wanted
                    .into_iter()
                    .map(|(name, blob)| Ok((name, registry.blob(&blob.locator, blob.size, MAX_SIZE)?)))
                    .collect()
            }
            Location::GitHub(_) | Location::GitLab(_) => {
                let host = self.host(source)?;
                wanted.extend(host.assets(&found.tag)?.into_iter().filter(|(name, _)| is_extra(name)));
                download(&*host, wanted)
            }
            Location::Path(_) | Location::Git(_) => {
                let place = found.files.components.as_ref().and_then(|blob| Path::new(&blob.locator).parent());
                let mut files = Files::new();
                for path in place.map(visible).transpose()?.unwrap_or_default() {
                    if let Some(name) = path.file_name().and_then(OsStr::to_str).filter(|name| is_extra(name)) {
                        files.insert(name.to_owned(), read_bytes(&path, MAX_SIZE)?);
                    }
                }
                for (name, blob) in wanted {
                    files.insert(name, folder::file(&blob)?);
                }
                Ok(files)
            }
        }
    }
}

fn download(host: &dyn Host, wanted: Assets) -> Result<Files, Fault> {
    wanted.into_iter().map(|(name, blob)| Ok((name, host.fetch(&blob, MAX_SIZE)?))).collect()
}

/// The server behind one of clusterctl's URLs. One that is no GitLab package has the shape of a GitHub release.
fn release_host(url: &str) -> Result<Source, Fault> {
    let source = match url.split_once("/releases/").filter(|_| !url.contains("/packages/generic/")) {
        Some((repository, _)) => Source::new(&format!("github+{repository}")),
        None => Source::new(url),
    };
    source.map_err(|_| Fault::Failed("no source has its files, and it is on neither GitHub nor GitLab".to_owned()))
}

/// The files of a release in a mirror's folder, unless one is lost or changed.
pub(super) fn in_folder(held: &HeldRelease, mirror: &Path) -> Result<Files, Fault> {
    let folder = mirror.join(held.id().as_str()).join(held.version().to_string());
    held.files.iter().map(|(name, expected)| Ok((name.clone(), verified_file(&folder.join(name), expected)?))).collect()
}

pub(super) fn verified_file(path: &Path, expected: &str) -> Result<Vec<u8>, Fault> {
    let content = Some(read_bytes(path, MAX_SIZE)?).filter(|content| digest(content) == expected);
    content.ok_or_else(|| Fault::Failed(format!("{} has changed since it was pulled", path.display())))
}

/// The files of a release that another mirror holds.
pub(super) fn in_mirror(held: &HeldRelease, mirror: &Mirror, registry: Option<&Repositories>) -> Result<Files, Fault> {
    match (mirror.folder(), registry) {
        (Some(folder), _) => in_folder(held, folder),
        (None, Some(registry)) => {
            let repository = registry.open(held.id().as_str(), Access::Pull)?;
            held.files
                .iter()
                .map(|(name, digest)| Ok((name.clone(), repository.blob(digest, MAX_SIZE, MAX_SIZE)?)))
                .collect()
        }
        (None, None) => Err(Fault::Failed("the mirror's registry is not named".to_owned())),
    }
}
