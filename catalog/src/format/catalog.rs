//! A whole catalog: one file, or a folder in which releases and rules have files of their own.

use std::collections::BTreeMap;
use std::path::Path;

use capisce_manifests::file::{data_files, has_extension};
use capisce_manifests::{FileError, MIB, Text};
use capisce_resolver::{Catalog, Date, Entry, Id, Layout, Origin, VersionRange};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::compatibility::CompatibilityFile;
use super::derived::DerivedRecord;
use super::field::{Parsed, SchemaVersion, digest, without_nulls};
use super::growth::growing;
use super::read::ReadFormat;
use super::releases::{CrdsRecord, ReleaseRecord, ReleasesFile, from_releases, into_releases, with};
use super::rule::{RuleRecord, into_rules};

/// Some hundred times the built-in catalog.
pub const MAX_SIZE: u64 = 256 * MIB;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", remote = "Self")]
pub struct CatalogFile {
    pub schema_version: SchemaVersion,
    pub as_of: Option<Parsed<Date>>,
    pub entries: Vec<EntryRecord>,
}

growing!(CatalogFile);

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", remote = "Self")]
pub struct EntryRecord {
    pub id: Parsed<Id>,
    repository: Option<String>,
    components_url: Option<String>,
    known_to_clusterctl: Option<Parsed<VersionRange>>,
    path: Option<String>,
    program: Option<String>,
    pub default: Option<bool>,
    as_of: Option<Parsed<Date>>,
    pub releases: Option<Vec<ReleaseRecord>>,
    pub crds: Option<Vec<CrdsRecord>>,
    pub derived: Option<Vec<DerivedRecord>>,
    pub rules: Option<Vec<RuleRecord>>,
    retract: Option<Vec<String>>,
}

growing!(EntryRecord);

impl EntryRecord {
    pub fn new(entry: &Entry) -> Self {
        let (releases, crds, derived) = from_releases(entry);
        Self {
            id: Parsed(entry.id().clone()),
            repository: entry.repository().map(str::to_owned),
            components_url: entry.components_url().map(str::to_owned),
            known_to_clusterctl: entry.known_to_clusterctl().cloned().map(Parsed),
            path: entry.layout().path.clone(),
            program: entry.layout().program.clone(),
            default: entry.is_default().then_some(true),
            as_of: entry.as_of().map(Parsed),
            retract: Some(entry.retracted().to_vec()).filter(|names| !names.is_empty()),
            releases: Some(releases),
            crds,
            derived,
            rules: Some(entry.rules().iter().map(RuleRecord::from_rule).collect())
                .filter(|rules: &Vec<_>| !rules.is_empty()),
        }
    }

    pub fn into_entry(self, layer: &Origin) -> Result<Entry, String> {
        let id = self.id.0;
        let (crds, derived) = (self.crds.unwrap_or_default(), self.derived.unwrap_or_default());
        let releases = into_releases(self.releases.unwrap_or_default(), &crds, &derived, layer);
        let mut layout = Layout::default();
        (layout.path, layout.program) = (self.path, self.program);
        let rules = into_rules(self.rules.unwrap_or_default(), layer);
        let mut entry = Entry::new(id.clone())
            .with_layout(layout)
            .with_default(self.default == Some(true))
            .with_releases(releases.map_err(|cause| format!("in {id}: {cause}"))?)
            .with_rules(rules.map_err(|(index, cause)| format!("in rule {} of {id}: {cause}", index + 1))?);
        entry = self.retract.iter().flatten().fold(entry, |entry, name| entry.with_retracted(name));
        entry = with(entry, self.repository.as_deref(), Entry::with_repository);
        entry = with(entry, self.components_url.as_deref(), Entry::with_components_url);
        entry = with(entry, self.known_to_clusterctl.map(|it| it.0), Entry::with_known_to_clusterctl);
        Ok(with(entry, self.as_of.map(|it| it.0), Entry::with_as_of))
    }
}

impl CatalogFile {
    pub fn new(catalog: &Catalog) -> Self {
        Self {
            schema_version: SchemaVersion,
            as_of: catalog.as_of().map(Parsed),
            entries: catalog.entries().map(EntryRecord::new).collect(),
        }
    }

    /// The one text that stands for this content, and that a catalog's digest is taken of.
    pub fn to_json(&self) -> String {
        without_nulls(self).to_string()
    }

    /// The same for other machines, to which the paths of this one mean nothing and may tell too much.
    pub fn to_portable_json(&self) -> String {
        let mut catalog = without_nulls(self);
        drop_local_paths(&mut catalog, false);
        catalog.to_string()
    }

    pub fn parse(file: &Text) -> Result<Self, FileError> {
        // JSON is YAML too, but its own parser reads an exported catalog ten times as fast.
        if has_extension(Path::new(&file.name), &["json"]) { file.json() } else { file.yaml() }
    }

    pub fn into_entries(self, file: &Text, layer: &Origin) -> Result<BTreeMap<Id, Entry>, FileError> {
        let mut entries = BTreeMap::new();
        for record in self.entries {
            let entry = record.into_entry(layer).map_err(|cause| file.error(cause))?;
            if let Some(twice) = entries.insert(entry.id().clone(), entry) {
                return Err(file.error(format_args!("`entries` lists {} twice", twice.id())));
            }
        }
        Ok(entries)
    }
}

/// Cuts each path in a source down to its last part, and drops the URLs of components that are paths.
fn drop_local_paths(value: &mut Value, is_source: bool) {
    let path_in = |text: &str| {
        let mut starts = std::iter::once(0).chain(text.match_indices(' ').map(|(space, _)| space + 1));
        starts.find(|&start| ["/", "file://", "git+file://"].iter().any(|it| text[start..].starts_with(it)))
    };
    match value {
        Value::String(text) if is_source => {
            if let Some((start, slash)) = path_in(text).zip(text.rfind('/')) {
                text.replace_range(start..=slash, "");
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| drop_local_paths(item, false)),
        Value::Object(fields) => {
            fields.retain(|key, url| key != "componentsUrl" || url.as_str().and_then(path_in).is_none());
            for (key, field) in fields {
                drop_local_paths(field, is_source || ["source", "sources", "repository"].contains(&key.as_str()));
            }
        }
        _ => {}
    }
}

/// Reads the file or folder at `path` as the layer `layer`.
pub fn read(path: &Path, layer: &str) -> Result<Catalog, FileError> {
    let catalog = read_entries(path, layer)?;
    let digest = digest(CatalogFile::new(&catalog).to_json());
    Ok(catalog.with_digest(&digest))
}

/// The same without the digest, which takes as long again.
pub fn read_entries(path: &Path, layer: &str) -> Result<Catalog, FileError> {
    let layer = Origin::new(layer);
    let file = Text::open(&if path.is_dir() { path.join("catalog.yaml") } else { path.to_owned() }, MAX_SIZE)?;
    let parsed = CatalogFile::parse(&file)?;
    let as_of = parsed.as_of.clone().map(|it| it.0);
    let mut entries = parsed.into_entries(&file, &layer)?;
    if path.is_dir() {
        read_folder(path, &layer, &mut entries)?;
    }
    let as_of = as_of.or_else(|| entries.get(&Id::core())?.as_of());
    Ok(with(entries.into_values().fold(Catalog::new(), Catalog::with_entry), as_of, Catalog::with_as_of))
}

fn read_folder(folder: &Path, layer: &Origin, entries: &mut BTreeMap<Id, Entry>) -> Result<(), FileError> {
    let mut extend = |file: &Text, part: Entry| {
        let unlisted = || file.error(format_args!("is about {}, which catalog.yaml does not list", part.id()));
        let entry = entries.remove(part.id()).ok_or_else(unlisted)?;
        entries.insert(part.id().clone(), entry.overlay(part));
        Ok(())
    };
    for path in data_files(&folder.join("releases"))?.0 {
        let file = Text::open(&path, MAX_SIZE)?;
        let parsed: ReleasesFile = file.yaml()?;
        let releases = into_releases(
            parsed.releases,
            &parsed.crds.unwrap_or_default(),
            &parsed.derived.unwrap_or_default(),
            layer,
        )
        .map_err(|cause| file.error(cause))?;
        extend(
            &file,
            with(Entry::new(parsed.provider.0), parsed.as_of.map(|it| it.0), Entry::with_as_of).with_releases(releases),
        )?;
    }
    for path in data_files(&folder.join("rules"))?.0 {
        let file = Text::open(&path, MAX_SIZE)?;
        let stated: CompatibilityFile = file.yaml()?;
        if layer.layer() == super::BUILT_IN {
            stated.check_keys(&file)?;
        }
        extend(&file, stated.to_entry(&file, layer)?)?;
    }
    Ok(())
}
