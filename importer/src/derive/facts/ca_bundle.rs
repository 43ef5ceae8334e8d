//! A conversion webhook's `caBundle` that is no certificate. kubebuilder used to put `Cg==` there, a line break.

use capisce_manifests::Node;

use crate::derive::tag::Found;
use crate::upstream::shipped::Shipped;

/// `-----BEGIN` in Base64.
const CERTIFICATE: &str = "LS0tLS1CRUdJT";

pub(super) fn find(shipped: &Shipped) -> Found {
    if !shipped.has_crds() {
        return None;
    }
    let in_crds =
        shipped.of_kind("CustomResourceDefinition").find(|(_, crd)| has_placeholder(crd.at("spec.conversion")));
    let in_patches = || shipped.objects().find(|(_, operation)| patches_in_placeholder(operation));
    let Some((file, object)) = in_crds.or_else(in_patches) else { return Some(Vec::new()) };
    Some(vec![file.observed(object.at("metadata.name").string().unwrap_or("a patched CRD"))])
}

/// Whether `operation` is one of a JSON patch, and gives a CRD's conversion a placeholder.
fn patches_in_placeholder(operation: &Node) -> bool {
    let is_about_conversion = operation.get("path").string().is_some_and(|path| path.starts_with("/spec/conversion"));
    is_about_conversion && has_placeholder(operation.get("value"))
}

fn has_placeholder(conversion: &Node) -> bool {
    let mut bundles = conversion.descendants().filter_map(|part| part.value_of("caBundle")?.string());
    bundles.any(|bundle| !bundle.is_empty() && !bundle.starts_with(CERTIFICATE) && !bundle.starts_with('$'))
}
