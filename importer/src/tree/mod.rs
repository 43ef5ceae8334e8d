//! A provider's source tree. Files are only ever read: nothing is built or run.

pub(crate) mod go;
pub(crate) mod kustomize;
pub(crate) mod layout;
mod store;

pub(crate) use store::is_yaml;
pub use store::{Tree, TreeReader};
