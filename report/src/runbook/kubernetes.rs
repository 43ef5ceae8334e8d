//! A step that raises Kubernetes by one minor.

use capisce_resolver::Cluster;

use super::instructions::{Instructions, Runbook, run, say};
use crate::text::list;

/// More names than this are counted.
const MAX_NAMED: usize = 20;

pub(super) fn fill(runbook: &mut Runbook, it: &mut Instructions) {
    let Some((cluster, from, to)) = it.step.kubernetes() else { return };
    if cluster == Cluster::Management {
        it.title = format!("upgrade the management cluster from Kubernetes {from} to {to}");
        it.after.push(run(format!("It worked if every node is ready at {to}:"), "kubectl get nodes"));
        return;
    }
    it.title = format!("upgrade the workload clusters that run Kubernetes {from} to {to}");
    // The oldest go first, so a cluster that began older has caught up by now.
    let behind = runbook.inventory.workloads().filter(|(_, version)| version.series() <= from.series());
    let mut names: Vec<String> = behind.map(|(name, _)| name.to_owned()).collect();
    names.dedup();
    it.workloads.clone_from(&names);
    if names.len() > MAX_NAMED {
        let more = names.split_off(MAX_NAMED).len();
        names.push(format!("{more} more"));
    }
    it.before.extend((!names.is_empty()).then(|| say(format!("By now that is {}.", list(names)))));
    it.before.extend(runbook.once(say(
        "Raise spec.topology.version of a Cluster that has a ClusterClass. For any other, raise the control plane's \
         version first and then that of each group of workers, with a machine image for it.",
    )));
    it.after.push(run(
        format!("It worked if none of these is left at {}:", &from.series().to_string()[1..]),
        "kubectl get machines -A",
    ));
}
