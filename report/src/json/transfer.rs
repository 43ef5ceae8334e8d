//! Sources, and what went to or came from them.

use capisce_registry as registry;
#[cfg(feature = "sources")]
use capisce_resolver::{Id, Version};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Source {
    pub url: String,
    pub provider: Option<String>,
    pub plain_http: bool,
    /// Whether only signed artifacts are taken.
    pub signed: bool,
    /// How many releases the index has from it; null until it has been read.
    pub releases: Option<usize>,
    /// For `update`, the releases that are new. Tags that moved, vanished or were skipped are findings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub added: Option<Vec<Release>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Release {
    pub id: String,
    pub version: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Published {
    pub reference: String,
    pub digest: String,
    #[serde(default)]
    pub files: Vec<String>,
    /// The digest that the tag had before.
    pub previous: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Pulled {
    #[serde(default)]
    pub releases: Vec<Release>,
    /// The releases that are not there, or not whole. The findings say why.
    #[serde(default)]
    pub missing: Vec<Release>,
    #[serde(default)]
    pub images: Vec<String>,
    /// The images that were copied, by their new names and with their digests.
    #[serde(default)]
    pub copies: Vec<String>,
}

#[cfg(feature = "sources")]
impl Release {
    pub(super) fn new(id: &Id, version: &Version) -> Self {
        Self { id: id.to_string(), version: version.to_string() }
    }
}

impl Source {
    pub(super) fn new(source: &registry::Source, releases: Option<usize>) -> Self {
        let provider = source.provider().map(ToString::to_string);
        Self {
            url: source.url().to_owned(),
            provider,
            plain_http: source.is_plain_http(),
            signed: source.has_key(),
            releases,
            added: None,
        }
    }
}
