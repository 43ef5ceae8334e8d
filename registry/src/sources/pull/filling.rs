//! One pull. Everything passes through a folder, whose `mirror.json` is rewritten after each release, so that a pull
//! which is killed goes on from there.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use capisce_catalog::format::field::{Parsed, digest};
use capisce_importer::Memo;
use capisce_importer::components::{Components, MAX_SIZE};
use capisce_importer::names::Names;
use capisce_manifests::file::{lock, replace};
use capisce_manifests::{Text, is_tag};
use capisce_resolver::{Catalog, Id, Version};

use super::chart;
use super::image::Copier;
use super::order::{Pull, Pulled, PulledRelease};
use super::registry::Repositories;
use super::release::{Files, Origins, in_folder, in_mirror, verified_file};
use crate::mirror::{CHARTS, CONFIG, CONTENTS, Contents, HEADER, HeldChart, HeldRelease, image_name};
use crate::sources::http::CONNECTIONS;
use crate::sources::oci::client::Access;
use crate::sources::{Fault, Transfer, parallel};
use crate::{Error, Home, Mirror};

const IMAGES: &str = "images.txt";

impl Home {
    /// Writes the files of `releases` into `folder` as clusterctl's local repositories, with a `clusterctl.yaml` that
    /// points at them and an `images.txt`.
    ///
    /// Only the user's sources are asked, and one that fails is an error. [`Self::pull_all`] does more.
    pub fn pull(&self, releases: &[(Id, Version)], folder: &Path, transfer: &Transfer) -> Result<Pulled, Error> {
        let pulled = self.pull_all(&Pull::new(releases.to_vec()).with_folder(folder), &Catalog::new(), transfer)?;
        for ((id, version), cause) in pulled.missing.iter().zip(&pulled.causes) {
            if self.pullable(id)?.contains(version) {
                return Err(Error::Source(format!("{id} {version}: {cause}")));
            }
        }
        Ok(pulled)
    }

    /// Fills a mirror, or adds to one. A release comes from the last of the user's sources that has its files, or else
    /// from where `catalog` says that it is published. What cannot be had is listed as missing, and stops nothing else.
    pub fn pull_all(&self, pull: &Pull, catalog: &Catalog, transfer: &Transfer) -> Result<Pulled, Error> {
        let open = |source| Repositories::new(source, transfer);
        let (artifacts, images) =
            (pull.artifacts.as_ref().map(open).transpose()?, pull.images.as_ref().map(open).transpose()?);
        let folder = match (&pull.folder, &pull.artifacts) {
            (Some(folder), _) => folder.clone(),
            (None, Some(registry)) => {
                self.cache_path(&format!("pulls/{}", &digest(registry.url())["sha256:".len()..][..16]))
            }
            (None, None) => return Err(Error::Refused("a pull needs a folder or a registry to write to".to_owned())),
        };
        if std::fs::read(folder.join(CONFIG)).is_ok_and(|there| !there.starts_with(HEADER.as_bytes())) {
            let path = folder.join(CONFIG);
            return Err(Error::Refused(format!(
                "{} is not from an earlier pull, and would be overwritten",
                path.display()
            )));
        }
        let _lock = lock(&folder.join(CONTENTS))?;
        let filling = Filling {
            contents: Mutex::new(so_far(&folder, artifacts.as_ref(), images.as_ref())?),
            origins: Origins::new(self, catalog, transfer)?,
            origin: pull
                .from
                .as_ref()
                .map(|(it, registry)| Ok::<_, Error>((it, registry.as_ref().map(open).transpose()?)))
                .transpose()?,
            turns: Memo::default(),
            folder: &folder,
            artifacts,
            images,
            catalog,
            transfer,
        };
        let wanted = Vec::from_iter(&pull.wanted);
        (transfer.progress)(wanted.len() as u64, 0);
        let results = parallel::map(&wanted, CONNECTIONS, |(id, version)| {
            let result = if id.is_addon() { filling.chart(id, version) } else { filling.release(id, version) };
            (transfer.progress)(0, 1);
            result
        });
        let mirror = filling.finish()?;
        Ok(outcome(wanted.into_iter().zip(results), Mirror { folder: pull.folder.clone(), ..mirror }))
    }
}

/// What earlier pulls have put in the folder and the registry. What went to another registry is not in this one.
fn so_far(folder: &Path, artifacts: Option<&Repositories>, images: Option<&Repositories>) -> Result<Contents, Error> {
    let mut contents =
        if folder.join(CONTENTS).exists() { Mirror::open(folder)?.contents } else { Contents::default() };
    let (artifacts_at, images_at) = (artifacts.map(Repositories::place), images.map(Repositories::place));
    // A registry that cannot be reached ends the pull here, before the folder names it.
    images.map(|it| it.contents(Access::Push)).transpose()?;
    let listed = artifacts.map(|it| it.contents(Access::Push)).transpose()?.flatten();
    let images_at = images_at.or(contents.images.clone()).or(listed.and_then(|it| it.images));
    if artifacts_at.is_some() && artifacts_at != contents.artifacts {
        contents.artifacts = artifacts_at;
        contents.releases.iter_mut().for_each(|it| it.artifact = None);
        contents.charts.iter_mut().for_each(|it| it.artifact = None);
    }
    if images_at.is_some() && images_at != contents.images {
        contents.images = images_at;
        contents.releases.iter_mut().flat_map(|it| &mut it.images).for_each(|(_, digest)| *digest = None);
    }
    Ok(contents)
}

fn outcome<'a>(results: impl Iterator<Item = (&'a (Id, Version), Result<String, Fault>)>, mirror: Mirror) -> Pulled {
    let mut pulled = Pulled::default();
    for ((id, version), result) in results {
        for (image, digest) in mirror.contents.release(id, version).iter().flat_map(|it| &it.images) {
            pulled.images.insert(image.clone());
            if let Some((place, digest)) = mirror.contents.images.as_ref().zip(digest.as_ref()) {
                let name = image_name(image).split('@').next().unwrap_or_default();
                pulled
                    .copies
                    .entry(image.clone())
                    .or_default()
                    .insert(format!("{}/{id}/{name}@{digest}", place.prefix));
            }
        }
        match result {
            Ok(source) => pulled.releases.push(PulledRelease { id: id.clone(), version: version.clone(), source }),
            Err(fault) => {
                pulled.missing.push((id.clone(), version.clone()));
                pulled.causes.push(fault.to_string());
            }
        }
    }
    Pulled { mirror: Some(mirror), ..pulled }
}

struct Filling<'a> {
    folder: &'a Path,
    contents: Mutex<Contents>,
    /// By provider.
    turns: Memo<Arc<Mutex<()>>>,
    origins: Origins<'a>,
    /// Another mirror, with its registry unless it is a folder.
    origin: Option<(&'a Mirror, Option<Repositories<'a>>)>,
    artifacts: Option<Repositories<'a>>,
    images: Option<Repositories<'a>>,
    catalog: &'a Catalog,
    transfer: &'a Transfer,
}

impl Filling<'_> {
    fn read<T>(&self, look: impl FnOnce(&Contents) -> T) -> T {
        look(&self.contents.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn record(&self, change: impl FnOnce(&mut Contents)) -> Result<(), Fault> {
        let mut contents = self.contents.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut contents);
        Ok(replace(&self.folder.join(CONTENTS), contents.to_text().as_bytes())?)
    }

    /// Returns the URL of the release's source.
    fn release(&self, id: &Id, version: &Version) -> Result<String, Fault> {
        let revision = self.origins.revision(id, version);
        let earlier =
            self.read(|it| it.release(id, version).cloned()).filter(|it| revision.is_none() || it.revision == revision);
        let (mut held, files) = match earlier.and_then(|it| Some((in_folder(&it, self.folder).ok()?, it))) {
            Some((files, held)) => (held, files),
            None => self.fetch(id, version, revision)?,
        };
        self.record(|it| it.add_release(held.clone()))?;
        let sent = self.send(&mut held, &files);
        self.record(|it| it.add_release(held.clone()))?;
        sent.map(|()| held.source)
    }

    fn fetch(&self, id: &Id, version: &Version, revision: Option<String>) -> Result<(HeldRelease, Files), Fault> {
        let mirrored =
            self.origin.as_ref().and_then(|(it, registry)| Some((it.contents.release(id, version)?, it, registry)));
        let (source, files) = match mirrored {
            Some((held, mirror, registry)) => (held.source.clone(), in_mirror(held, mirror, registry.as_ref())?),
            None => self.origins.fetch(id, version)?,
        };
        let mut images: Vec<_> =
            images(&Names { id, version }.for_clusterctl(), &files)?.into_iter().map(|it| (it, None)).collect();
        // A folder that is made from a mirror goes on using that mirror's images.
        if let Some((held, ..)) =
            mirrored.filter(|(_, mirror, _)| self.images.is_none() && mirror.contents.images.is_some())
        {
            let place = mirrored.and_then(|(_, mirror, _)| mirror.contents.images.clone());
            self.record(|it| it.images = it.images.take().or(place.clone()))?;
            if self.read(|it| it.images == place) {
                images.clone_from(&held.images);
            }
        }
        let folder = self.folder.join(id.as_str()).join(version.to_string());
        files.iter().try_for_each(|(name, content)| replace(&folder.join(name), content))?;
        let digests = files.iter().map(|(name, content)| (name.clone(), digest(content))).collect();
        let (id, version) = (Parsed(id.clone()), Parsed(version.clone()));
        Ok((HeldRelease { id, version, source, revision, files: digests, images, artifact: None }, files))
    }

    /// Puts the release and its images in their registries. One image that fails does not keep the others back.
    fn send(&self, held: &mut HeldRelease, files: &Files) -> Result<(), Fault> {
        // A provider's releases share repositories and layers, and a registry may refuse the same upload twice at once.
        let turn = self.turns.get(held.id.0.as_str(), Arc::default);
        let _turn = turn.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(registry) = &self.artifacts {
            held.artifact = Some(registry.push_release(&held.id.0, &held.version.0, files)?);
        }
        let mut faults = Vec::new();
        if let Some(to) = &self.images {
            let copier = Copier { provider: held.id.0.as_str(), to, transfer: self.transfer };
            (self.transfer.progress)(held.images.len() as u64, 0);
            for (image, digest) in &mut held.images {
                let result =
                    self.unless_name_is_taken(&held.id.0, image).and_then(|()| copier.image(image, digest.as_deref()));
                *digest =
                    result.inspect_err(|fault| faults.push(format!("the image {image} is not copied: {fault}"))).ok();
                (self.transfer.progress)(0, 1);
            }
        }
        let place = self.read(|it| it.images.clone().filter(|_| faults.is_empty() && !it.is_whole(held)));
        faults.extend(
            place.map(|it| format!("this mirror has its images in a registry, so add `--images oci://{}`", it.prefix)),
        );
        if faults.is_empty() { Ok(()) } else { Err(Fault::Failed(faults.join("; "))) }
    }

    /// clusterctl moves all of a provider's images to one repository, where two of the same name and tag would be one.
    /// One that has been copied keeps its name.
    fn unless_name_is_taken(&self, id: &Id, image: &str) -> Result<(), Fault> {
        let tagged = |name: &str| name.split('@').next().unwrap_or_default().to_owned();
        let is_namesake =
            |other: &str| tagged(other) != tagged(image) && image_name(&tagged(other)) == image_name(&tagged(image));
        self.read(|contents| {
            let all = || contents.releases.iter().filter(|it| it.id.0 == *id).flat_map(|it| &it.images);
            let is_copied = all().any(|(name, digest)| name == image && digest.is_some());
            let namesake = all().find(|(other, _)| !is_copied && is_namesake(other));
            namesake.map_or(Ok(()), |(other, _)| Err(Fault::Unusable(format!("it would get the same name as {other}"))))
        })
    }

    /// Returns the URL of the chart's repository.
    fn chart(&self, id: &Id, version: &Version) -> Result<String, Fault> {
        let earlier = self.read(|it| it.chart(id, version).cloned());
        let (mut held, archive) =
            match earlier.and_then(|it| Some((verified_file(&self.folder.join(it.file()), &it.digest).ok()?, it))) {
                Some((archive, held)) => (held, archive),
                None => self.fetch_chart(id, version)?,
            };
        self.record(|it| it.add_chart(held.clone()))?;
        if let Some(registry) = &self.artifacts {
            held.artifact = Some(registry.push_chart(&held, &archive)?);
            self.record(|it| it.add_chart(held.clone()))?;
        }
        Ok(held.source)
    }

    fn fetch_chart(&self, id: &Id, version: &Version) -> Result<(HeldChart, Vec<u8>), Fault> {
        let mirrored = self
            .origin
            .as_ref()
            .and_then(|(it, registry)| Some((it.contents.chart(id, version)?, it.folder(), registry)));
        let (held, archive) = match mirrored {
            Some((held, Some(folder), _)) => (held.clone(), verified_file(&folder.join(held.file()), &held.digest)?),
            Some((held, None, Some(registry))) => {
                let repository = registry.open(&format!("{CHARTS}/{}", held.name), Access::Pull)?;
                (held.clone(), repository.blob(&held.digest, MAX_SIZE, MAX_SIZE)?)
            }
            _ => {
                let stated = self.catalog.get(id).and_then(|entry| entry.chart(version));
                let (_, stated) =
                    stated.ok_or_else(|| Fault::Unusable("the catalog knows no chart for it".to_owned()))?;
                let (chart_version, archive) = chart::fetch(stated, version, self.transfer)?;
                let (id, version, source) = (Parsed(id.clone()), version.to_string(), stated.repository.clone());
                (
                    HeldChart {
                        id,
                        version,
                        source,
                        name: stated.name.clone(),
                        chart_version,
                        digest: digest(&archive),
                        artifact: None,
                    },
                    archive,
                )
            }
        };
        if !is_tag(&held.name) || !is_tag(&held.tag()) {
            return Err(Fault::Unusable(format!("{:?} is no plain name for a chart", held.file())));
        }
        replace(&self.folder.join(held.file()), &archive)?;
        Ok((HeldChart { artifact: None, ..held }, archive))
    }

    /// Writes what is made from the contents as a whole.
    fn finish(self) -> Result<Mirror, Error> {
        self.record(|_| ())?;
        let mirror = Mirror { contents: self.read(Contents::clone), folder: None };
        let images: BTreeSet<&String> =
            mirror.contents.releases.iter().flat_map(|it| &it.images).map(|(image, _)| image).collect();
        replace(
            &self.folder.join(IMAGES),
            images.into_iter().fold(String::new(), |list, it| list + it + "\n").as_bytes(),
        )?;
        for (name, config) in mirror.clusterctl_configs() {
            replace(&self.folder.join(name), config.as_bytes())?;
        }
        if let Some(registry) = &self.artifacts {
            // Others may have pulled to the same registry from other folders.
            let there = registry.contents(Access::Push)?.unwrap_or_default();
            registry.push_contents(&there.joined_by(&mirror.contents))?;
        }
        Ok(mirror)
    }
}

fn images(name: &str, files: &Files) -> Result<BTreeSet<String>, Fault> {
    let content = files.get(name).map_or(&[][..], Vec::as_slice);
    let images = Components::parse(&Text::read(name, content, MAX_SIZE)?)?.images();
    // The list is made for `xargs` and shell loops.
    let is_odd =
        |it: &&String| it.starts_with('-') || !it.chars().all(|c| c.is_ascii_alphanumeric() || "-._/:@$+".contains(c));
    match images.iter().find(is_odd) {
        Some(odd) => Err(Fault::Unusable(format!("it runs the image {odd:?}, which is no image reference"))),
        None => Ok(images),
    }
}
