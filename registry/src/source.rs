use std::path::{Path, PathBuf};

use capisce_resolver::Id;
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::format::error::FileError;
use crate::format::field::{Parsed, digest, without_nulls};
use crate::reference::Reference;

/// Where a source's facts are read from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Location {
    Oci(Reference),
    /// A file or a folder, by its absolute path.
    Path(PathBuf),
}

impl Location {
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        match text.split_once("://") {
            Some(("oci", _)) => text.parse().map(Self::Oci),
            Some(("file", path)) => Self::parse(path),
            Some((scheme, _)) => {
                Err(Error::Refused(format!("`{scheme}://` is no kind of source; expected oci:// or a path")))
            }
            None => {
                let path = std::path::absolute(text).map_err(|error| FileError::new(text, error))?;
                Ok(Self::Path(path.components().collect()))
            }
        }
    }

    fn url(&self) -> String {
        match self {
            Self::Oci(reference) => reference.to_string(),
            Self::Path(path) => path.display().to_string(),
        }
    }
}

/// A place that releases are read from, or that one is published to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Source(pub(crate) SourceRecord);

/// A source as `config.json` stores it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct SourceRecord {
    url: String,
    provider: Option<Parsed<Id>>,
    plain_http: Option<bool>,
    pub(crate) ca_file: Option<PathBuf>,
    /// The public key itself, so that replacing a file cannot change whom a source trusts.
    pub(crate) key: Option<String>,
}

impl Source {
    /// The source at `oci://HOST/REPOSITORY[:TAG]`, or at the path of an exported catalog.
    pub fn new(location: &str) -> Result<Self, Error> {
        Ok(Self(SourceRecord { url: Location::parse(location)?.url(), ..SourceRecord::default() }))
    }

    /// Names the one provider that the source speaks for.
    #[must_use]
    pub fn with_provider(mut self, id: Id) -> Self {
        self.0.provider = Some(Parsed(id));
        self
    }

    /// Sets whether the registry is reached without TLS.
    #[must_use]
    pub fn with_plain_http(mut self, plain_http: bool) -> Self {
        self.0.plain_http = plain_http.then_some(true);
        self
    }

    /// Trusts the certificates in this PEM file besides the system's.
    pub fn with_ca_file(mut self, path: &Path) -> Result<Self, Error> {
        let path = path
            .canonicalize()
            .map_err(|error| FileError::new(path.display(), format_args!("cannot be opened: {error}")))?;
        self.0.ca_file = Some(path);
        Ok(self)
    }

    /// Takes only artifacts that are signed with the cosign public key in this file.
    #[cfg(feature = "sources")]
    pub fn with_key_file(mut self, path: &Path) -> Result<Self, Error> {
        use crate::format::file::{MIB, Text};
        if !matches!(self.location()?, Location::Oci(_)) {
            return Err(Error::Refused("only an oci:// source has signatures to check".to_owned()));
        }
        let file = Text::open(path, MIB)?;
        self.0.key = Some(
            crate::sources::oci::signature::Key::parse(&file.content).map_err(|cause| file.error(cause))?.to_pem(),
        );
        Ok(self)
    }

    /// Where it is. This is also the name of its layer in the catalog.
    pub fn url(&self) -> &str {
        &self.0.url
    }

    /// The one provider that it speaks for, if that was named.
    pub fn provider(&self) -> Option<&Id> {
        self.0.provider.as_ref().map(|Parsed(id)| id)
    }

    /// Whether the registry is reached without TLS.
    pub fn is_plain_http(&self) -> bool {
        self.0.plain_http == Some(true)
    }

    /// Whether only signed artifacts are taken.
    pub fn has_key(&self) -> bool {
        self.0.key.is_some()
    }

    pub(crate) fn location(&self) -> Result<Location, Error> {
        Location::parse(&self.0.url)
    }

    /// What the index files the source's data under. Data that was read for another provider or under
    /// another key must not be used.
    pub(crate) fn fingerprint(&self) -> String {
        digest(without_nulls(&SourceRecord { plain_http: None, ca_file: None, ..self.0.clone() }).to_string())
    }
}
