//! Sources, and what went to or came from them.

#![cfg_attr(not(feature = "sources"), allow(dead_code))]

use capisce_registry as registry;
use capisce_resolver::{Id, Version};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct Source {
    pub(super) url: String,
    pub(super) provider: Option<String>,
    pub(super) plain_http: bool,
    /// Whether only signed artifacts are taken.
    pub(super) signed: bool,
    /// How many releases the index has from it; null until it has been read.
    pub(super) releases: Option<usize>,
    /// For `update`, the releases that are new. Tags that moved, vanished or were skipped are findings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) added: Option<Vec<Release>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Release {
    pub(super) id: String,
    pub(super) version: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Published {
    pub(super) reference: String,
    pub(super) digest: String,
    pub(super) files: Vec<String>,
    /// The digest that the tag had before.
    pub(super) previous: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Pulled {
    pub(super) releases: Vec<Release>,
    /// The releases that are not there, or not whole. The findings say why.
    pub(super) missing: Vec<Release>,
    pub(super) images: Vec<String>,
    /// The images that were copied, by their new names and with their digests.
    pub(super) copies: Vec<String>,
}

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
