//! The rewriting of objects at their CRDs' storage version.

use capisce_resolver::Migration;

use super::instructions::{Preparation, run};
use crate::text::quote;

pub(super) fn preparations(migration: &Migration) -> [Preparation; 2] {
    let crds = migration.crds.iter().map(|name| quote(name)).collect::<Vec<_>>().join(" ");
    let stores = &migration.stores;
    let patch = quote(&serde_json::json!({"status": {"storedVersions": [stores]}}).to_string());
    // `replace` refuses an empty list, and the record may change only once every object is rewritten.
    let script = [
        format!("for crd in {crds}; do"),
        "  objects=$(kubectl get \"$crd\" -A -o name) &&".to_owned(),
        "  { [ -z \"$objects\" ] || kubectl get \"$crd\" -A -o json | kubectl replace -f -; } &&".to_owned(),
        format!("  kubectl patch crd \"$crd\" --subresource=status --type=merge -p {patch}"),
        "done".to_owned(),
    ];
    let words = format!(
        "Migrate {} from {} to {stores}, or the API server refuses this step:",
        migration.crds.join(", "),
        migration.dropped.join(" and ")
    );
    let check = format!("kubectl get crd {crds} -o custom-columns=CRD:.metadata.name,STORED:.status.storedVersions");
    [run(words, script.join("\n")), run(format!("The migration is done when this shows only {stores}:"), check)]
}
