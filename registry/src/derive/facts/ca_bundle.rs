//! A conversion webhook's `caBundle` that is no certificate. kubebuilder used to put `Cg==` there, a line break.

use crate::derive::tag::Found;
use crate::format::yaml::Node;
use crate::upstream::shipped::Shipped;

/// `-----BEGIN` in Base64.
const CERTIFICATE: &str = "LS0tLS1CRUdJT";

pub(super) fn find(shipped: &Shipped) -> Found {
    shipped.crds().next()?;
    let patches = shipped.objects().filter_map(|(file, operation)| {
        operation.text_at(&["path"]).filter(|it| it.starts_with("/spec/conversion"))?;
        Some((file, operation, operation.get("value")?))
    });
    let crds = shipped
        .of_kind("CustomResourceDefinition")
        .filter_map(|(file, it)| Some((file, it, it.at(&["spec", "conversion"])?)));
    let first = crds.chain(patches).find(|(.., conversion)| has_placeholder(conversion));
    Some(Vec::from_iter(
        first.map(|(file, crd, _)| file.observed(crd.text_at(&["metadata", "name"]).unwrap_or("a patched CRD"))),
    ))
}

fn has_placeholder(conversion: &Node) -> bool {
    let mut bundles = conversion.descendants().filter(|(key, _)| *key == "caBundle").filter_map(|(_, it)| it.text());
    bundles.any(|it| !it.is_empty() && !it.starts_with(CERTIFICATE) && !it.starts_with('$'))
}
