//! Filling a mirror for a site without a network.

mod chart;
mod filling;
mod image;
mod order;
mod registry;
mod release;

pub use order::{Pull, Pulled, PulledRelease};
