//! OCI registries.

mod auth;
pub(super) mod client;
pub(super) mod manifest;
mod read;
mod signature;

pub(super) use read::read;
pub(crate) mod summary;
