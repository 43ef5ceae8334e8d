//! The library that decides which versions of CoreDNS the kubeadm control plane can move to.

use std::path::Path;

use capisce_resolver::{Id, ProviderType, Version};

use crate::derive::tag::{Found, Tag};
use crate::tree::go::tokens;
use crate::upstream::shipped::observed_in;

pub(super) fn library(tag: &Tag) -> Found {
    // Other control planes have the library too, but are not known to refuse a version by it.
    let module = &tag.program.as_ref()?.module;
    tag.id.provider_type().filter(|&it| it == ProviderType::ControlPlane && module.is_core())?;
    let version = module.version_of("github.com/coredns/corefile-migration")?;
    Some(vec![observed_in(&module.path(), &version.to_string())])
}

/// The library has a map with each version that it knows for a key.
pub(super) fn newest(tag: &Tag) -> Found {
    let path = Path::new("migration/versions.go");
    let file = (*tag.id == Id::corefile_migration()).then(|| tag.tree.text(path))??;
    let tokens: Vec<&str> = tokens(&file.content).collect();
    let keys = tokens
        .windows(3)
        .filter(|it| it[1..] == [":", "{"])
        .filter_map(|it| it[0].strip_prefix('"')?.parse::<Version>().ok());
    Some(vec![observed_in(path, &keys.max()?.to_string())])
}
