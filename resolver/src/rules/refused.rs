//! What the rules have in common that hold a release's files against the things that Kubernetes refuses.

use crate::judge::{Candidates, Claim, Demand, Demands, Judge, Kind, Member, On, OnKubernetes, Rank, Source};
use crate::model::kubernetes::Coverage;
use crate::{
    Assertion, Cluster, DerivedFact, Entry, Id, KubernetesVersion, Level, Observation, Sentence, VersionRange, prose,
};

/// One rule about what Kubernetes refuses.
pub(super) struct Refusal {
    pub(super) fact: DerivedFact,
    pub(super) cluster: Cluster,
    pub(super) kind: Kind,
    /// What follows the name of one release and of several.
    pub(super) verb: (&'static str, &'static str),
    /// The rest of the sentence, given the values and the words for the Kubernetes that refuses them.
    pub(super) object: fn(values: &str, kubernetes: &str) -> String,
    pub(super) workaround: &'static str,
}

/// The versions of `entry` that refuse `value`, for each rule that says so.
pub(super) fn refusing<'c>(entry: Option<&'c Entry>, value: &str) -> impl Iterator<Item = &'c VersionRange> {
    let rules = entry.into_iter().flat_map(Entry::rules);
    rules
        .filter(move |rule| matches!(rule.assertion(), Assertion::Refuses(all) if all.contains(value)))
        .map(crate::Rule::versions)
}

impl Refusal {
    /// Adds the demands for the values that the catalog says Kubernetes refuses.
    pub(super) fn add<'c>(&'static self, judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
        let ranges = |it: &Observation| refusing(judge.catalog.get(&Id::kubernetes_features()), it.value()).collect();
        self.add_with(judge, candidates, demands, ranges);
    }

    /// The same, where `ranges` gives the versions that refuse a value.
    pub(super) fn add_with<'c>(
        &'static self,
        judge: &Judge<'c>,
        candidates: &Candidates<'c>,
        demands: &mut Demands<'c>,
        ranges: impl Fn(&Observation) -> Vec<&'c VersionRange>,
    ) {
        if !judge.is_given(self.cluster) {
            return;
        }
        for (observations, by) in candidates.by_fact(self.fact) {
            let each = observations.iter().flat_map(|it| ranges(it).into_iter().map(move |range| (it, range)));
            let refused: Vec<_> = each.collect();
            if !refused.is_empty() {
                demands.add(by, Accepted { rule: self, refused });
            }
        }
    }
}

pub(super) fn covers(range: &VersionRange, version: &KubernetesVersion) -> bool {
    version.coverage(range.set()) == Coverage::Whole
}

struct Accepted<'c> {
    rule: &'static Refusal,
    /// There is at least one.
    refused: Vec<(&'c Observation, &'c VersionRange)>,
}

impl Accepted<'_> {
    fn values(&self, version: Option<&KubernetesVersion>) -> String {
        let refused = self.refused.iter().filter(|(_, range)| version.is_none_or(|it| covers(range, it)));
        let mut values: Vec<String> = refused.map(|(it, _)| format!("`{it}`")).collect();
        values.dedup();
        prose::list(values, "and")
    }

    fn object(&self, version: &KubernetesVersion) -> String {
        (self.rule.object)(&self.values(Some(version)), &format!("Kubernetes {version}"))
    }
}

impl Demand for Accepted<'_> {
    fn on(&self) -> On<'_> {
        On::Kubernetes(self)
    }

    fn source(&self, member: &Member) -> Source {
        member.source_of(self.rule.fact, Some(self.refused[0].0))
    }

    fn is_defect(&self) -> bool {
        self.rule.kind == Kind::Defect
    }

    fn workaround(&self, _: &Member) -> Option<String> {
        Some(self.rule.workaround.to_owned())
    }

    fn fact(&self) -> Option<DerivedFact> {
        Some(self.rule.fact)
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Derived, self.values(None))
    }
}

impl OnKubernetes for Accepted<'_> {
    fn cluster(&self) -> Cluster {
        self.rule.cluster
    }

    fn breach(&self, version: &KubernetesVersion) -> Option<Level> {
        self.refused.iter().any(|(_, range)| covers(range, version)).then(|| self.rule.kind.level())
    }

    fn describe(&self, version: &KubernetesVersion, _: Level) -> String {
        format!("{} {}", self.rule.verb.0, self.object(version))
    }

    fn explain(&self, claim: &Claim, version: &KubernetesVersion) -> (Sentence, bool) {
        (claim.says(format!("{} {}", claim.subject.with(self.rule.verb), self.object(version))), false)
    }

    fn cell(&self, version: &KubernetesVersion) -> String {
        format!("it {} {}", self.rule.verb.0, (self.rule.object)(&self.values(Some(version)), "this Kubernetes"))
    }
}
