use capisce_repository::{self as repository, Inventory, Located, Standing, Verdict};
use capisce_resolver::{Catalog, Tool};
use serde::Serialize;

use super::finding::{Finding, Location};
use super::member::Evidence;
use super::plan::Step;
use super::status::Status;
use crate::{ExportError, instructions};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct ManagementCluster {
    name: String,
    status: Status,
    /// In install order, without those whose version is unread.
    providers: Vec<DeclaredProvider>,
    /// The operator's version as it is written, which may be a range; null if none is declared.
    operator: Option<String>,
    /// The same for cert-manager.
    cert_manager: Option<String>,
    /// Each version that a control plane or a worker has, as it is written, oldest first.
    workload_kubernetes: Vec<String>,
    /// Whether core gets no more fixes. For `upgrade`, this and `behind` are about the end of the plan.
    end_of_life: bool,
    /// How many series of core are newer; null without core.
    behind: Option<usize>,
    findings: Vec<Finding>,
    /// Changes that are proven to mend the errors, each in a few words.
    fixes: Vec<String>,
    /// For `upgrade` and `resolve`, why there is no plan or no set.
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<String>,
    /// For `upgrade`, the steps in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
struct DeclaredProvider {
    id: String,
    /// As it is written; null where none is given.
    version: Option<String>,
    /// The line that decides the version, or else the one that names or implies the provider.
    location: Location,
    /// The release that it is judged as, that `resolve` picks, or that the plan ends on; null if it is left out.
    release: Option<String>,
    /// What speaks for that release's pairing with core.
    #[serde(skip_serializing_if = "Option::is_none")]
    evidence: Option<Evidence>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Unread {
    location: Location,
    reason: String,
    /// Whether the revision of `--base` has it too.
    #[serde(skip_serializing_if = "Option::is_none")]
    old: Option<bool>,
    /// Whether `--ignore` names it.
    #[serde(skip_serializing_if = "Option::is_none")]
    ignored: Option<bool>,
}

impl Unread {
    pub(super) fn new(it: &repository::Unread, standing: Standing) -> Self {
        let [old, ignored] = [Standing::Old, Standing::Ignored].map(|it| (standing == it).then_some(true));
        Self { location: (&it.location).into(), reason: it.reason.clone(), old, ignored }
    }
}

impl ManagementCluster {
    pub(super) fn new(verdict: &Verdict, catalog: &Catalog) -> Result<Self, ExportError> {
        let cluster = verdict.cluster;
        let provider = |it: &repository::Provider| {
            let judged = verdict.providers.iter().find(|other| other.id() == it.id());
            DeclaredProvider {
                id: it.id().to_string(),
                version: it.version().map(str::to_owned),
                location: it.location().into(),
                release: judged.map(|it| it.version().to_string()),
                evidence: judged.and_then(|it| it.evidence()).cloned().map(Evidence::from),
            }
        };
        let mut workload_kubernetes: Vec<String> =
            cluster.workloads().map(|(_, it)| it.as_written().to_owned()).collect();
        let mut seen = std::collections::HashSet::new();
        workload_kubernetes.retain(|it| seen.insert(it.clone()));
        let steps =
            verdict.plan.as_ref().map(|plan| instructions(plan, &Inventory::from(cluster), catalog)).transpose()?;
        Ok(Self {
            name: cluster.name().to_owned(),
            status: verdict.grade().into(),
            providers: cluster.providers().iter().map(provider).collect(),
            operator: cluster.tool(Tool::Operator).map(str::to_owned),
            cert_manager: cluster.tool(Tool::CertManager).map(str::to_owned),
            workload_kubernetes,
            end_of_life: verdict.is_at_end_of_life(),
            behind: verdict.behind,
            findings: verdict.findings.iter().map(|it: &Located| Finding::from(it)).collect(),
            fixes: verdict.fixes.iter().map(|it| it.summary().to_owned()).collect(),
            summary: verdict.obstacle.clone(),
            steps: steps.map(|steps| steps.iter().map(Step::from).collect()),
        })
    }
}
