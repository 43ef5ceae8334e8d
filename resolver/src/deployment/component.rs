//! Something with a version that is installed on a cluster.

use super::value::{PlaceId, Value};
use crate::{Id, Version};

/// A provider, a tool or an add-on that a cluster declares.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Component {
    /// Its id in the catalog.
    pub id: Id,
    /// Its version.
    pub version: DeclaredVersion,
    /// Where the version is written, or else where the component is named.
    pub place: PlaceId,
    /// What installs it.
    pub installer: Installer,
    /// Where it is fetched from, if that is not its own repository.
    pub fork: Option<String>,
    /// The `spec` of the resource that stands for it, with its flags, gates and images. `None` if it has no resource.
    pub settings: Option<Value>,
    /// Whether the operator sees a `spec.manager` for it, where that is known.
    pub has_manager_settings: Option<bool>,
}

impl Component {
    /// One that the operator installs from its own repository, with no settings.
    pub fn new(id: Id, version: DeclaredVersion, place: PlaceId) -> Self {
        Self {
            id,
            version,
            place,
            installer: Installer::Operator,
            fork: None,
            settings: None,
            has_manager_settings: None,
        }
    }
}

/// What the files say of the version of a component.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum DeclaredVersion {
    /// It is this release.
    Exact(Version),
    /// There is none, so its installer picks one.
    Unpinned,
    /// There is one, which could not be read.
    Unknown,
}

/// What picks the version of a provider that is declared without one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Installer {
    /// clusterctl, which takes the newest release that has the contract of its core.
    Clusterctl,
    /// The operator, which takes the newest release whose contract it knows. Without its version, that is core's.
    Operator,
    /// A distribution, which has versions of its own.
    Distribution,
}
