//! A step that moves providers by a change to a git repository.

use capisce_resolver::Clusterctl;

use super::instructions::{Instructions, Runbook, run};
use super::operator::prepare_operator;

pub(super) fn fill(runbook: &mut Runbook, instructions: &mut Instructions, clusterctl: &Clusterctl) {
    "change the versions in git".clone_into(&mut instructions.title);
    if runbook.inventory.has_operator() {
        prepare_operator(runbook, instructions, clusterctl);
    }
    instructions.after.extend(runbook.once(run(
        "Merge a step only when the one before it has been applied, and every deployment here is ready:",
        "kubectl get deployments -A -l cluster.x-k8s.io/provider",
    )));
}
