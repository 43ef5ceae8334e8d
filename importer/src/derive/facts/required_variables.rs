//! The variables without which clusterctl refuses a release's components.

use crate::derive::tag::Found;
use crate::upstream::shipped::Shipped;

pub(super) fn find(shipped: &Shipped) -> Found {
    let names =
        shipped.manifests.iter().flat_map(|file| file.components.required_variables.iter().map(|it| file.observed(it)));
    shipped.has_deployment().then(|| names.collect())
}
