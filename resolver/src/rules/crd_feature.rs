//! An API server refuses a CRD that uses what it does not know, so the provider cannot be installed.

use super::refused::Refusal;
use crate::judge::{Check, Kind};
use crate::{Cluster, DerivedFact};

pub(super) const CHECK: Check =
    Check { demands: |judge, candidates, all| RULE.add(judge, candidates, all), ..Check::NONE };

static RULE: Refusal = Refusal {
    fact: DerivedFact::CrdFeatures,
    cluster: Cluster::Management,
    kind: Kind::Error,
    verb: ("has", "have"),
    object: |features, kubernetes| {
        format!("CRDs that use {features}, which {kubernetes} on the management cluster does not support")
    },
    workaround: "upgrade the management cluster first",
};
