//! What a management cluster runs, from the files that people have of it or from the cluster itself.

mod cluster;
pub(crate) mod helm;
mod installed;
mod kubectl;
pub(crate) mod resources;
pub(crate) mod table;

pub(crate) use installed::MAX_SIZE;
pub use installed::{Inventory, Manager};
