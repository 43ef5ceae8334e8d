//! A lock file: a request, and what it was resolved to.

use std::collections::BTreeMap;
use std::path::Path;

use capisce_catalog::format::ReadFormat;
use capisce_catalog::format::field::{Parsed, SchemaVersion, Tag};
use capisce_manifests::file::replace;
use capisce_manifests::yaml::Author;
use capisce_manifests::{FileError, MIB, Text};
use capisce_resolver::{Catalog, Cluster, Id, Request, Solution, Version};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use crate::options::{RequestOption, Topic};
use crate::request_file::RequestFile;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct LockFile {
    #[expect(dead_code, reason = "reading it is the check")]
    schema_version: SchemaVersion,
    #[expect(dead_code, reason = "it is read as a request file is")]
    request: IgnoredAny,
    locked: BTreeMap<String, LockedRecord>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LockedRecord {
    version: Parsed<Tag>,
    digest: Option<String>,
}

/// A request, and the versions and digests that it was resolved to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lock {
    request: Request,
    locked: BTreeMap<Id, (Version, Option<String>)>,
}

impl Lock {
    /// Locks `solution`. Where this catalog has no digest for a release, that of an `earlier` lock stays.
    pub fn new(request: &Request, solution: &Solution, catalog: &Catalog, earlier: Option<&Self>) -> Self {
        let entry = |(id, version): (&Id, &Version)| {
            let known = catalog.get(id).and_then(|entry| entry.release(version)?.digest()).map(str::to_owned);
            let kept = earlier
                .and_then(|lock| lock.locked.get(id))
                .filter(|(same, _)| same == version)
                .and_then(|(_, digest)| digest.clone());
            (id.clone(), (version.clone(), known.or(kept)))
        };
        let providers = solution.providers().iter().map(|it| (it.id(), it.version()));
        let addons = solution.addons().iter().filter_map(|it| Some((it.id(), it.version()?)));
        Self { request: request.clone(), locked: providers.chain(addons).map(entry).collect() }
    }

    /// Reads the lock file at `path`; `None` if there is none.
    pub fn open(path: &Path) -> Result<Option<Self>, FileError> {
        path.exists().then(|| Self::parse(&Text::open(path, MIB)?)).transpose()
    }

    /// Reads the text of a lock file.
    pub fn parse(text: &Text) -> Result<Self, FileError> {
        let file: LockFile = text.yaml()?;
        let entry = |(id, record): (String, LockedRecord)| {
            Ok((id.parse().map_err(|error| text.error(error))?, (record.version.0.0, record.digest)))
        };
        let keys = text.documents(Author::User)?.pop().unwrap_or_default();
        Ok(Self {
            request: RequestFile::of_keys(text, keys.get("request"))?.request().clone(),
            locked: file.locked.into_iter().map(entry).collect::<Result<_, FileError>>()?,
        })
    }

    /// The request that was locked.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// The providers and add-ons and their versions, sorted by id.
    pub fn versions(&self) -> impl Iterator<Item = (&Id, &Version)> {
        self.locked.iter().map(|(id, (version, _))| (id, version))
    }

    /// What differs from `earlier`, a sentence for each thing. Nothing does if this is empty.
    pub fn changes_since(&self, earlier: &Self) -> Vec<String> {
        let mut changes = Vec::new();
        changes.extend((to_keys(&self.request) != to_keys(&earlier.request)).then(|| "the request changes".to_owned()));
        for (id, (version, digest)) in &self.locked {
            changes.extend(match earlier.locked.get(id) {
                None => Some(format!("{id} {version} is added")),
                Some((before, _)) if before != version => Some(format!("{id} moves from {before} to {version}")),
                Some((_, Some(before))) if Some(before) != digest.as_ref() => {
                    Some(format!("{id} {version} has another digest than {before}"))
                }
                Some((_, None)) if digest.is_some() => Some(format!("{id} {version} gets a digest")),
                Some(_) => None,
            });
        }
        changes.extend(
            earlier.locked.keys().filter(|id| !self.locked.contains_key(id)).map(|id| format!("{id} is dropped")),
        );
        changes
    }

    /// Replaces the file at `path` in one step.
    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        // JSON values are YAML too, and keep any text as text.
        let request = to_keys(&self.request);
        let mut lines = vec![
            "# Written by `capisce resolve --lock`.".to_owned(),
            format!("schemaVersion: {}", u64::from(SchemaVersion)),
        ];
        lines.push(format!("request:{}", if request.is_empty() { " {}" } else { "" }));
        lines.extend(request.iter().map(|(key, value)| format!("  {key}: {value}")));
        lines.push("locked:".to_owned());
        for (id, (version, digest)) in &self.locked {
            lines.extend([format!("  {id}:"), format!("    version: {version}")]);
            lines.extend(
                digest.iter().map(|digest| -> Value { json!(digest) }).map(|digest| format!("    digest: {digest}")),
            );
        }
        replace(path, (lines.join("\n") + "\n").as_bytes())
    }
}

/// A request under the keys of a request file, the same however it was spelled.
fn to_keys(request: &Request) -> serde_json::Map<String, Value> {
    let plain = [Cluster::Management, Cluster::Workload].into_iter().fold(request.clone(), |plain, cluster| {
        let versions = request.kubernetes(cluster).filter_map(|version| version.to_string().parse().ok());
        versions.fold(plain.without_kubernetes(cluster), |plain, version| plain.with_kubernetes(cluster, version))
    });
    let options = RequestOption::ALL.iter().filter(|option| option.topic != Topic::Installed);
    options.filter_map(|option| Some((option.name.to_owned(), option.value_in(&plain)?))).collect()
}
