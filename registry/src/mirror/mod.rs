//! A copy of some releases for a site without a network, and how clusterctl is pointed at it.

mod clusterctl;
mod contents;
mod merge;

#[cfg(feature = "sources")]
pub(crate) use clusterctl::{CONFIG, HEADER};
pub use contents::Mirror;
#[cfg(feature = "sources")]
pub(crate) use contents::{CHARTS, CONTENTS, Contents, HeldChart, HeldRelease, MAX_SIZE, Place, image_name};
pub use merge::merge_clusterctl_config;
