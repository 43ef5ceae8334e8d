//! Where the tools are to fetch releases from.

use capisce_registry::Mirror;
use capisce_resolver::{Artifact, Catalog, Fact, Id, Version};

/// A catalog, and the mirror that takes the place of the servers in it, if there is one.
#[derive(Debug, Clone, Copy)]
pub struct Supply<'a> {
    pub(crate) catalog: &'a Catalog,
    pub(crate) mirror: Option<&'a Mirror>,
}

impl<'a> From<&'a Catalog> for Supply<'a> {
    fn from(catalog: &'a Catalog) -> Self {
        Self::new(catalog, None)
    }
}

impl<'a> Supply<'a> {
    /// Exports and runbooks point at `mirror`. Make it a policy of the request too, so that it holds what is chosen.
    pub fn new(catalog: &'a Catalog, mirror: Option<&'a Mirror>) -> Self {
        Self { catalog, mirror }
    }

    /// The artifact that a release was first known from. Nothing says that such a release is anywhere else.
    pub(crate) fn only_artifact(self, id: &Id, version: &Version) -> Option<Artifact> {
        let release = self.catalog.get(id)?.release(version)?;
        let first = release.origin(Fact::Tag).source()?.strip_prefix("oci://")?;
        Some(release.artifact().cloned().unwrap_or_else(|| Artifact::new(first)))
    }
}
