//! A copy of some releases for a site without a network, and how clusterctl is pointed at it.

mod clusterctl;
mod contents;
mod lookup;
mod merge;

#[cfg(feature = "sources")]
pub(crate) use clusterctl::{CONFIG, HEADER};
#[cfg(feature = "sources")]
pub(crate) use contents::{CHARTS, CONTENTS, Contents, HeldChart, HeldImage, HeldRelease, MAX_SIZE, Place, image_name};
pub use lookup::Mirror;
pub use merge::merge_clusterctl_config;
