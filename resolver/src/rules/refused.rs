//! What the rules have in common that compare a release's files with the things that Kubernetes refuses.

use crate::judge::{
    Basis, Breach, Candidates, Claim, ConflictRole, Demand, Demands, Judge, Notice, On, Outline, Rank, Severity,
    VerbForms,
};
use crate::model::kubernetes::Coverage;
use crate::{
    Assertion, Cluster, DerivedFact, Entry, Id, KubernetesVersion, Level, Observation, Rule, Sentence, VersionRange,
    prose,
};

/// One rule about what Kubernetes refuses.
pub(super) struct Refusal {
    /// The fact whose values may be refused.
    pub(super) fact: DerivedFact,
    pub(super) cluster: Cluster,
    pub(super) severity: Severity,
    pub(super) verb: VerbForms,
    /// The rest of the sentence, given the values and the words for the Kubernetes that refuses them.
    pub(super) object: fn(values: &str, kubernetes: &str) -> String,
    pub(super) workaround: &'static str,
}

/// The rules of `entry` that say which of its versions refuse `value`.
pub(super) fn rules_refusing<'c>(entry: &'c Entry, value: &str) -> impl Iterator<Item = &'c Rule> {
    let refuses = move |rule: &&Rule| matches!(rule.assertion(), Assertion::Refuses(values) if values.contains(value));
    entry.rules().iter().filter(refuses)
}

/// The versions of `entry` that refuse `value`, for each rule that says so.
pub(super) fn versions_refusing<'c>(entry: Option<&'c Entry>, value: &str) -> impl Iterator<Item = &'c VersionRange> {
    entry.into_iter().flat_map(move |entry| rules_refusing(entry, value)).map(Rule::versions)
}

/// Whether `range` has every patch that `version` can stand for.
pub(super) fn covers(range: &VersionRange, version: &KubernetesVersion) -> bool {
    version.coverage(range.set()) == Coverage::Whole
}

impl Refusal {
    /// Adds the demands for the values that the catalog says Kubernetes refuses.
    pub(super) fn add<'c>(&'static self, judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
        self.add_with(judge, candidates, demands, |value| {
            versions_refusing(judge.catalog.get(&Id::kubernetes_features()), value.value()).collect()
        });
    }

    /// The same, where `refusing` gives the versions that refuse a value.
    pub(super) fn add_with<'c>(
        &'static self,
        judge: &Judge<'c>,
        candidates: &Candidates<'c>,
        demands: &mut Demands<'c>,
        refusing: impl Fn(&Observation) -> Vec<&'c VersionRange>,
    ) {
        if !judge.is_given(self.cluster) {
            return;
        }
        for (values, releases) in candidates.by_fact(self.fact) {
            let mut refused = Vec::new();
            for value in values {
                refused.extend(refusing(value).into_iter().map(|versions| RefusedValue { value, versions }));
            }
            if !refused.is_empty() {
                demands.add(releases, KubernetesAccepts { refusal: self, refused });
            }
        }
    }
}

struct RefusedValue<'c> {
    value: &'c Observation,
    /// The versions of Kubernetes that refuse it.
    versions: &'c VersionRange,
}

struct KubernetesAccepts<'c> {
    refusal: &'static Refusal,
    /// There is at least one.
    refused: Vec<RefusedValue<'c>>,
}

impl KubernetesAccepts<'_> {
    /// A list of the values that `kubernetes` refuses, or else that any version does.
    fn refused_values(&self, kubernetes: Option<&KubernetesVersion>) -> String {
        let mut values = Vec::new();
        for RefusedValue { value, versions } in &self.refused {
            if kubernetes.is_none_or(|kubernetes| covers(versions, kubernetes)) {
                values.push(format!("`{value}`"));
            }
        }
        values.dedup();
        prose::list(values, "and")
    }

    fn object(&self, kubernetes: Option<&KubernetesVersion>) -> String {
        let name = kubernetes.map_or_else(|| "Kubernetes".to_owned(), |version| format!("Kubernetes {version}"));
        (self.refusal.object)(&self.refused_values(kubernetes), &name)
    }
}

impl Demand for KubernetesAccepts<'_> {
    fn outline(&self) -> Outline<'_> {
        Outline {
            on: On::Kubernetes(self.refusal.cluster),
            basis: Basis::Observed(self.refusal.fact, self.refused[0].value),
            is_defect: self.refusal.severity == Severity::Defect,
            tool: None,
        }
    }

    fn level_on_kubernetes(&self, version: &KubernetesVersion) -> Option<Level> {
        let is_refused = self.refused.iter().any(|refused| covers(refused.versions, version));
        is_refused.then(|| self.refusal.severity.level())
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        let notice = breach.says(format!("{} {}", self.refusal.verb.singular, self.object(breach.kubernetes)));
        Some(notice.with_workaround(self.refusal.workaround))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        claim.says(format!("{} {}", claim.subject.with(self.refusal.verb), self.object(claim.kubernetes)))
    }

    fn matrix_reason(&self, _: Level, kubernetes: Option<&KubernetesVersion>) -> String {
        let object = (self.refusal.object)(&self.refused_values(kubernetes), "this Kubernetes");
        format!("it {} {object}", self.refusal.verb.singular)
    }

    fn role_in_conflict(&self, _: &Judge, _: &[&Id]) -> ConflictRole {
        ConflictRole::about(Rank::Derived, self.refused_values(None))
    }
}
