//! The steps of an upgrade as things to do.

use capisce_registry::{Inventory, Manager};
use capisce_resolver::{Catalog, Cluster, Clusterctl, Migration, Move, Plan, Series, Step};

use super::ExportError;
use super::clusterctl::{CONFIG_FILE, config, config_lines};
use super::operator::{artifact, fetch_config, operator_to_use, resource};
use crate::text::quote;

/// `upgrade apply` has `--wait-providers` from this version of clusterctl.
const WAITS_FROM: Series = Series::new(1, 2);
/// From this version it finds a provider's namespace by itself.
const FINDS_NAMESPACES_FROM: Series = Series::new(1, 4);
/// Before this version it needs `--management-group`.
const UNGROUPED_FROM: Series = Series::new(0, 4);

/// Something to do or to know before a step.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preparation {
    /// A sentence.
    pub words: String,
    /// A script for it, if it takes one.
    pub script: Option<String>,
    /// Whether the script works only if its lines are not indented, as with a here-document.
    pub is_flush_left: bool,
}

/// What to do for one step of a plan.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Instructions<'p> {
    /// The step.
    pub step: &'p Step,
    /// The version of clusterctl, unless the operator does the work.
    pub clusterctl: Option<String>,
    /// What comes first.
    pub before: Vec<Preparation>,
    /// The commands, each as words for a shell.
    pub commands: Vec<Vec<String>>,
}

fn words(line: &str) -> Vec<String> {
    line.split(' ').map(str::to_owned).collect()
}

fn say(words: String) -> Preparation {
    Preparation { words, script: None, is_flush_left: false }
}

/// Each step of `plan` for whatever installed `inventory`: clusterctl, the operator or its chart.
pub fn instructions<'p>(
    plan: &'p Plan,
    inventory: &Inventory,
    catalog: &Catalog,
) -> Result<Vec<Instructions<'p>>, ExportError> {
    let (mut operator, mut written) = (None, None);
    let mut all = Vec::new();
    for step in plan.steps() {
        let mut it = Instructions { step, clusterctl: None, before: Vec::new(), commands: Vec::new() };
        for range in step.needs_kubernetes() {
            let which =
                if range.cluster() == Cluster::Management { "The management cluster" } else { "Workload clusters" };
            it.before.push(say(format!("{which} must be on Kubernetes {range}.")));
        }
        it.before.extend(step.migrations().iter().flat_map(migration));
        match (step.clusterctl(), inventory.manager()) {
            (None, _) => {}
            (Some(clusterctl), Manager::Clusterctl) => {
                let needed = config(clusterctl);
                if let Some(content) = needed.as_ref().filter(|_| needed != written) {
                    let words = "Tell clusterctl where to find the providers that it does not know, here or in your own clusterctl.yaml:";
                    it.before.push(Preparation {
                        words: words.to_owned(),
                        script: Some(config_lines(content).join("\n")),
                        is_flush_left: true,
                    });
                    written.clone_from(&needed);
                }
                it.before.extend(clusterctl.instead_of_core().map(|why| say(format!("{why}."))));
                it.commands = by_clusterctl(step, clusterctl, needed.is_some(), inventory, &mut it.before);
                it.clusterctl = Some(clusterctl.version().to_string());
            }
            (Some(clusterctl), manager) => {
                if let Some(version) = operator_to_use(clusterctl).filter(|it| Some(it) != operator.as_ref()) {
                    let how = if operator.is_some() {
                        "Now, and no sooner, upgrade the operator itself to"
                    } else {
                        "The operator itself must be at"
                    };
                    it.before.push(say(format!("{how} {version}.")));
                    operator = Some(version);
                }
                it.before.extend(step.dropped_contract().map(|old| {
                    say(format!(
                        "The operator upgrades one provider at a time, so it refuses this step while another still has \
                         the contract {old}, which the new core does not admit."
                    ))
                }));
                // Core goes first: the operator checks each other provider against the core that is there.
                let mut moves: Vec<&Move> = step.moves().iter().collect();
                moves.sort_by_key(|it| (!it.id().is_core(), it.from().is_some()));
                for one in moves {
                    it.commands.extend(by_operator(one, clusterctl, inventory, catalog)?);
                    if let Some(key) =
                        one.id().provider_type().and_then(Inventory::chart_key).filter(|_| manager == Manager::Helm)
                    {
                        it.before.push(say(format!(
                            "Set {key} {} to {} in your Helm values too, or Helm will put it back.",
                            one.id().name(),
                            one.to()
                        )));
                    }
                }
            }
        }
        all.push(it);
    }
    Ok(all)
}

fn migration(it: &Migration) -> [Preparation; 2] {
    let (crds, stores) = (it.crds.iter().map(|name| quote(name)).collect::<Vec<_>>().join(" "), &it.stores);
    let patch = quote(&serde_json::json!({"status": {"storedVersions": [stores]}}).to_string());
    // `replace` refuses an empty list, and the record may change only once every object is rewritten.
    let script = [
        format!("for crd in {crds}; do"),
        "  objects=$(kubectl get \"$crd\" -A -o name) &&".to_owned(),
        "  { [ -z \"$objects\" ] || kubectl get \"$crd\" -A -o json | kubectl replace -f -; } &&".to_owned(),
        format!("  kubectl patch crd \"$crd\" --subresource=status --type=merge -p {patch}"),
        "done".to_owned(),
    ];
    let words = format!(
        "Migrate {} from {} to {stores}, or the API server refuses this step:",
        it.crds.join(", "),
        it.dropped.join(" and ")
    );
    let check = format!("kubectl get crd {crds} -o custom-columns=CRD:.metadata.name,STORED:.status.storedVersions");
    [
        Preparation { script: Some(script.join("\n")), ..say(words) },
        Preparation { script: Some(check), ..say(format!("The migration is done when this shows only {stores}:")) },
    ]
}

/// `upgrade apply` cannot add a provider, and would wait in vain for one that needs the addition. So those
/// move last, after the `init`, which in turn needs core to have moved.
fn by_clusterctl(
    step: &Step,
    clusterctl: &Clusterctl,
    has_config: bool,
    inventory: &Inventory,
    before: &mut Vec<Preparation>,
) -> Vec<Vec<String>> {
    let series = clusterctl.version().series();
    let mut has_placeholder = false;
    let mut namespace = |id: &capisce_resolver::Id| {
        let is_needed = inventory.namespace(id).is_none() && series < FINDS_NAMESPACES_FROM;
        has_placeholder |= is_needed;
        inventory.namespace(id).or(is_needed.then_some("NAMESPACE")).map(|name| format!("{name}/")).unwrap_or_default()
    };
    let phase = |it: &Move| {
        if it.from().is_none() {
            1
        } else if it.needs_added() && !it.id().is_core() {
            2
        } else {
            0
        }
    };
    let mut commands = Vec::new();
    for current in (0..3).filter(|&current| step.moves().iter().any(|it| phase(it) == current)) {
        let is_init = current == 1;
        let mut command = words(if is_init { "clusterctl init" } else { "clusterctl upgrade apply" });
        command.extend(has_config.then(|| words(&format!("--config {CONFIG_FILE}"))).into_iter().flatten());
        if !is_init && series < UNGROUPED_FROM {
            let core = capisce_resolver::Id::core();
            command.extend(["--management-group".to_owned(), format!("{}{core}", namespace(&core))]);
        }
        for it in step.moves().iter().filter(|it| phase(it) == current) {
            let value =
                format!("{}{}:{}", if is_init { String::new() } else { namespace(it.id()) }, it.id().name(), it.to());
            command.extend(it.id().provider_type().into_iter().flat_map(|kind| [format!("--{kind}"), quote(&value)]));
        }
        command.extend((series >= WAITS_FROM).then(|| "--wait-providers".to_owned()));
        commands.push(command);
    }
    before.extend(
        has_placeholder.then(|| say("Replace each NAMESPACE by what `kubectl get providers -A` shows.".to_owned())),
    );
    commands
}

/// The change to one resource, and the wait for it: the operator takes one provider at a time.
fn by_operator(
    it: &Move,
    clusterctl: &Clusterctl,
    inventory: &Inventory,
    catalog: &Catalog,
) -> Result<[Vec<String>; 2], ExportError> {
    let (id, to) = (it.id(), it.to());
    let kind = id.provider_type().map(|kind| kind.kind().to_ascii_lowercase()).unwrap_or_default();
    let namespace = inventory.namespace(id).map_or_else(|| Inventory::chart_namespace(id), str::to_owned);
    let object = format!("{kind} {} -n {namespace}", id.name());
    let change = if it.from().is_some() {
        let mut patch = serde_json::json!({"spec": {"version": to.to_string()}});
        // An artifact is named with its tag, so that must move with the version.
        if it.from().into_iter().chain([to]).any(|version| artifact(id, version, catalog).is_some()) {
            let config = fetch_config(id, to, clusterctl, catalog)?;
            patch["spec"]["fetchConfig"] =
                config.map(|it| serde_json::json!({"oci": it["oci"], "url": it["url"]})).into();
        }
        [words(&format!("kubectl patch {object} --type=merge -p")), vec![quote(&patch.to_string())]].concat()
    } else {
        let list =
            serde_json::json!({"apiVersion": "v1", "kind": "List", "items": resource(id, to, clusterctl, catalog)?});
        [words("printf %s"), vec![quote(&list.to_string())], words("| kubectl apply -f -")].concat()
    };
    Ok([
        change,
        words(&format!("kubectl wait {object} --timeout=10m --for=jsonpath='{{.status.installedVersion}}'={to}")),
    ])
}
