use super::relation;
use super::{Category, Check, Definition, Description};
use crate::judge::{Basis, Breach, Candidates, Claim, ConflictRole, Demand, Demands, Judge, Notice, On, Outline, Rank};
use crate::{Cluster, Code, Fact, Id, KubernetesVersion, Level, Sentence, Verb, prose};

pub(super) const RULE: Definition = Definition {
    code: Code::Kubernetes,
    name: "kubernetes",
    description: Description {
        summary: "Core and each add-on should support each Kubernetes version that you give.",
        checks: "The Kubernetes versions of the management and workload clusters are compared with the ranges that the \
            maintainers support. An unknown range is reported too, unless the add-on is tested on that version or \
            states no range for any release. An upgrade plan also reports a version that you did not give, because it \
            cannot raise that one.",
        why: "Outside the range the maintainers promise nothing. The combination may still work.",
        example: "A release of core supports workload clusters up to Kubernetes 1.33, and you ask for 1.34.",
        cure: "Take a release that supports your Kubernetes, or a Kubernetes version in the range that the finding \
            names.",
        levels: "warning",
        category: Category::StatedRules,
    },
    check: Check { demands, ..Check::NONE },
};

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    relation::add(Verb::Supports, judge, candidates, demands);
    let entry = candidates.entry;
    let tables = |cluster| entry.rules().iter().filter(move |rule| rule.kubernetes(Verb::Supports, cluster).is_some());
    let without_table = |cluster| candidates.every().without(&candidates.covered_by(tables(cluster)));
    // Core is expected to state its versions, and so is an add-on that does for some releases.
    if entry.id().is_core() {
        for cluster in [Cluster::Management, Cluster::Workload] {
            if judge.is_given(cluster) {
                demands.add(without_table(cluster), RangeIsKnown { cluster, only_for: None });
            }
        }
    } else if entry.id().is_addon() && tables(Cluster::Workload).next().is_some() {
        for given in judge.request.kubernetes(Cluster::Workload) {
            let tested = candidates.covered_by(entry.tests_on(given));
            let unknown = without_table(Cluster::Workload).without(&tested);
            demands.add(unknown, RangeIsKnown { cluster: Cluster::Workload, only_for: Some(given) });
        }
    }
}

struct RangeIsKnown<'c> {
    cluster: Cluster,
    /// An add-on is excused where it is tested, so its demand is about one version.
    only_for: Option<&'c KubernetesVersion>,
}

impl Demand for RangeIsKnown<'_> {
    fn outline(&self) -> Outline<'_> {
        Outline::new(On::Kubernetes(self.cluster), Basis::Fact(Fact::Tag))
    }

    fn level_on_kubernetes(&self, version: &KubernetesVersion) -> Option<Level> {
        self.only_for.is_none_or(|only| only == version).then_some(Level::Warning)
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        let version = breach.kubernetes?;
        let on = prose::on(self.cluster);
        Some(breach.says(format!("has an unknown range of Kubernetes versions {on}, so {version} cannot be judged")))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let has = claim.subject.with(("has", "have"));
        claim.says(format!("{has} no known range of Kubernetes versions {}", prose::on(self.cluster)))
    }

    fn matrix_reason(&self, _: Level, _: Option<&KubernetesVersion>) -> String {
        "its range of Kubernetes versions is unknown".to_owned()
    }

    fn role_in_conflict(&self, _: &Judge, _: &[&Id]) -> ConflictRole {
        ConflictRole::ranked(Rank::Kubernetes)
    }
}
