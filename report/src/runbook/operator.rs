//! A step that moves providers through the resources of the Cluster API Operator.

use capisce_registry::{Inventory, Manager};
use capisce_resolver::{Clusterctl, Move, Step};
use serde_json::json;

use super::instructions::{Instructions, Runbook, run, say, words};
use crate::ExportError;
use crate::export::operator::{artifact, fetch_config, operator_to_use, resource};
use crate::text::{list, quote};

pub(super) fn fill(runbook: &mut Runbook, it: &mut Instructions, clusterctl: &Clusterctl) -> Result<(), ExportError> {
    "upgrade with the operator".clone_into(&mut it.title);
    prepare_operator(runbook, it, clusterctl);
    if runbook.inventory.manager() == Manager::Helm {
        let key = |it: &Move| Some(format!("{}.{}", Inventory::chart_key(it.id().provider_type()?)?, it.id().name()));
        let keys = list(runbook.plan.steps().iter().flat_map(Step::moves).filter_map(key));
        it.before.extend(runbook.once(say(format!(
            "At each step, set the new versions in your Helm values too ({keys}), or Helm will put the old ones back."
        ))));
    }
    for one in in_order(it.step.moves()) {
        it.commands.extend(commands(runbook, one, clusterctl)?);
    }
    it.after.push(run(
        "It worked if each wait ended in time, and every deployment here is ready:",
        "kubectl get deployments -A -l cluster.x-k8s.io/provider",
    ));
    Ok(())
}

pub(super) fn prepare_operator(runbook: &mut Runbook, it: &mut Instructions, clusterctl: &Clusterctl) {
    if let Some(version) = operator_to_use(clusterctl).filter(|it| Some(it) != runbook.operator.as_ref()) {
        let how = match runbook.operator {
            Some(_) => "Now, and no sooner, upgrade the operator itself to",
            None => "The operator itself must be at",
        };
        it.before.push(say(format!("{how} {version}.")));
        runbook.operator = Some(version);
    }
    it.before.extend(it.step.dropped_contract().map(|old| {
        say(format!(
            "The operator upgrades one provider at a time, so it refuses this step while another still has the \
             contract {old}, which the new core does not admit."
        ))
    }));
}

/// Core goes first, since the operator checks each other provider against the core that is there. Each of those goes
/// after the ones that it needs.
fn in_order(moves: &[Move]) -> Vec<&Move> {
    let mut waiting: Vec<&Move> = moves.iter().collect();
    waiting.sort_by_key(|it| (!it.id().is_core(), it.from().is_some()));
    let next = || {
        let is_ready = |it: &&Move| it.id().is_core() || !waiting.iter().any(|other| it.needs().contains(other.id()));
        // Two that need each other keep their order.
        let position = waiting.iter().position(is_ready).unwrap_or(0);
        (!waiting.is_empty()).then(|| waiting.remove(position))
    };
    std::iter::from_fn(next).collect()
}

/// The change to one resource, and the wait for it: the operator takes one provider at a time.
fn commands(runbook: &Runbook, it: &Move, clusterctl: &Clusterctl) -> Result<[Vec<String>; 2], ExportError> {
    let (id, to, Runbook { inventory, catalog, .. }) = (it.id(), it.to(), runbook);
    let kind = id.provider_type().map(|kind| kind.kind().to_ascii_lowercase()).unwrap_or_default();
    let namespace = inventory.namespace(id).map_or_else(|| Inventory::chart_namespace(id), str::to_owned);
    let object = format!("{kind} {} -n {namespace}", id.name());
    let change = if it.from().is_some() {
        let mut patch = json!({"spec": {"version": to.to_string()}});
        // An artifact is named with its tag, so that must move with the version.
        if it.from().into_iter().chain([to]).any(|version| artifact(id, version, catalog).is_some()) {
            let config = fetch_config(id, to, clusterctl, catalog)?;
            patch["spec"]["fetchConfig"] = config.map(|it| json!({"oci": it["oci"], "url": it["url"]})).into();
        }
        [words(&format!("kubectl patch {object} --type=merge -p")), vec![quote(&patch.to_string())]].concat()
    } else {
        let list = json!({"apiVersion": "v1", "kind": "List", "items": resource(id, to, clusterctl, catalog)?});
        [words("printf %s"), vec![quote(&list.to_string())], words("| kubectl apply -f -")].concat()
    };
    Ok([
        change,
        words(&format!("kubectl wait {object} --timeout=10m --for=jsonpath='{{.status.installedVersion}}'={to}")),
    ])
}
