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
use serde_json::Value;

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
    locked: BTreeMap<Id, Locked>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Locked {
    version: Version,
    digest: Option<String>,
}

impl Lock {
    /// Locks `solution`. Where this catalog has no digest for a release, that of an `earlier` lock stays.
    pub fn new(request: &Request, solution: &Solution, catalog: &Catalog, earlier: Option<&Self>) -> Self {
        let providers = solution.providers().iter().map(|provider| (provider.id(), provider.version()));
        let addons = solution.addons().iter().filter_map(|addon| Some((addon.id(), addon.version()?)));
        let mut locked = BTreeMap::new();
        for (id, version) in providers.chain(addons) {
            let in_catalog = catalog.get(id).and_then(|entry| entry.release(version)?.digest());
            let digest = in_catalog.or_else(|| earlier?.digest_of(id, version));
            locked.insert(id.clone(), Locked { version: version.clone(), digest: digest.map(str::to_owned) });
        }
        Self { request: request.clone(), locked }
    }

    /// The digest of `id`, if it is locked at `version` and has one.
    fn digest_of(&self, id: &Id, version: &Version) -> Option<&str> {
        self.locked.get(id).filter(|locked| locked.version == *version)?.digest.as_deref()
    }

    /// Reads the lock file at `path`; `None` if there is none.
    pub fn open(path: &Path) -> Result<Option<Self>, FileError> {
        path.exists().then(|| Self::parse(&Text::open(path, MIB)?)).transpose()
    }

    /// Reads the text of a lock file.
    pub fn parse(text: &Text) -> Result<Self, FileError> {
        let file: LockFile = text.yaml()?;
        let keys = text.documents(Author::User)?.pop().unwrap_or_default();
        let request = RequestFile::of_keys(text, keys.get("request"))?.request().clone();
        let mut locked = BTreeMap::new();
        for (id, LockedRecord { version: Parsed(Tag(version)), digest }) in file.locked {
            let id = id.parse().map_err(|error| text.error(error))?;
            locked.insert(id, Locked { version, digest });
        }
        Ok(Self { request, locked })
    }

    /// The request that was locked.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// The providers and add-ons and their versions, sorted by id.
    pub fn versions(&self) -> impl Iterator<Item = (&Id, &Version)> {
        self.locked.iter().map(|(id, locked)| (id, &locked.version))
    }

    /// What differs from `earlier`, a sentence for each thing. Nothing does if this is empty.
    pub fn changes_since(&self, earlier: &Self) -> Vec<String> {
        let mut changes = Vec::new();
        if to_keys(&self.request) != to_keys(&earlier.request) {
            changes.push("the request changes".to_owned());
        }
        for (id, Locked { version, digest }) in &self.locked {
            let Some(before) = earlier.locked.get(id) else {
                changes.push(format!("{id} {version} is added"));
                continue;
            };
            if before.version != *version {
                changes.push(format!("{id} moves from {} to {version}", before.version));
            } else if before.digest != *digest {
                changes.push(match &before.digest {
                    Some(old_digest) => format!("{id} {version} has another digest than {old_digest}"),
                    None => format!("{id} {version} gets a digest"),
                });
            }
        }
        for id in earlier.locked.keys().filter(|id| !self.locked.contains_key(id)) {
            changes.push(format!("{id} is dropped"));
        }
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
        for (id, Locked { version, digest }) in &self.locked {
            lines.push(format!("  {id}:"));
            lines.push(format!("    version: {version}"));
            if let Some(digest) = digest {
                lines.push(format!("    digest: {}", Value::from(digest.as_str())));
            }
        }
        replace(path, (lines.join("\n") + "\n").as_bytes())
    }
}

/// A request under the keys of a request file, the same however it was spelled.
fn to_keys(request: &Request) -> serde_json::Map<String, Value> {
    // A version such as `v1.32.4+rke2r1` remembers how it was written, and loses that on its way through text.
    let mut plain = request.clone();
    for cluster in [Cluster::Management, Cluster::Workload] {
        plain = plain.without_kubernetes(cluster);
        for version in request.kubernetes(cluster).filter_map(|version| version.to_string().parse().ok()) {
            plain = plain.with_kubernetes(cluster, version);
        }
    }
    let options = RequestOption::ALL.iter().filter(|option| option.topic != Topic::Installed);
    options.filter_map(|option| Some((option.name.to_owned(), option.value_in(&plain)?))).collect()
}
