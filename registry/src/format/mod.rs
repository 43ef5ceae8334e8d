//! The stored forms of a catalog.
//!
//! The build script includes this module too, so it uses nothing else of the crate.

mod advisory;
pub(crate) mod catalog;
pub(crate) mod compatibility;
pub(crate) mod derived;
pub(crate) mod error;
pub(crate) mod field;
pub(crate) mod file;
pub(crate) mod growth;
mod install;
pub(crate) mod releases;
pub(crate) mod rule;
pub(crate) mod snapshot;
pub(crate) mod yaml;

/// The name of the layer that is compiled in.
pub(crate) const BUILT_IN: &str = "built-in";
