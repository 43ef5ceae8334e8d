//! The steps of an upgrade as things to do.

mod addons;
mod clusterctl;
mod git;
mod instructions;
mod kubernetes;
mod migration;
mod operator;

use capisce_repository::{Inventory, Manager};
use capisce_resolver::{Cluster, Finding, Level, Plan};

use crate::{ExportError, Supply};
pub use instructions::{Instructions, Preparation};
use instructions::{Runbook, say};

/// Each step of `plan` for whatever installed `inventory`: clusterctl, the operator or its chart.
pub fn instructions<'p, 'a>(
    plan: &'p Plan,
    inventory: &Inventory,
    supply: impl Into<Supply<'a>>,
) -> Result<Vec<Instructions<'p>>, ExportError> {
    let mut runbook = Runbook::new(plan, inventory, supply.into());
    let mut all = Vec::new();
    for (number, step) in (1..).zip(plan.steps()) {
        let mut it = Instructions::new(step);
        it.findings = plan.end().findings().iter().filter(|it| it.step() == Some(number)).collect();
        for range in step.needs_kubernetes() {
            let which =
                if range.cluster() == Cluster::Management { "The management cluster" } else { "Workload clusters" };
            it.before.extend(runbook.once(say(format!("{which} must be on Kubernetes {range}."))));
        }
        it.before.extend(it.findings.iter().map(|finding| caution(finding)));
        it.before.extend(step.migrations().iter().flat_map(migration::preparations));
        match (step.clusterctl(), inventory.manager()) {
            (Some(tool), Manager::Clusterctl) => clusterctl::fill(&mut runbook, &mut it, tool)?,
            (Some(tool), Manager::Git) => git::fill(&mut runbook, &mut it, tool),
            (Some(tool), _) => operator::fill(&mut runbook, &mut it, tool)?,
            (None, _) => {
                kubernetes::fill(&mut runbook, &mut it);
                addons::fill(&mut runbook, &mut it);
            }
        }
        all.push(it);
    }
    Ok(all)
}

fn caution(finding: &Finding) -> Preparation {
    let fixed = finding.fixed_in().map(|it| format!("; fixed in {it}")).unwrap_or_default();
    let mut words = format!("{}{fixed}.", crate::with_flags(finding.sentence()));
    words.extend(finding.workaround().map(|it| format!(" What to do: {it}.")));
    // Anything worse follows the name of its level, as every finding does.
    if let Some(initial) = words.get_mut(..1).filter(|_| finding.level() == Level::Note) {
        initial.make_ascii_uppercase();
    }
    Preparation { level: finding.level(), source: finding.citation().map(str::to_owned), ..say(words) }
}
