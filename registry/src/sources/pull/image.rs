//! Copies a container image between registries, byte for byte, so that it keeps its digest.

use capisce_catalog::format::field::digest;

use super::registry::Repositories;
use crate::location::Location;
use crate::mirror::image_name;
use crate::source::Source;
use crate::sources::oci::client::{Access, Registry, is_digest};
use crate::sources::oci::manifest::RawManifest;
use crate::sources::proxy::is_loopback;
use crate::sources::{Fault, Transfer};

/// An index of indexes is as deep as real images go.
const MAX_DEPTH: usize = 4;

/// `[HOST/]REPOSITORY[:TAG][@DIGEST]`.
#[derive(Debug, PartialEq)]
struct Image<'a> {
    host: &'a str,
    repository: &'a str,
    /// `None` only if there is a digest.
    tag: Option<&'a str>,
    digest: Option<&'a str>,
}

/// What comes before `separator`, and what comes after it if it is there.
fn split_off(text: &str, separator: char) -> (&str, Option<&str>) {
    match text.split_once(separator) {
        Some((before, after)) => (before, Some(after)),
        None => (text, None),
    }
}

impl<'a> Image<'a> {
    fn parse(image: &'a str) -> Self {
        let (rest, digest) = split_off(image, '@');
        let with_host = rest.split_once('/').filter(|(first, _)| first.contains(['.', ':']) || *first == "localhost");
        let (host, rest) = with_host.unwrap_or(("docker.io", rest));
        let (repository, tag) = split_off(rest, ':');
        Self { host, repository, tag: tag.or(digest.is_none().then_some("latest")), digest }
    }

    /// As for Docker, a registry on this machine needs no TLS.
    fn registry(&self, transfer: &Transfer) -> Result<Registry, Fault> {
        let name = self.host.rsplit_once(':').map_or(self.host, |(name, _)| name);
        let malformed = || Fault::Unusable("it is no image reference".to_owned());
        let source = Source::new(&format!("oci://{}/{}", self.host, self.repository)).map_err(|_| malformed())?;
        let source = source.with_plain_http(is_loopback(name));
        let Ok(Location::Oci(reference)) = source.location() else { return Err(malformed()) };
        Registry::new(&reference, &source, Access::Pull, transfer)
    }
}

/// Where the images of one provider go.
pub(super) struct Copier<'a> {
    pub(super) provider: &'a str,
    pub(super) to: &'a Repositories<'a>,
    pub(super) transfer: &'a Transfer,
}

impl Copier<'_> {
    /// Returns the image's digest. With `known`, that of an earlier copy, the origin is asked only if the copy is gone.
    pub(super) fn image(&self, name: &str, known: Option<&str>) -> Result<String, Fault> {
        if name.contains('$') {
            return Err(Fault::Unusable("its name depends on a variable".to_owned()));
        }
        let image = Image::parse(name);
        let to = self.to.open(&format!("{}/{}", self.provider, image_name(image.repository)), Access::Push)?;
        let reference = image.tag.or(image.digest).filter(|text| capisce_manifests::is_tag(text) || is_digest(text));
        let reference = reference.ok_or_else(|| Fault::Unusable("it is no image reference".to_owned()))?;
        if let Some(same) = to.digest_of(reference)?.filter(|present| Some(present.as_str()) == known) {
            return Ok(same);
        }
        let from = image.registry(self.transfer)?;
        let manifest = fetch(&from, image.digest.or(known).unwrap_or(reference))?;
        copy(&from, &to, &manifest, reference, MAX_DEPTH)?;
        Ok(digest(&manifest.content))
    }
}

fn fetch(from: &Registry, reference: &str) -> Result<RawManifest, Fault> {
    from.raw_manifest(reference)?.ok_or_else(|| Fault::Failed(format!("its registry has no {reference}")))
}

/// A manifest goes last, so one that is there has all that it lists.
fn copy(from: &Registry, to: &Registry, raw: &RawManifest, reference: &str, depth: usize) -> Result<(), Fault> {
    let manifest = raw.parse()?;
    let deeper =
        depth.checked_sub(1).ok_or_else(|| Fault::Unusable(format!("its indexes nest more than {MAX_DEPTH} deep")))?;
    for listed in manifest.manifests.iter().flatten() {
        if !is_digest(&listed.digest) || to.digest_of(&listed.digest)?.is_none() {
            copy(from, to, &fetch(from, &listed.digest)?, &listed.digest, deeper)?;
        }
    }
    // The base layers of Windows are in no registry.
    let is_foreign = |media_type: &str| media_type.contains(".foreign.") || media_type.contains(".nondistributable.");
    for blob in manifest.config.iter().chain(manifest.layers()).filter(|blob| !is_foreign(&blob.media_type)) {
        to.copy_blob(from, blob)?;
    }
    to.put_manifest(reference, &raw.media_type, &raw.content)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_as_a_container_runtime_reads_it() {
        for (name, host, repository, tag, digest) in [
            ("busybox", "docker.io", "busybox", Some("latest"), None),
            ("rancher/fleet:v1", "docker.io", "rancher/fleet", Some("v1"), None),
            ("localhost/a@sha256:0", "localhost", "a", None, Some("sha256:0")),
            ("r.example:5000/a/b:v1@sha256:0", "r.example:5000", "a/b", Some("v1"), Some("sha256:0")),
        ] {
            assert_eq!(Image::parse(name), Image { host, repository, tag, digest });
        }
    }
}
