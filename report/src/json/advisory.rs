use capisce_resolver::{Entry, Pairing, Rule};
use serde::Serialize;

use super::finding::Level;

/// A known fault of some releases, of a pairing or of an upgrade step.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct Advisory {
    /// `ENTRY/NAME`, which never changes. A finding has it as its `rule`.
    id: String,
    /// The provider, add-on or tool.
    entry: String,
    /// That of a finding about it. With a condition, it is a note.
    level: Level,
    /// The releases that have the fault, or that an upgrade step with it leads to.
    versions: String,
    /// For an upgrade step, the releases that it starts from.
    from: Option<String>,
    /// For a pairing: the other provider, add-on, tool or kind of cluster.
    with: Option<String>,
    /// The versions of that.
    range: Option<String>,
    /// The provider whose absence brings the fault out.
    without: Option<String>,
    /// What else must be so, which Capisce cannot see.
    condition: Option<String>,
    /// What a user sees.
    symptom: String,
    /// All of the above in words.
    message: String,
    /// Parts of the log lines that go with it.
    logs: Vec<String>,
    workaround: Option<String>,
    /// The first release without the fault, in each series that has one.
    fixed_in: Vec<String>,
    source: String,
    /// What kind of source it is.
    basis: Option<String>,
    /// How the source was read.
    evidence: Option<String>,
    layer: String,
}

impl Advisory {
    /// `None` for a rule of another kind.
    pub(super) fn new(entry: &Entry, rule: &Rule) -> Option<Self> {
        let it = rule.advisory()?;
        let (with, range, without) = match &it.pairing {
            Some(Pairing::With(id, range)) => (Some(id.to_string()), Some(range.to_string()), None),
            Some(Pairing::On(cluster, range)) => (Some(cluster.label().to_owned()), Some(range.to_string()), None),
            Some(Pairing::Without(id)) => (None, None, Some(id.to_string())),
            _ => (None, None, None),
        };
        Some(Self {
            id: entry.rule_id(rule),
            entry: entry.id().to_string(),
            level: rule.advised_level().into(),
            versions: rule.versions().to_string(),
            from: it.from.as_ref().map(ToString::to_string),
            with,
            range,
            without,
            condition: rule.condition().map(str::to_owned),
            symptom: it.symptom.clone(),
            message: rule.to_string(),
            logs: it.logs.clone(),
            workaround: it.workaround.clone(),
            fixed_in: it.fixed_in.iter().map(ToString::to_string).collect(),
            source: entry.source_of_rule(rule),
            basis: rule.basis().map(str::to_owned),
            evidence: rule.evidence().map(str::to_owned),
            layer: rule.origin().layer().to_owned(),
        })
    }
}
