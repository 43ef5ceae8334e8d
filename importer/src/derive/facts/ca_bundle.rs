//! A conversion webhook's `caBundle` that is no certificate. kubebuilder used to put `Cg==` there, a line break.

use capisce_manifests::Node;

use crate::derive::tag::Found;
use crate::upstream::shipped::Shipped;

/// `-----BEGIN` in Base64.
const CERTIFICATE: &str = "LS0tLS1CRUdJT";

pub(super) fn find(shipped: &Shipped) -> Found {
    shipped.crds().next()?;
    let patches = shipped.objects().filter_map(|(file, operation)| {
        operation.get("path").string().filter(|it| it.starts_with("/spec/conversion"))?;
        Some((file, operation, operation.value_of("value")?))
    });
    let crds = shipped
        .of_kind("CustomResourceDefinition")
        .filter_map(|(file, it)| Some((file, it, it.get("spec").value_of("conversion")?)));
    let first = crds.chain(patches).find(|(.., conversion)| has_placeholder(conversion));
    Some(Vec::from_iter(
        first.map(|(file, crd, _)| file.observed(crd.at("metadata.name").string().unwrap_or("a patched CRD"))),
    ))
}

fn has_placeholder(conversion: &Node) -> bool {
    let mut bundles = conversion.descendants().filter_map(|part| part.value_of("caBundle")?.string());
    bundles.any(|it| !it.is_empty() && !it.starts_with(CERTIFICATE) && !it.starts_with('$'))
}
