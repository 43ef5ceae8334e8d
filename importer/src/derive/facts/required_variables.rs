//! The variables without which clusterctl refuses a release's components.

use crate::derive::tag::Found;
use crate::upstream::shipped::Shipped;

pub(super) fn find(shipped: &Shipped) -> Found {
    if !shipped.has_deployment() {
        return None;
    }
    let mut names = Vec::new();
    for file in &shipped.manifests {
        names.extend(file.components.required_variables.iter().map(|name| file.observed(name)));
    }
    Some(names)
}
