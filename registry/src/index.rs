//! `index.json`: what every source said when it was last read.
//!
//! The file has two lines: a header with the digest of the second, and the data. With the whole known to be
//! as it was written, its parts can be parsed one by one, and only when they are needed.

use std::collections::BTreeMap;
use std::path::Path;

use capisce_catalog::format::field::{Parsed, SchemaVersion, digest, unwrap, without_nulls};
use capisce_catalog::layer::{Part, unpublished};
use capisce_manifests::FileError;
use capisce_resolver::{Assertion, Catalog, Date, Entry, Id, Origin, Rule, Unreadable, Version};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::error::Error;
use crate::source::Source;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    schema_version: u64,
    #[serde(default)]
    digest: String,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Index {
    /// By their fingerprints.
    pub(crate) sources: BTreeMap<String, Indexed>,
}

/// What one source said when it was last read.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Indexed {
    /// Of `parts`, so that it changes only with the layer's content.
    pub(crate) digest: String,
    /// The day up to which the source makes the whole catalog current, if it does.
    pub(crate) as_of: Option<Parsed<Date>>,
    pub(crate) releases: usize,
    /// The revision of the importer that read the releases.
    #[serde(default)]
    pub(crate) importer: u32,
    /// The repository, if this is not a configured source but the upstream of built-in providers.
    pub(crate) upstream: Option<String>,
    /// Every version that is published, if the source can tell.
    pub(crate) published: Option<Vec<Parsed<Version>>>,
    /// What else the source needs to remember for its next update.
    pub(crate) cursor: Box<RawValue>,
    pub(crate) parts: Vec<IndexedPart>,
    /// What was seen at each tag. Only an update reads this.
    pub(crate) tags: Box<RawValue>,
}

/// What a source said about one provider.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct IndexedPart {
    pub(crate) id: Parsed<Id>,
    pub(crate) default: bool,
    /// A [`Part`].
    pub(crate) part: Box<RawValue>,
}

impl IndexedPart {
    pub(crate) fn id(&self) -> &Id {
        &self.id.0
    }

    /// The entry to lay over the provider. If the part cannot be read, the entry has only a rule that says so.
    fn to_entry(&self, layer: Origin, is_plain_http: bool) -> Entry {
        let cause = match self.parse().and_then(|part| part.into_layer(self.id(), &layer, is_plain_http)) {
            Ok(entry) => return entry,
            Err(cause) => format!("what the index has from {} cannot be read: {cause}", layer.layer()),
        };
        // The digest has shown this to be what an update wrote, so it was a later Capisce that wrote it.
        let unreadable = Unreadable::new(&cause, r#"{"unreadableSource": true}"#);
        let rule = Rule::new("unreadable-source", Assertion::Unreadable(unreadable.into()));
        Entry::new(self.id().clone()).with_rules([rule.with_origin(layer)])
    }

    /// The entry that withdraws the provider's releases in `below` that are not among `published`.
    fn withdrawals(&self, below: &Catalog, published: &[Version], origin: &Origin) -> Entry {
        let Some(known) = below.get(self.id()) else { return Entry::new(self.id().clone()) };
        let (_, releases) = self.parse().and_then(|part| part.unpack(self.id(), origin)).unwrap_or_default();
        unpublished(known, published, &releases, origin)
    }
    pub(crate) fn parse(&self) -> Result<Part, String> {
        serde_json::from_str(self.part.get()).map_err(|error| error.to_string())
    }
}

impl Index {
    /// An index that does not exist is empty.
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let bytes = match std::fs::read(path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Self::default()),
            other => other.map_err(|error| FileError::new(path.display(), format_args!("cannot be read: {error}")))?,
        };
        let damaged = || Error::DamagedIndex(FileError::new(path.display(), "the index is damaged"));
        let end_of_header = bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len());
        let (header, body) = bytes.split_at(end_of_header);
        let header: Header = serde_json::from_slice(header).map_err(|_| damaged())?;
        let own_version = u64::from(SchemaVersion);
        if header.schema_version > own_version {
            let cause = "was written for a newer Capisce; upgrade Capisce, or delete the file";
            return Err(FileError::new(path.display(), cause).into());
        }
        if header.schema_version != own_version || header.digest != digest(body.trim_ascii()) {
            return Err(damaged());
        }
        serde_json::from_slice(body).map_err(|_| damaged())
    }

    pub(crate) fn to_text(&self) -> String {
        let body = serde_json::to_string(self).expect("every key of the index is a string");
        format!("{}\n{body}\n", without_nulls(&Header { schema_version: SchemaVersion.into(), digest: digest(&body) }))
    }
}

impl Indexed {
    /// Withdraws what the source shows to be unpublished, from whichever layer it came.
    pub(crate) fn withdraw_unpublished(self, mut catalog: Catalog, source: &Source) -> Catalog {
        let published = unwrap(self.published.unwrap_or_default());
        for part in self.parts {
            let below = catalog.clone();
            let published = published.clone();
            let origin = Origin::new(source.url()).with_source(source.url());
            catalog =
                catalog.with_overlay(part.id().clone(), false, move || part.withdrawals(&below, &published, &origin));
        }
        catalog
    }

    /// `catalog` with this source on top. Each part is parsed only when its provider is first used.
    pub(crate) fn lay_over(self, mut catalog: Catalog, source: &Source) -> Catalog {
        if let Some(Parsed(as_of)) = self.as_of
            && Some(as_of) > catalog.as_of()
        {
            catalog = catalog.with_as_of(as_of);
        }
        let is_plain_http = source.is_plain_http();
        for part in self.parts {
            let layer = Origin::new(source.url());
            catalog =
                catalog.with_overlay(part.id().clone(), part.default, move || part.to_entry(layer, is_plain_http));
        }
        catalog
    }
}
