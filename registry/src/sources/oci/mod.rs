//! OCI registries.

mod auth;
pub(super) mod client;
mod keyless;
pub(crate) mod manifest;
mod read;
mod signature;

pub(super) use read::read;
pub(crate) mod summary;
