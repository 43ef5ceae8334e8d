//! What the importer in `capisce-registry` reads in the same way. It is no part of the stable interface.

use crate::budget::Budget;
pub use crate::helm::values::{PROVIDER_KEYS, is_setting};
pub use crate::kustomize::file::{ImageChange, KUSTOMIZATION_NAMES, Kustomization, PatchSource};
use crate::objects::workload;
use crate::traced::{Source, Traced};
use crate::yaml;

/// The flags and feature gates in one document with an object of the kubeadm providers; `None` if it is not YAML.
pub fn kubeadm_flags(document: &str) -> Option<Vec<String>> {
    let object = yaml::parse(&Traced::of_source(&Source::new("", document.to_owned())), &Budget::new(None)).ok()?;
    Some(workload::flags(&object).into_iter().map(|(flag, _)| flag).collect())
}
