//! A step that raises Kubernetes by one minor.

use capisce_resolver::Cluster;

use super::instructions::{Instructions, Runbook, run, say};
use crate::text::list;

/// More names than this are counted.
const MAX_NAMED: usize = 20;

pub(super) fn fill(runbook: &mut Runbook, instructions: &mut Instructions) {
    let Some((cluster, from, to)) = instructions.step.kubernetes() else { return };
    if cluster == Cluster::Management {
        instructions.title = format!("upgrade the management cluster from Kubernetes {from} to {to}");
        instructions.after.push(run(format!("It worked if every node is ready at {to}:"), "kubectl get nodes"));
        return;
    }
    instructions.title = format!("upgrade the workload clusters that run Kubernetes {from} to {to}");
    // The oldest go first, so a cluster that began older has caught up by now.
    let behind = runbook.inventory.workloads().filter(|(_, version)| version.series() <= from.series());
    let mut names: Vec<String> = behind.map(|(name, _)| name.to_owned()).collect();
    names.dedup();
    instructions.workloads.clone_from(&names);
    if names.len() > MAX_NAMED {
        let more = names.split_off(MAX_NAMED).len();
        names.push(format!("{more} more"));
    }
    if !names.is_empty() {
        instructions.before.push(say(format!("By now that is {}.", list(names))));
    }
    instructions.before.extend(runbook.once(say(
        "Raise spec.topology.version of a Cluster that has a ClusterClass. For any other, raise the control plane's \
         version first and then that of each group of workers, with a machine image for it.",
    )));
    let old_series = from.series().to_string();
    let check = format!("It worked if none of these is left at {}:", old_series.trim_start_matches('v'));
    instructions.after.push(run(check, "kubectl get machines -A"));
}
