//! A step that moves providers through the resources of the Cluster API Operator.

use capisce_repository::{Inventory, Manager};
use capisce_resolver::{Clusterctl, Id, Move, ProviderType, Step, Version};
use serde_json::{Value, json};

use super::instructions::{Instructions, Runbook, run, say, words};
use crate::ExportError;
use crate::export::operator::Operator;
use crate::text::{list, quote};

pub(super) fn fill(runbook: &mut Runbook, it: &mut Instructions, clusterctl: &Clusterctl) -> Result<(), ExportError> {
    "upgrade with the operator".clone_into(&mut it.title);
    let operator = Operator::new(clusterctl, runbook.supply);
    if !is_turtles(runbook.inventory, &Id::core()) {
        prepare_operator(runbook, it, clusterctl);
    }
    it.before.extend(operator.images_command().and_then(|command| {
        runbook.once(run("For the images to come from the mirror, make this ConfigMap and mount it at /config in the operator's pod:", command))
    }));
    if runbook.inventory.manager() == Manager::Helm {
        let key = |it: &Move| Some(format!("{}.{}", Inventory::chart_key(it.id().provider_type()?)?, it.id().name()));
        let keys = list(runbook.plan.steps().iter().flat_map(Step::moves).filter_map(key));
        it.before.extend(runbook.once(say(format!(
            "At each step, set the new versions in your Helm values too ({keys}), or Helm will put the old ones back."
        ))));
    }
    for one in in_order(it.step.moves()) {
        let commands = commands(runbook, it, one, operator)?;
        it.commands.extend(commands);
    }
    it.after.push(run(
        "It worked if each wait ended in time, and every deployment here is ready:",
        "kubectl get deployments -A -l cluster.x-k8s.io/provider",
    ));
    Ok(())
}

pub(super) fn prepare_operator(runbook: &mut Runbook, it: &mut Instructions, clusterctl: &Clusterctl) {
    if let Some(version) =
        Operator::new(clusterctl, runbook.supply).version().filter(|it| Some(it) != runbook.operator.as_ref())
    {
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

/// Rancher Turtles has a kind of its own, and undoes a change to the operator's.
const TURTLES_KIND: &str = "CAPIProvider";

fn is_turtles(inventory: &Inventory, id: &Id) -> bool {
    inventory.resource_field(id, "kind") == Some(TURTLES_KIND)
}

/// The change to one resource, and the wait for it: the operator takes one provider at a time.
fn commands(
    runbook: &mut Runbook,
    step: &mut Instructions,
    it: &Move,
    operator: Operator,
) -> Result<[Vec<String>; 2], ExportError> {
    let (id, to, inventory) = (it.id(), it.to(), runbook.inventory);
    let is_known = inventory.resource_field(id, "kind").is_some();
    let is_turtles = is_turtles(inventory, id) || (!is_known && is_turtles(inventory, &Id::core()));
    let kind = if is_turtles { TURTLES_KIND } else { id.provider_type().map_or("", ProviderType::kind) };
    let namespace = inventory.namespace(id).map_or_else(|| Inventory::chart_namespace(id), str::to_owned);
    let name = inventory.resource_field(id, "metadata.name").filter(|it| !it.starts_with('-')).unwrap_or(id.name());
    let object = [kind.to_ascii_lowercase(), quote(name), "-n".to_owned(), namespace];
    let change = if let Some(from) = it.from() {
        let mut patch = json!({"spec": {"version": to.to_string()}});
        if let Some(config) = fetch_patch(runbook, step, id, (from, to), operator)? {
            patch["spec"]["fetchConfig"] = config;
        }
        [&words("kubectl patch"), &object[..], &words("--type=merge -p"), &[quote(&patch.to_string())]].concat()
    } else {
        let [namespace, mut resource] = operator.resource(id, to)?;
        if resource["spec"].get("fetchConfig").is_some() {
            runbook.redirected.insert(id.clone());
        }
        if let Some(own) = id.provider_type().filter(|_| is_turtles) {
            (resource["apiVersion"], resource["kind"]) = ("turtles-capi.cattle.io/v1alpha1".into(), kind.into());
            resource["spec"]["type"] = own.as_str().replace("-plane", "Plane").replace('-', "").into();
        }
        let list = json!({"apiVersion": "v1", "kind": "List", "items": [namespace, resource]});
        [words("printf %s"), vec![quote(&list.to_string())], words("| kubectl apply -f -")].concat()
    };
    let condition = words(&format!("--timeout=10m --for=jsonpath='{{.status.installedVersion}}'={to}"));
    Ok([change, [&words("kubectl wait"), &object[..], &condition].concat()])
}

/// What must change in a resource's `fetchConfig`. The operator prefers a tag there to `spec.version`, so a tag moves
/// with the version. The user's own place is otherwise left alone, unless it cannot have the release.
fn fetch_patch(
    runbook: &mut Runbook,
    step: &mut Instructions,
    id: &Id,
    (from, to): (&Version, &Version),
    operator: Operator,
) -> Result<Option<Value>, ExportError> {
    let (inventory, is_redirected) = (runbook.inventory, runbook.redirected.contains(id));
    let own = |key| inventory.resource_field(id, &format!("spec.fetchConfig.{key}")).filter(|_| !is_redirected);
    // The resource may have only one of these.
    let only = |config: Value| json!({"oci": config["oci"], "url": config["url"], "selector": null});
    if let Some(artifact) = own("oci").filter(|_| runbook.supply.mirror.is_none()) {
        return Ok(with_moved_tag(artifact, to).map(|it| json!({"oci": it})));
    }
    let is_unread = inventory.resource_field(id, "kind").is_none();
    let is_free = is_redirected || (!is_unread && !inventory.has_resource_field(id, "spec.fetchConfig"));
    let config = match operator.required_artifact(id, to)? {
        Some(artifact) => Some(json!({"oci": artifact})),
        None if is_free => {
            operator.fetch_config(id, to).ok().flatten().filter(|it| is_redirected || it.get("oci").is_some())
        }
        None => None,
    };
    if config.is_some() {
        runbook.redirected.insert(id.clone());
    } else if is_redirected {
        // An earlier step set it, so nothing of the user's is lost.
        runbook.redirected.remove(id);
        return Ok(Some(Value::Null));
    } else if inventory.has_resource_field(id, "spec.fetchConfig.selector") {
        step.before.push(say(format!("{id} is fetched from ConfigMaps, so first make the one for {to}.")));
    } else if is_unread && runbook.supply.only_artifact(id, from).is_some() {
        step.before.push(say(format!("If {id} has a tag in `fetchConfig.oci`, move that to {to} too.")));
    }
    Ok(config.map(only))
}

/// `None` for an artifact without a tag, which follows `spec.version` by itself.
fn with_moved_tag(artifact: &str, to: &Version) -> Option<String> {
    let (repository, tag) = artifact.rsplit_once(':').filter(|(_, tag)| !tag.contains('/'))?;
    let has_no_v = tag.starts_with(|c: char| c.is_ascii_digit());
    Some(format!("{repository}:{}", &to.to_string()[usize::from(has_no_v)..]))
}
