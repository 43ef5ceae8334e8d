use super::refused::Refusal;
use super::{Category, Check, Definition, Description};
use crate::judge::{Severity, VerbForms};
use crate::{Cluster, Code, DerivedFact};

pub(super) const RULE: Definition = Definition {
    code: Code::CrdFeature,
    name: "crd-feature",
    description: Description {
        summary: "The management cluster must know the features that a provider's CRDs use.",
        checks: "The CEL functions in a release's CRDs, and their use of `selectableFields`, are compared with what \
            the management cluster's Kubernetes supports.",
        why: "An API server refuses a CRD that uses what it does not know, so the provider cannot be installed.",
        example: "A CRD validates a field with a CEL function that is newer than the management cluster.",
        cure: "Upgrade the management cluster first, or take an older release of the provider.",
        levels: "error",
        category: Category::ReleaseFiles,
    },
    check: Check { demands: |judge, candidates, all| REFUSAL.add(judge, candidates, all), ..Check::NONE },
};

static REFUSAL: Refusal = Refusal {
    fact: DerivedFact::CrdFeatures,
    cluster: Cluster::Management,
    severity: Severity::Error,
    verb: VerbForms::HAS,
    object: |features, kubernetes| {
        format!("CRDs that use {features}, which {kubernetes} on the management cluster does not support")
    },
    workaround: "upgrade the management cluster first",
};
