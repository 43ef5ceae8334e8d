//! `index.json`: what every source said when it was last read.
//!
//! The file has two lines: a header with the digest of the second, and the data. With the whole known to be
//! as it was written, its parts can be parsed one by one, and only when they are needed.

use std::collections::BTreeMap;
use std::path::Path;

use capisce_catalog::format::field::{Parsed, SchemaVersion, digest};
use capisce_catalog::layer::{Part, unpublished};
use capisce_manifests::FileError;
use capisce_resolver::{Assertion, Catalog, Date, Entry, Id, Origin, Rule, Unreadable, Version};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Error, Source};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    schema_version: u64,
    #[serde(default)]
    digest: String,
}

/// The sources by their fingerprints.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Index(pub(crate) BTreeMap<String, Indexed>);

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

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct IndexedPart {
    pub(crate) id: Parsed<Id>,
    pub(crate) default: bool,
    /// A [`Part`].
    pub(crate) part: Box<RawValue>,
}

impl IndexedPart {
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
        let (header, body) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len()));
        match serde_json::from_slice::<Header>(header) {
            Ok(header)
                if header.schema_version == u64::from(SchemaVersion) && header.digest == digest(body.trim_ascii()) =>
            {
                serde_json::from_slice(body).map_err(|_| damaged())
            }
            Ok(header) if header.schema_version > u64::from(SchemaVersion) => Err(FileError::new(
                path.display(),
                "was written for a newer Capisce; upgrade Capisce, or delete the file",
            )
            .into()),
            _ => Err(damaged()),
        }
    }

    pub(crate) fn to_text(&self) -> String {
        use capisce_catalog::format::field::without_nulls;
        let body = serde_json::to_string(self).expect("every key of the index is a string");
        format!("{}\n{body}\n", without_nulls(&Header { schema_version: SchemaVersion.into(), digest: digest(&body) }))
    }
}

impl Indexed {
    /// Withdraws what the source shows to be unpublished, from whichever layer it came.
    pub(crate) fn withdraw_unpublished(self, catalog: Catalog, source: &Source) -> Catalog {
        let published = capisce_catalog::format::field::unwrap(self.published.unwrap_or_default());
        self.parts.into_iter().fold(catalog, |catalog, part| {
            let (below, published, origin) =
                (catalog.clone(), published.clone(), Origin::new(source.url()).with_source(source.url()));
            catalog.with_overlay(part.id.0.clone(), false, move || {
                let found = part
                    .parse()
                    .and_then(|it| it.unpack(&part.id.0, &origin))
                    .map(|(_, found)| found)
                    .unwrap_or_default();
                below.get(&part.id.0).map_or_else(
                    || Entry::new(part.id.0.clone()),
                    |known| unpublished(known, &published, &found, &origin),
                )
            })
        })
    }

    pub(crate) fn lay_over(self, mut catalog: Catalog, source: &Source) -> Catalog {
        if let Some(Parsed(as_of)) = self.as_of.filter(|it| Some(it.0) > catalog.as_of()) {
            catalog = catalog.with_as_of(as_of);
        }
        self.parts.into_iter().fold(catalog, |catalog, part| {
            let (layer, is_plain_http) = (Origin::new(source.url()), source.is_plain_http());
            catalog.with_overlay(part.id.0.clone(), part.default, move || {
                // The digest has shown this to be what an update wrote, so a later Capisce wrote what cannot be read.
                part.parse().and_then(|it| it.into_layer(&part.id.0, &layer, is_plain_http)).unwrap_or_else(|cause| {
                    let cause = format!("what the index has from {} cannot be read: {cause}", layer.layer());
                    let unreadable = Unreadable::new(&cause, r#"{"unreadableSource": true}"#);
                    let rule = Rule::new("unreadable-source", Assertion::Unreadable(unreadable.into()));
                    Entry::new(part.id.0).with_rules([rule.with_origin(layer)])
                })
            })
        })
    }
}
