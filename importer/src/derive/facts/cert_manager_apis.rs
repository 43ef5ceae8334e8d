//! The APIs of a release's certificates and issuers.

use crate::derive::tag::Found;
use crate::upstream::shipped::Shipped;

pub(super) fn find(shipped: &Shipped) -> Found {
    let apis = shipped.objects().filter(|(file, _)| !file.is_patch).filter_map(|(file, object)| {
        let api = object.get("apiVersion").string()?;
        api.starts_with("cert-manager.io/").then(|| file.observed(api))
    });
    shipped.has_deployment().then(|| apis.collect())
}
