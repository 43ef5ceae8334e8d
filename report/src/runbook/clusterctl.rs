//! A step that moves providers with clusterctl.

use capisce_repository::Inventory;
use capisce_resolver::{Clusterctl, Id, Move, Series};

use super::instructions::{Instructions, Preparation, Runbook, run, say, words};
use crate::ExportError;
use crate::export::clusterctl::{config, config_argument, config_lines, unreachable};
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

fn phase(moved: &Move) -> Phase {
    match moved.from() {
        None => Phase::Add,
        Some(_) if moved.needs_added() && !moved.id().is_core() => Phase::UpgradeDependents,
        Some(_) => Phase::Upgrade,
    }
}

pub(super) fn fill(
    runbook: &mut Runbook,
    instructions: &mut Instructions,
    clusterctl: &Clusterctl,
) -> Result<(), ExportError> {
    let config_word = prepare(runbook, instructions, clusterctl)?;
    instructions.title = format!("upgrade with clusterctl {}", clusterctl.version());
    instructions.clusterctl = Some(clusterctl.version().to_string());

    let mut writer = CommandWriter {
        series: clusterctl.version().series(),
        inventory: runbook.inventory,
        config_word,
        has_placeholder: false,
    };
    for current in [Phase::Upgrade, Phase::Add, Phase::UpgradeDependents] {
        let moves: Vec<&Move> = instructions.step.moves().iter().filter(|moved| phase(moved) == current).collect();
        if !moves.is_empty() {
            instructions.commands.push(writer.command(current, &moves));
        }
    }
    if writer.has_placeholder {
        instructions
            .before
            .extend(runbook.once(say("Replace each NAMESPACE by what `kubectl get providers -A` shows.")));
    }
    instructions.after.push(run(
        "It worked if this shows the new versions, and every deployment is ready:",
        "kubectl get providers.clusterctl,deployments -A -l cluster.x-k8s.io/provider",
    ));
    Ok(())
}

/// Adds what clusterctl needs in order to find the releases, and returns the word after `--config`.
fn prepare(
    runbook: &mut Runbook,
    instructions: &mut Instructions,
    clusterctl: &Clusterctl,
) -> Result<Option<String>, ExportError> {
    let config = config(clusterctl, runbook.supply);
    let config_word = config_argument(clusterctl, runbook.supply, config.is_some())?;
    for moved in instructions.step.moves() {
        if let Some(obstacle) = unreachable(moved.id(), moved.to(), clusterctl, runbook.supply) {
            instructions.before.push(say(format!(
                "{obstacle}. Copy the plan to a folder with `capisce pull --to DIR`, and plan with `--mirror DIR`."
            )));
        }
    }
    if let Some(content) = config
        && runbook.config.as_ref() != Some(&content)
    {
        let words =
            "Tell clusterctl where to find the providers that it does not know, here or in your own clusterctl.yaml:";
        instructions.before.push(Preparation { is_flush_left: true, ..run(words, config_lines(&content).join("\n")) });
        runbook.config = Some(content);
    }
    if let Some(reason) = clusterctl.instead_of_core() {
        instructions.before.extend(runbook.once(say(format!("{reason}."))));
    }
    Ok(config_word)
}

/// Writes commands with the flags that one series of clusterctl has.
struct CommandWriter<'a> {
    series: Series,
    inventory: &'a Inventory,
    config_word: Option<String>,
    /// Whether a command has `NAMESPACE` for a namespace that is not known.
    has_placeholder: bool,
}

impl CommandWriter<'_> {
    fn command(&mut self, phase: Phase, moves: &[&Move]) -> Vec<String> {
        let is_init = phase == Phase::Add;
        let mut command = words(if is_init { "clusterctl init" } else { "clusterctl upgrade apply" });
        if let Some(word) = &self.config_word {
            command.extend(["--config".to_owned(), word.clone()]);
        }
        if !is_init && self.series < UNGROUPED_FROM {
            let core = Id::core();
            command.extend(["--management-group".to_owned(), format!("{}{core}", self.namespace_prefix(&core))]);
        }
        for moved in moves {
            let id = moved.id();
            let Some(provider_type) = id.provider_type() else { continue };
            let prefix = if is_init { String::new() } else { self.namespace_prefix(id) };
            command.extend([format!("--{provider_type}"), quote(&format!("{prefix}{}:{}", id.name(), moved.to()))]);
        }
        if self.series >= WAITS_FROM {
            command.push("--wait-providers".to_owned());
        }
        command
    }

    fn namespace_prefix(&mut self, id: &Id) -> String {
        match self.inventory.namespace(id) {
            Some(namespace) => format!("{namespace}/"),
            None if self.series >= FINDS_NAMESPACES_FROM => String::new(),
            None => {
                self.has_placeholder = true;
                "NAMESPACE/".to_owned()
            }
        }
    }
}
