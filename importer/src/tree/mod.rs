//! A provider's source tree. Files are only ever read: nothing is built or run.

pub(crate) mod go;
pub(crate) mod kustomize;
pub(crate) mod layout;
mod store;

pub use store::Reader;
pub(crate) use store::{Tree, is_yaml};
