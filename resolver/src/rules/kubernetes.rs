use super::relation;
use super::{Category, Check, Definition, Description};
use crate::judge::{Candidates, Claim, Demand, Demands, Judge, Member, On, OnKubernetes, Rank, Source};
use crate::{Cluster, Code, Fact, KubernetesVersion, Level, Sentence, Verb, prose};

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
    let unknown = |cluster| candidates.every().without(&candidates.covered_by(tables(cluster)));
    // Core is expected to state its versions, and so is an add-on that does for some releases.
    if entry.id().is_core() {
        for cluster in [Cluster::Management, Cluster::Workload].into_iter().filter(|&it| judge.is_given(it)) {
            demands.add(unknown(cluster), KnownRange { cluster, only: None });
        }
    } else if entry.id().is_addon() && tables(Cluster::Workload).next().is_some() {
        for given in judge.request.kubernetes(Cluster::Workload) {
            let untested = unknown(Cluster::Workload).without(&candidates.covered_by(entry.tests_on(given)));
            demands.add(untested, KnownRange { cluster: Cluster::Workload, only: Some(given) });
        }
    }
}

struct KnownRange<'c> {
    cluster: Cluster,
    /// An add-on is excused where it is tested, so its demand is about one version.
    only: Option<&'c KubernetesVersion>,
}

impl Demand for KnownRange<'_> {
    fn on(&self) -> On<'_> {
        On::Kubernetes(self)
    }

    fn source(&self, member: &Member) -> Source {
        member.source(None, Fact::Tag)
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Kubernetes, String::new())
    }
}

impl OnKubernetes for KnownRange<'_> {
    fn cluster(&self) -> Cluster {
        self.cluster
    }

    fn breach(&self, version: &KubernetesVersion) -> Option<Level> {
        self.only.is_none_or(|only| only == version).then_some(Level::Warning)
    }

    fn describe(&self, version: &KubernetesVersion, _: Level) -> String {
        format!(
            "has an unknown range of Kubernetes versions {}, so {version} cannot be judged",
            prose::on(self.cluster)
        )
    }

    fn explain(&self, claim: &Claim, _: &KubernetesVersion) -> (Sentence, bool) {
        let has = claim.subject.with(("has", "have"));
        (claim.says(format!("{has} no known range of Kubernetes versions {}", prose::on(self.cluster))), false)
    }

    fn cell(&self, _: &KubernetesVersion) -> String {
        "its range of Kubernetes versions is unknown".to_owned()
    }
}
