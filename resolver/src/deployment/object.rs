//! One of the user's own Kubernetes objects.

use super::value::{PlaceId, Value};
use crate::Api;

/// A Kubernetes object as it would be applied: after its patches, variables and templates.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Object {
    /// Its group and version.
    pub api: Api,
    /// Its kind.
    pub kind: String,
    /// All of it.
    pub value: Value,
}

impl Object {
    /// `None` unless `value` has an `apiVersion` with a group, and a `kind`.
    pub fn new(value: Value) -> Option<Self> {
        let api = value.get("apiVersion")?.as_str()?.parse().ok()?;
        let kind = value.get("kind")?.as_str()?.trim().to_owned();
        Some(Self { api, kind, value })
    }

    /// Its namespace, unless it has none or that is not known.
    pub fn namespace(&self) -> Option<&str> {
        self.value.at("metadata.namespace")?.as_str()
    }

    /// Its name, unless that is not known.
    pub fn name(&self) -> Option<&str> {
        self.value.at("metadata.name")?.as_str()
    }

    /// Where the value at `path` is written, or else the object itself.
    pub fn place_of(&self, path: &str) -> PlaceId {
        self.value.at(path).unwrap_or(&self.value).place
    }
}
