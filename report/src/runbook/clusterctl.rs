//! A step that moves providers with clusterctl.

use capisce_resolver::{Clusterctl, Id, Move, Series};

use super::instructions::{Instructions, Preparation, Runbook, run, say, words};
use crate::ExportError;
use crate::export::clusterctl::{CONFIG_FILE, config, config_lines, mirror_config, unreachable};
use crate::text::quote;

/// `upgrade apply` has `--wait-providers` from this version of clusterctl.
const WAITS_FROM: Series = Series::new(1, 2);
/// From this version it finds a provider's namespace by itself.
const FINDS_NAMESPACES_FROM: Series = Series::new(1, 4);
/// Before this version it needs `--management-group`.
const UNGROUPED_FROM: Series = Series::new(0, 4);

/// `upgrade apply` cannot add a provider, and would wait in vain for one that needs the addition. So those
/// move last, after the `init`, which in turn needs core to have moved.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Upgrade,
    Add,
    UpgradeDependents,
}

fn phase(it: &Move) -> Phase {
    match it.from() {
        None => Phase::Add,
        Some(_) if it.needs_added() && !it.id().is_core() => Phase::UpgradeDependents,
        Some(_) => Phase::Upgrade,
    }
}

pub(super) fn fill(runbook: &mut Runbook, it: &mut Instructions, clusterctl: &Clusterctl) -> Result<(), ExportError> {
    let (series, inventory, supply) = (clusterctl.version().series(), runbook.inventory, runbook.supply);
    let needed = config(clusterctl).filter(|_| supply.mirror.is_none());
    let file = mirror_config(clusterctl, supply)?.or(needed.as_ref().map(|_| CONFIG_FILE.to_owned()));
    let obstacles = it.step.moves().iter().filter_map(|it| unreachable(it.id(), it.to(), clusterctl, supply));
    it.before.extend(obstacles.map(|it| {
        say(format!("{it}. Copy the plan to a folder with `capisce pull --to DIR`, and plan with `--mirror DIR`."))
    }));
    it.title = format!("upgrade with clusterctl {}", clusterctl.version());
    it.clusterctl = Some(clusterctl.version().to_string());
    if let Some(content) = needed.as_ref().filter(|_| needed != runbook.config) {
        let words =
            "Tell clusterctl where to find the providers that it does not know, here or in your own clusterctl.yaml:";
        it.before.push(Preparation { is_flush_left: true, ..run(words, config_lines(content).join("\n")) });
        runbook.config.clone_from(&needed);
    }
    it.before.extend(clusterctl.instead_of_core().and_then(|why| runbook.once(say(format!("{why}.")))));

    let mut has_placeholder = false;
    let mut namespace = |id: &Id| {
        let is_needed = inventory.namespace(id).is_none() && series < FINDS_NAMESPACES_FROM;
        has_placeholder |= is_needed;
        inventory.namespace(id).or(is_needed.then_some("NAMESPACE")).map(|name| format!("{name}/")).unwrap_or_default()
    };
    for current in [Phase::Upgrade, Phase::Add, Phase::UpgradeDependents] {
        let moves: Vec<&Move> = it.step.moves().iter().filter(|it| phase(it) == current).collect();
        if moves.is_empty() {
            continue;
        }
        let is_init = current == Phase::Add;
        let mut command = words(if is_init { "clusterctl init" } else { "clusterctl upgrade apply" });
        command.extend(file.iter().flat_map(|file| ["--config".to_owned(), file.clone()]));
        if !is_init && series < UNGROUPED_FROM {
            command.extend(["--management-group".to_owned(), format!("{}{}", namespace(&Id::core()), Id::core())]);
        }
        for it in moves {
            let value =
                format!("{}{}:{}", if is_init { String::new() } else { namespace(it.id()) }, it.id().name(), it.to());
            command.extend(it.id().provider_type().into_iter().flat_map(|kind| [format!("--{kind}"), quote(&value)]));
        }
        command.extend((series >= WAITS_FROM).then(|| "--wait-providers".to_owned()));
        it.commands.push(command);
    }
    if has_placeholder {
        it.before.extend(runbook.once(say("Replace each NAMESPACE by what `kubectl get providers -A` shows.")));
    }
    it.after.push(run(
        "It worked if this shows the new versions, and every deployment is ready:",
        "kubectl get providers.clusterctl,deployments -A -l cluster.x-k8s.io/provider",
    ));
    Ok(())
}
