//! The files of a provider's release, as clusterctl and the operator read them.

pub(crate) mod components;
pub(crate) mod config;
pub(crate) mod metadata;
pub(crate) mod names;
pub(crate) mod shipped;
pub(crate) mod variables;
