//! The library that decides which versions of CoreDNS the kubeadm control plane can move to.

use std::path::Path;

use capisce_resolver::{Id, ProviderType, Version};

use crate::derive::tag::{Found, Tag};
use crate::tree::go::tokens;
use crate::upstream::shipped::observed_in;

pub(super) fn library(tag: &Tag) -> Found {
    // Other control planes have the library too, but are not known to refuse a version by it.
    let module = &tag.program.as_ref()?.module;
    if tag.id.provider_type() != Some(ProviderType::ControlPlane) || !module.is_core() {
        return None;
    }
    let version = module.version_of("github.com/coredns/corefile-migration")?;
    Some(vec![observed_in(&module.path(), &version.to_string())])
}

/// The newest CoreDNS that the library knows. It has a map with each such version for a key.
pub(super) fn newest(tag: &Tag) -> Found {
    if *tag.id != Id::corefile_migration() {
        return None;
    }
    let path = Path::new("migration/versions.go");
    let file = tag.tree.text(path)?;
    let tokens: Vec<&str> = tokens(&file.content).collect();
    let versions = tokens.windows(3).filter_map(|window| match window {
        [key, ":", "{"] => key.strip_prefix('"')?.parse::<Version>().ok(),
        _ => None,
    });
    Some(vec![observed_in(path, &versions.max()?.to_string())])
}
