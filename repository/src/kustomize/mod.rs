//! Kustomizations, followed and applied without running kustomize.

mod build;
pub(crate) mod file;
mod generate;
mod images;
mod objects;
mod patch;
mod replacement;
mod select;
mod transform;

pub(crate) use build::Builder;
pub(crate) use file::{KUSTOMIZATION_NAMES, Kustomization};
pub(crate) use transform::transform;
