//! A set's files in the layout of clusterctl's local repositories, for a site without a network.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use capisce_resolver::{Id, Version};

use super::github::GitHub;
use super::http::CONNECTIONS;
use super::oci::client::{Access, Registry};
use super::state::State;
use super::{Fault, Transfer, parallel};
use crate::format::file::{Text, replace};
use crate::index::Index;
use crate::layer::{Blob, SourceRelease};
use crate::location::Location;
use crate::upstream::components::{self, Components};
use crate::upstream::names::{METADATA, Names};
use crate::{Error, Home, Source};

const CONFIG: &str = "clusterctl.yaml";
const IMAGES: &str = "images.txt";
const HEADER: &str = "# Written by `capisce pull`. Set CAPISCE_DIR to the absolute path of this folder.\n";

/// What [`Home::pull`] put in a folder.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Pulled {
    /// The releases that are there.
    pub releases: Vec<PulledRelease>,
    /// The releases that no source has the files of.
    pub missing: Vec<(Id, Version)>,
    /// The container images that those which are there run.
    pub images: BTreeSet<String>,
}

/// One release in the folder of [`Home::pull`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PulledRelease {
    /// The provider, or cert-manager.
    pub id: Id,
    /// The version.
    pub version: Version,
    /// The URL of the source that it came from.
    pub source: String,
}

/// Fetches one file of a release again, and verifies it where the source has digests.
type Fetch<'a> = Box<dyn Fn(&Blob) -> Result<Vec<u8>, Fault> + 'a>;

fn fetcher<'a>(source: &'a Source, transfer: &Transfer) -> Result<Fetch<'a>, Error> {
    match source.location()? {
        Location::Oci(reference) => {
            let registry = Registry::new(&reference, source, Access::Pull, transfer)?;
            Ok(Box::new(move |blob| registry.blob(&blob.locator, blob.size, components::MAX_SIZE)))
        }
        Location::GitHub(repository) => {
            let transfer = transfer.clone();
            Ok(Box::new(move |blob| GitHub::new(&repository, source, &transfer)?.asset(blob, components::MAX_SIZE)))
        }
        Location::Path(_) | Location::Git(_) => Ok(Box::new(super::folder::file)),
    }
}

impl Home {
    /// Each source that has been read, the last first.
    fn states(&self) -> Result<Vec<(State, Source)>, Error> {
        let index = Index::read(&self.index_path())?;
        let with_state =
            |source: Source| Some((State::from_index(index.0.get(&source.fingerprint())?, &source)?, source));
        Ok(self.configured()?.into_iter().rev().filter_map(with_state).collect())
    }

    /// The versions of `id` that [`Self::pull`] can fetch.
    pub fn pullable(&self, id: &Id) -> Result<BTreeSet<Version>, Error> {
        let states = self.states()?;
        let found =
            states.iter().flat_map(|(state, _)| state.releases()).filter(|found| found.id == *id && is_whole(found));
        Ok(found.map(|found| found.release.version().clone()).collect())
    }

    /// Writes the files of `releases` into `folder` as clusterctl's local repositories, with a
    /// `clusterctl.yaml` that points at them and an `images.txt`.
    ///
    /// Each comes from the last source that has its files. Paths are made of ids and versions alone, never of
    /// names that a source chose.
    pub fn pull(&self, releases: &[(Id, Version)], folder: &Path, transfer: &Transfer) -> Result<Pulled, Error> {
        if std::fs::read(folder.join(CONFIG)).is_ok_and(|there| !there.starts_with(HEADER.as_bytes())) {
            return Err(Error::Refused(format!(
                "{} is not from an earlier pull, and would be overwritten",
                folder.join(CONFIG).display()
            )));
        }
        let states = self.states()?;
        let mut pulled = Pulled::default();
        let mut places = Vec::new();
        for (id, version) in releases {
            let is_it =
                |found: &&SourceRelease| found.id == *id && found.release.version() == version && is_whole(found);
            match states.iter().find_map(|(state, source)| Some((state.releases().find(is_it)?, source))) {
                Some(place) => places.push(place),
                None => pulled.missing.push((id.clone(), version.clone())),
            }
        }
        (transfer.progress)(places.len() as u64, 0);
        let written = parallel::map(&places, CONNECTIONS, |(found, source)| {
            write_release(found, &fetcher(source, transfer)?, folder).inspect(|_| (transfer.progress)(0, 1))
        });
        for ((found, source), images) in places.iter().zip(written) {
            pulled.images.extend(images?);
            let (id, version) = (found.id.clone(), found.release.version().clone());
            pulled.releases.push(PulledRelease { id, version, source: source.url().to_owned() });
        }
        let images = pulled.images.iter().fold(String::new(), |list, image| list + image + "\n");
        replace(&folder.join(IMAGES), images.as_bytes())?;
        replace(&folder.join(CONFIG), config(&pulled).as_bytes())?;
        Ok(pulled)
    }
}

/// Whether a source has all that clusterctl needs of a release.
fn is_whole(found: &SourceRelease) -> bool {
    let has_metadata = found.files.metadata.is_some() && found.release.contract().is_some();
    found.files.components.is_some() && (has_metadata || found.id.provider_type().is_none())
}

/// Returns the release's images.
fn write_release(found: &SourceRelease, fetch: &Fetch, folder: &Path) -> Result<BTreeSet<String>, Error> {
    let (id, version) = (&found.id, found.release.version());
    let folder = folder.join(id.as_str()).join(version.to_string());
    let mut images = BTreeSet::new();
    for (name, blob) in [
        (METADATA.to_owned(), &found.files.metadata),
        (Names { id, version }.for_clusterctl(), &found.files.components),
    ] {
        let Some(blob) = blob else { continue };
        let content = fetch(blob).map_err(|fault| Error::Source(format!("{id} {version}: {fault}")))?;
        if name != METADATA {
            images = Components::parse(&Text::read(&name, content.as_slice(), components::MAX_SIZE)?)?.images();
        }
        replace(&folder.join(name), &content)?;
    }
    // The list is made for `xargs` and shell loops.
    match images.iter().find(|image| {
        image.starts_with('-') || !image.chars().all(|c| c.is_ascii_alphanumeric() || "-._/:@$+".contains(c))
    }) {
        Some(odd) => Err(Error::Source(format!("{id} {version} runs the image {odd:?}, which is no image reference"))),
        None => Ok(images),
    }
}

/// clusterctl wants absolute paths, and expands variables in them.
fn config(pulled: &Pulled) -> String {
    let mut newest: BTreeMap<&Id, &Version> = BTreeMap::new();
    for PulledRelease { id, version, .. } in &pulled.releases {
        newest.entry(id).and_modify(|known| *known = version.max(known)).or_insert(version);
    }
    let (mut providers, mut others) = (String::new(), String::new());
    for (id, version) in newest {
        let url = format!("${{CAPISCE_DIR}}/{id}/{version}/{}", Names { id, version }.for_clusterctl());
        match id.provider_type() {
            Some(kind) => write!(providers, "\n  - name: \"{}\"\n    type: {}\n    url: {url}", id.name(), kind.kind()),
            None => write!(others, "{id}:\n  version: {version}\n  url: {url}\n"),
        }
        .expect("a string takes any text");
    }
    format!("{HEADER}providers:{}\n{others}", if providers.is_empty() { " []" } else { &providers })
}
