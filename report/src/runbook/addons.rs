//! A step that moves the add-ons of the workload clusters.

use capisce_registry::Mirror;
use capisce_resolver::{Assertion, Entry, Move};

use super::instructions::{Instructions, Runbook, run, say, words};
use crate::export::chart::chart_number;
use crate::text::{list, quote};

/// The shell refuses the command while this is unset, so it cannot hit the management cluster by mistake.
const WORKLOAD: &str = "--kubeconfig \"${WORKLOAD_KUBECONFIG:?}\"";

pub(super) fn fill(runbook: &mut Runbook, it: &mut Instructions) {
    let moves = it.step.addons();
    if moves.is_empty() {
        return;
    }
    it.title = format!("upgrade {} on each workload cluster", list(moves.iter().map(Move::id)));
    for one in moves {
        let (id, to) = (one.id(), one.to());
        if one.from().is_none() {
            it.before.push(say(format!(
                "The version of {id} was not given. If it is older than {to}, see how many minors it may skip."
            )));
        }
        match runbook.supply.catalog.get(id).and_then(|entry| helm_upgrade(entry, one, runbook.supply.mirror)) {
            Some(command) => it.commands.push(command),
            None => it.before.push(say(format!("Upgrade {id} to {to} in the way that you installed it."))),
        }
    }
    if !it.commands.is_empty() {
        it.before.extend(runbook.once(say(
            "The commands take each Helm release to have its add-on's name. Where a HelmChartProxy or git decides the \
             version, change it there instead.",
        )));
    }
    it.after.push(run("It worked if every pod is ready again:", format!("kubectl get pods -A {WORKLOAD}")));
}

fn helm_upgrade(entry: &Entry, one: &Move, mirror: Option<&Mirror>) -> Option<Vec<String>> {
    let ((_, chart), number) = (entry.chart(one.to())?, chart_number(one.to()));
    let mut command = words(&format!("helm upgrade {}", one.id()));
    let version = ["--version".to_owned(), quote(&chart.version.replace("{version}", &number))];
    if let Some(file) = mirror.and_then(|it| it.chart_file(one.id(), one.to())) {
        // Helm takes a bare path for a chart in a repository unless the file exists, and one with a dash for a flag.
        command.push(quote(&std::path::Path::new(".").join(file).to_string_lossy()));
    } else if let Some(artifact) = mirror.and_then(|it| it.chart_artifact(one.id(), one.to())) {
        let (name, tag) = artifact.reference.rsplit_once(':')?;
        command.extend([quote(&format!("oci://{name}")), "--version".to_owned(), quote(&tag.replace('_', "+"))]);
        command.extend(artifact.is_plain_http.then(|| "--plain-http".to_owned()));
    } else if chart.repository.starts_with("oci://") {
        command.push(quote(&format!("{}/{}", chart.repository.trim_end_matches('/'), chart.name)));
        command.extend(version);
    } else {
        command.extend([quote(&chart.name), "--repo".to_owned(), quote(&chart.repository)]);
        command.extend(version);
    }
    command.extend(["-n".to_owned(), quote(&chart.namespace)]);
    let values = entry.rules_for(one.to()).flat_map(|rule| match rule.assertion() {
        Assertion::ChartValues(values) => values.set.as_slice(),
        _ => &[],
    });
    for (path, value) in values.filter(|(_, value)| value.contains("{version}")) {
        command.extend(["--set".to_owned(), quote(&format!("{path}={}", value.replace("{version}", &number)))]);
    }
    command.extend(words(&format!("--reset-then-reuse-values --wait {WORKLOAD}")));
    Some(command)
}
