//! A source's location and settings.

use std::path::{Path, PathBuf};

use capisce_catalog::format::field::{Parsed, digest, without_nulls};
use capisce_importer::names::Names;
use capisce_manifests::FileError;
use capisce_resolver::{Catalog, Entry, Id, Version};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::location::Location;
use crate::url::without_query;

/// A place that releases are read from, or that one is published to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Source {
    pub(crate) record: SourceRecord,
}

/// A source as `config.json` stores it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct SourceRecord {
    url: String,
    provider: Option<Parsed<Id>>,
    /// The provider's folder in a git repository.
    pub(crate) path: Option<String>,
    /// The name of the components file, where it is an unusual one.
    pub(crate) components: Option<String>,
    plain_http: Option<bool>,
    pub(crate) ca_file: Option<PathBuf>,
    /// The public key itself, so that replacing a file cannot change whom a source trusts.
    pub(crate) key: Option<String>,
    pub(crate) signer: Option<Signer>,
}

/// Who must have signed a source's artifacts keylessly.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Signer {
    pub(crate) identity: String,
    pub(crate) issuer: String,
}

impl Source {
    /// The source at `oci://HOST/REPOSITORY[:TAG]`, `git+URL`, `https://github.com/OWNER/NAME`,
    /// `github+https://HOST/OWNER/NAME`, `https://HOST/api/v4/projects/PROJECT/packages/generic/NAME`, or the path of a
    /// catalog or of clusterctl's local repositories.
    pub fn new(location: &str) -> Result<Self, Error> {
        let url = Location::parse(location)?.to_string();
        Ok(Self { record: SourceRecord { url, ..SourceRecord::default() } })
    }

    /// A source from `config.json`. A query in the URL of a git source may be a token, and is dropped.
    pub(crate) fn stored(mut record: SourceRecord) -> Self {
        if record.url.starts_with("git+") && !record.url.starts_with("git+file:") {
            record.url.truncate(without_query(&record.url).len());
        }
        Self { record }
    }

    /// Names the one provider that the source speaks for.
    #[must_use]
    pub fn with_provider(mut self, id: Id) -> Self {
        self.record.provider = Some(Parsed(id));
        self
    }

    /// Names the provider's folder in a git repository, where it is in none of the usual places.
    #[must_use]
    pub fn with_path(mut self, folder: &str) -> Self {
        self.record.path = Some(folder.to_owned());
        self
    }

    /// The repository of some built-in providers, which needs no configuration.
    pub(crate) fn upstream(repository: &str) -> Self {
        Self { record: SourceRecord { url: format!("git+{repository}"), ..SourceRecord::default() } }
    }

    /// The providers whose releases a repository's tags are: the one that is named, or else those that `known` has
    /// there.
    pub(crate) fn providers_in_repository(&self, known: &Catalog) -> Result<Vec<Id>, Error> {
        let repository = self.location()?.repository().unwrap_or_default();
        if let Some(id) = self.provider() {
            return Ok(vec![id.clone()]);
        }
        let is_there = |entry: &&Entry| entry.repository().is_some_and(|url| url.eq_ignore_ascii_case(&repository));
        let ids: Vec<Id> = known.entries().filter(is_there).map(|entry| entry.id().clone()).collect();
        if ids.is_empty() {
            return Err(Error::Refused(format!(
                "the catalog has no provider at {repository}; name it with --provider"
            )));
        }
        Ok(ids)
    }

    /// What a release's components file may be called here, the likeliest first.
    pub(crate) fn components_names(&self, id: &Id, version: &Version, known: &Catalog) -> Vec<String> {
        let usual = known.get(id).and_then(|entry| Some(entry.components_url()?.rsplit('/').next()?.to_owned()));
        self.record.components.iter().cloned().chain(usual).chain(Names { id, version }.components()).collect()
    }

    /// Sets whether the registry is reached without TLS.
    #[must_use]
    pub fn with_plain_http(mut self, plain_http: bool) -> Self {
        self.record.plain_http = plain_http.then_some(true);
        self
    }

    /// Trusts the certificates in this PEM file besides the system's.
    pub fn with_ca_file(mut self, path: &Path) -> Result<Self, Error> {
        let path = path
            .canonicalize()
            .map_err(|error| FileError::new(path.display(), format_args!("cannot be opened: {error}")))?;
        self.record.ca_file = Some(path);
        Ok(self)
    }

    /// Where it is. This is also the name of its layer in the catalog.
    pub fn url(&self) -> &str {
        &self.record.url
    }

    /// The one provider that it speaks for, if that was named.
    pub fn provider(&self) -> Option<&Id> {
        self.record.provider.as_ref().map(|Parsed(id)| id)
    }

    /// Whether the registry is reached without TLS.
    pub fn is_plain_http(&self) -> bool {
        self.record.plain_http == Some(true)
    }

    /// Whether only signed artifacts are taken.
    pub fn has_key(&self) -> bool {
        self.record.key.is_some() || self.record.signer.is_some()
    }

    pub(crate) fn location(&self) -> Result<Location, Error> {
        Location::parse(&self.record.url)
    }

    /// What the index files the source's data under. Data that was read for another provider or under
    /// another key must not be used.
    pub(crate) fn fingerprint(&self) -> String {
        digest(without_nulls(&SourceRecord { plain_http: None, ca_file: None, ..self.record.clone() }).to_string())
    }
}
