//! Pushes a release or a whole catalog to a registry.

use std::collections::BTreeMap;
use std::path::Path;

use capisce_catalog::format::catalog::CatalogFile;
use capisce_catalog::format::field::digest;
use capisce_importer::names::{COMPONENTS, Names, find};
use capisce_importer::{ComponentFacts, Diagnostic, components};
use capisce_manifests::file::{has_extension, read_bytes, visible};
use capisce_manifests::{FileError, Text};
use capisce_resolver::{Catalog, Level, Origin, Version};

use super::Transfer;
use super::oci::client::{Access, Registry};
use super::oci::manifest::{self, Descriptor, Manifest};
use super::oci::summary;
use crate::error::Error;
use crate::location::Location;
use crate::reference::Reference;
use crate::source::Source;

/// An artifact in a registry.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Published {
    /// `oci://HOST/REPOSITORY:TAG`.
    pub reference: String,
    /// The digest of its manifest.
    pub digest: String,
    /// The names of its files.
    pub files: Vec<String>,
    /// The digest that the tag had before. If it is the same, nothing was sent.
    pub previous: Option<String>,
    /// What [`lint`](capisce_importer::lint()) warns of.
    pub warnings: Vec<Diagnostic>,
}

fn reference(target: &Source) -> Result<Reference, Error> {
    let Location::Oci(reference) = target.location()? else {
        return Err(Error::Refused("publishing needs a registry: expected oci://HOST/REPOSITORY:TAG".to_owned()));
    };
    Ok(reference)
}

/// Lints the YAML files in `folder` and pushes them as one release, in the layout that the operator pulls.
///
/// `target` names the provider, and its tag is the version. The same files give the same digest. A tag that
/// holds other content is replaced only with `force`.
pub fn publish(
    folder: &Path,
    target: &Source,
    force: bool,
    catalog: &Catalog,
    transfer: &Transfer,
) -> Result<Published, Error> {
    let reference = reference(target)?;
    let id = target.provider().ok_or_else(|| Error::Refused("a release needs the id of its provider".to_owned()))?;
    let Some(version) = reference.tag.as_ref().and_then(|tag| tag.parse::<Version>().ok()) else {
        return Err(Error::Refused(format!("the tag of {reference} must be the release's version, such as `:v1.2.3`")));
    };
    let diagnostics = capisce_importer::lint(folder, id, &version, catalog)?;
    if diagnostics.iter().any(|diagnostic| diagnostic.level() == Level::Error) {
        return Err(Error::Lint(diagnostics));
    }

    // Only YAML, and nothing hidden: a release folder may hold keys and `.env` files too.
    let names = Names { id, version: &version };
    let components = find(folder, &names.components());
    let mut files = BTreeMap::new();
    let mut annotations =
        vec![(manifest::PROVIDER, id.to_string()), ("org.opencontainers.image.version", version.to_string())];
    let mut paths = visible(folder)?;
    paths.retain(|path| path.is_file() && has_extension(path, &["yaml", "yml"]) && Some(path) != components.as_ref());
    // The components come last, so that they replace another file with the title that they are given.
    paths.extend(components.clone());
    for path in paths {
        let is_components = Some(&path) == components.as_ref();
        let name = path
            .file_name()
            .and_then(|name| name.to_str())
            .ok_or_else(|| FileError::new(path.display(), "the name is not UTF-8"))?;
        let title = if is_components && !names.suits_every_operator(name) { COMPONENTS } else { name };
        let content = read_bytes(&path, components::MAX_SIZE)?;
        if is_components {
            let parsed = ComponentFacts::parse(&Text::read(name, content.as_slice(), components::MAX_SIZE)?)?;
            annotations.push((summary::ANNOTATION, summary::write(&content, &parsed)));
        }
        files.insert(title.to_owned(), content);
    }
    let artifact =
        Artifact { kind: manifest::RELEASE, layer_type: manifest::RELEASE_FILE, annotations: &annotations, files };
    Ok(Published { warnings: diagnostics, ..artifact.push(&reference, target, |_| force, transfer)? })
}

/// Pushes a whole catalog as one artifact, under the tag `latest` unless `target` has one.
///
/// An earlier catalog at that tag is replaced; anything else only with `force`. A catalog that could not be read
/// back is refused.
pub fn push_catalog(catalog: &Catalog, target: &Source, force: bool, transfer: &Transfer) -> Result<Published, Error> {
    let file = Text { name: manifest::CATALOG_FILE.to_owned(), content: capisce_catalog::export_catalog(catalog) };
    // Rules that were built in code have not been through the format's checks.
    CatalogFile::parse(&file)?.into_entries(&file, &Origin::default())?;
    let files = BTreeMap::from([(file.name, file.content.into_bytes())]);
    let artifact = Artifact { kind: manifest::CATALOG, layer_type: "application/json", annotations: &[], files };
    let may_replace = |there: Option<&Manifest>| force || there.and_then(Manifest::catalog).is_some();
    artifact.push(&reference(target)?, target, may_replace, transfer)
}

struct Artifact<'a> {
    kind: &'a str,
    layer_type: &'a str,
    /// With no time of creation among them, so that the digest depends on the files alone.
    annotations: &'a [(&'a str, String)],
    files: BTreeMap<String, Vec<u8>>,
}

impl Artifact<'_> {
    fn push(
        &self,
        reference: &Reference,
        target: &Source,
        may_replace: impl Fn(Option<&Manifest>) -> bool,
        transfer: &Transfer,
    ) -> Result<Published, Error> {
        let tag = reference.tag.as_deref().unwrap_or("latest");
        let layers =
            self.files.iter().map(|(title, content)| Descriptor::of(self.layer_type, content).with_title(title));
        let own = Manifest::artifact(self.kind, layers.collect(), self.annotations);
        let bytes = own.to_bytes();
        let registry = Registry::new(reference, target, Access::Push, transfer)?;
        let there = registry.manifest(tag)?;
        let published = Published {
            reference: Reference { tag: Some(tag.to_owned()), ..reference.clone() }.to_string(),
            digest: digest(&bytes),
            files: self.files.keys().cloned().collect(),
            previous: there.as_ref().map(|(digest, _)| digest.clone()),
            warnings: Vec::new(),
        };
        match there {
            Some((digest, _)) if digest == published.digest => return Ok(published),
            // Another release of Capisce may have summed up the same files in other words.
            Some((digest, Ok(there))) if there.has_content_of(&own) => return Ok(Published { digest, ..published }),
            Some((digest, manifest)) if !may_replace(manifest.as_ref().ok()) => {
                return Err(Error::Refused(format!(
                    "{} already holds other content ({digest}); use --force to replace it",
                    published.reference
                )));
            }
            _ => {}
        }
        transfer.report_found(self.files.len() + 1);
        for content in self.files.values().map(Vec::as_slice).chain([manifest::EMPTY]) {
            registry.put_blob(content)?;
            transfer.report_done();
        }
        registry.put_manifest(tag, manifest::MANIFEST, &bytes)?;
        Ok(published)
    }
}

#[cfg(test)]
mod tests {
    use capisce_resolver::{Assertion, Entry, Id, Rule};

    use super::*;

    #[test]
    fn a_catalog_that_nobody_could_read_is_not_pushed() {
        let entry = Entry::new(Id::core()).with_rules([Rule::new("two words", Assertion::Withdrawn)]);
        let folder = tempfile::tempdir().unwrap();
        let target = Source::new(folder.path().to_str().unwrap()).unwrap();
        let error = push_catalog(&Catalog::new().with_entry(entry), &target, false, &Transfer::new()).unwrap_err();
        assert!(error.to_string().contains("`two words` is not a rule id"), "{error}");
    }
}
