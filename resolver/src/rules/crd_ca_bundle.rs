//! A CRD with a placeholder `caBundle` can be created, but from Kubernetes 1.31 not applied again once cert-manager has
//! injected a real one. The placeholder can be removed, so that is a defect.

use std::sync::LazyLock;

use super::refused::{Refusal, covers};
use crate::judge::{Candidates, Check, Demands, Judge, Kind, Member, Notice, Operator, Set};
use crate::{Cluster, DerivedFact, Release, Tool, VersionRange};

pub(super) const CHECK: Check =
    Check { demands, on_set: |set| Vec::from_iter(of_operator(set)), are_defects: true, ..Check::NONE };

static REFUSING: LazyLock<VersionRange> = LazyLock::new(|| ">=1.31".parse().expect("it is a range"));

static RULE: Refusal = Refusal {
    fact: DerivedFact::PlaceholderCaBundle,
    cluster: Cluster::Management,
    kind: Kind::Defect,
    verb: ("has", "have"),
    object: |_, kubernetes| {
        format!(
            "CRDs with a placeholder `caBundle`, which {kubernetes} on the management cluster refuses when they are applied again"
        )
    },
    workaround: "remove the `caBundle` lines from the CRDs before you apply them",
};

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    RULE.add_with(judge, candidates, demands, |_| vec![&REFUSING]);
}

/// The operator has CRDs too, and is no member of the set.
fn of_operator(set: &Set) -> Option<Notice> {
    let given = set.judge.request.kubernetes(RULE.cluster).find(|it| covers(&REFUSING, it))?;
    let Operator(operator) = Operator::at(set.judge, set.judge.request.tool(Tool::Operator)?)?;
    let placeholder = operator.observed(RULE.fact).first()?;
    let is_free = |it: &&Release| operator.entry.reading(it, RULE.fact).is_some_and(|it| it.observations().is_empty());
    let mut later = operator.entry.releases().iter().filter(|it| it.version() > operator.version());
    let message =
        format!("{} {} has {}", Tool::Operator, operator.version(), (RULE.object)("", &format!("Kubernetes {given}")));
    Some(Notice {
        source: operator.source_of(RULE.fact, Some(placeholder)),
        is_defect: true,
        workaround: Some(RULE.workaround.to_owned()),
        fixed_in: later.find(is_free).map(|it| it.version().clone()),
        ..Member::notice(&operator, RULE.kind.level(), message).about([RULE.cluster.label()])
    })
}
