use serde::Serialize;

use super::finding::Finding;
use crate::{Instructions, Preparation};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct Step {
    /// What it does, in a few words.
    title: String,
    changes: Vec<Change>,
    /// Lines for a POSIX shell, in order. None for a step that raises Kubernetes.
    commands: Vec<String>,
    /// What to do or to know first. Each is a sentence, then any commands on lines of their own.
    before: Vec<String>,
    /// The version of clusterctl to run the commands with; null if they need none.
    clusterctl: Option<String>,
    /// How to see that it worked, in the form of `before`.
    after: Vec<String>,
    /// The advisories about the step, and the warnings that hold only on the way. The report's findings have them too.
    findings: Vec<Finding>,
    /// The workload clusters whose Kubernetes it raises, as far as their names are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    workloads: Option<Vec<String>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Change {
    /// A provider, an add-on, `kubernetes-management` or `kubernetes-workload`.
    id: String,
    /// Null for a provider that the step adds, and for an add-on whose version was not given.
    from: Option<String>,
    to: String,
}

impl From<&Instructions<'_>> for Step {
    fn from(it: &Instructions) -> Self {
        let moves = it.step.moves().iter().chain(it.step.addons()).map(|one| Change {
            id: one.id().to_string(),
            from: one.from().map(ToString::to_string),
            to: one.to().to_string(),
        });
        let raise = it.step.kubernetes().map(|(cluster, from, to)| Change {
            id: cluster.label().to_owned(),
            from: Some(from.to_string()),
            to: to.to_string(),
        });
        let prepare = |it: &Preparation| it.script.iter().fold(it.words.clone(), |words, script| words + "\n" + script);
        Self {
            title: it.title.clone(),
            after: it.after.iter().map(prepare).collect(),
            findings: it.findings.iter().copied().map(Finding::from).collect(),
            workloads: Some(it.workloads.clone()).filter(|all| !all.is_empty()),
            changes: moves.chain(raise).collect(),
            commands: it.commands.iter().map(|words| words.join(" ")).collect(),
            before: it.before.iter().map(prepare).collect(),
            clusterctl: it.clusterctl.clone(),
        }
    }
}
