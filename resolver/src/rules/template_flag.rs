//! A cluster made from the default template does not come up if one of its programs refuses a flag. The template can be
//! edited, so that is a defect.

use super::refused::Refusal;
use crate::judge::{Candidates, Check, Demands, Judge, Kind};
use crate::{Cluster, DerivedFact, Id, ProviderType};

pub(super) const CHECK: Check = Check { demands, ..Check::NONE };

static RULE: Refusal = Refusal {
    fact: DerivedFact::TemplateFlags,
    cluster: Cluster::Workload,
    kind: Kind::Defect,
    verb: ("has", "have"),
    object: |flags, kubernetes| format!("{flags} in the default cluster template, which {kubernetes} refuses"),
    workaround: "take that out of the template, and out of clusters made from it before they move to this Kubernetes",
};

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    // The template is for the default control plane, so whoever has only another one does not use it.
    let named = judge.request.providers.keys().chain(judge.request.installed.keys());
    let mut planes = named.filter(|id| id.provider_type() == Some(ProviderType::ControlPlane)).peekable();
    let is_default = |id: &Id| judge.catalog.defaults().any(|it| it == id);
    if planes.peek().is_none() || planes.any(is_default) {
        RULE.add(judge, candidates, demands);
    }
}
