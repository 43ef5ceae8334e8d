//! A set's add-ons as resources for the Helm add-on provider.

use capisce_registry::Mirror;
use capisce_resolver::{Addon, Assertion, Cluster, Entry, Id, ProviderType, Rule, Solution, Version};
use serde_json::{Value, json};

use super::chart::chart_number;
use super::clusterctl::Init;
use super::{Export, ExportError};
use crate::Supply;
use crate::text::yaml;

/// The provider that acts on these resources.
pub(super) fn provider() -> Id {
    Id::provider(ProviderType::Addon, "helm").expect("`helm` is a name")
}

pub(super) fn resources(solution: &Solution, init: &Init, supply: Supply) -> Result<Export, ExportError> {
    let helm = solution.provider(&provider()).ok_or_else(|| {
        ExportError::new(format_args!("these resources need {}, which is not in the set", provider()))
            .with_hint("add `--addon helm:VERSION`")
    })?;
    let mut export = Export::default();
    let how = if init.obstacle.is_none() { ", which this installs with the rest of the set:" } else { "." };
    export.comment(&format!("For {} {}{how}", helm.id(), helm.version()));
    for line in init.config_lines().into_iter().chain([init.words.join(" ")]).filter(|_| init.obstacle.is_none()) {
        export.text.extend(["#   ", &line, "\n"]);
    }
    let resources = addon_resources(solution, supply)?;
    if resources.text.is_empty() {
        export.warn("the set has no add-on to install; name one with --cni or --agent".to_owned());
    }
    export.text += &resources.text;
    export.warnings.extend(resources.warnings);
    Ok(export)
}

/// The resources by themselves. The text is empty if the set has no add-on with a version.
pub(crate) fn addon_resources(solution: &Solution, supply: Supply) -> Result<Export, ExportError> {
    let mut export = Export::default();
    let chosen = solution.addons().iter().filter_map(|it| Some((it, supply.catalog.get(it.id())?, it.version()?)));
    let (inside, outside): (Vec<_>, Vec<_>) = chosen.partition(|(addon, ..)| addon.runs_on() == Cluster::Workload);
    for (addon, ..) in &outside {
        export.warn(format!("{} runs outside the workload cluster, so it has no resource here", addon.id()));
    }
    for (addon, entry, version) in inside {
        export.text += "---\n";
        resource(&mut export, (addon, entry, version), solution, supply)?;
    }
    Ok(export)
}

fn resource(
    export: &mut Export,
    (addon, entry, version): (&Addon, &Entry, &Version),
    solution: &Solution,
    supply: Supply,
) -> Result<(), ExportError> {
    let id = addon.id();
    let (rule, chart) = entry.chart(version).ok_or_else(|| {
        ExportError::new(format_args!("the catalog knows no Helm chart for {id} {version}"))
            .with_hint("choose another version, or add a `chart` rule of your own")
    })?;
    let number = chart_number(version);
    let label = id.as_str();
    export.comment(&format!("{id} {version}, for each Cluster in this namespace with the label {label}=enabled."));
    let mut sources = Vec::new();
    let mut cite = |export: &mut Export, rule: &Rule| {
        let source = entry.source_of_rule(rule);
        if !sources.contains(&source) {
            export.comment(&source);
            sources.push(source);
        }
        rule.reason().into_iter().for_each(|reason| export.warn(format!("{id} {version}: {reason}")));
    };
    cite(export, rule);
    let (repository, chart_version) = match supply.mirror {
        Some(mirror) => mirrored(export, mirror, id, version)?,
        None => (chart.repository.clone(), chart.version.replace("{version}", &number)),
    };
    if version.patch().is_none() && chart.version.contains("{version}") && supply.mirror.is_none() {
        export.warn(format!("{id} follows each new patch of {version} unless you put an exact one in `version`"));
    }
    let mut values = json!({});
    for rule in entry.rules_for(version) {
        let Assertion::ChartValues(stated) = rule.assertion() else { continue };
        let fits_nodes = stated.provider.as_ref().is_none_or(|it| solution.provider(it).is_some());
        if fits_nodes && stated.capability.as_ref().is_none_or(|job| addon.provides().contains(job)) {
            cite(export, rule);
            stated.set.iter().for_each(|(path, value)| set(&mut values, path, &value.replace("{version}", &number)));
            if !stated.ask.is_empty() {
                export.warn(format!("{id} needs your own {} in `valuesTemplate`", stated.ask.join(" and ")));
            }
        }
    }
    let mut spec = json!({
        "clusterSelector": {"matchLabels": {label: "enabled"}},
        "repoURL": repository,
        "chartName": chart.name,
        "version": chart_version,
        "releaseName": id.as_str(),
        "namespace": chart.namespace,
        "options": {"install": {"createNamespace": true}},
    });
    if values != json!({}) {
        spec["valuesTemplate"] = values_template(&values, 0).into();
    }
    export.text += &yaml(&json!({
        "apiVersion": "addons.cluster.x-k8s.io/v1alpha1",
        "kind": "HelmChartProxy",
        "metadata": {"name": id.as_str()},
        "spec": spec,
    }));
    Ok(())
}

/// The repository and the version of an add-on's chart in the mirror.
fn mirrored(export: &mut Export, mirror: &Mirror, id: &Id, version: &Version) -> Result<(String, String), ExportError> {
    let artifact = mirror.chart_artifact(id, version).ok_or_else(|| {
        ExportError::new(format_args!(
            "{} fetches from a registry, and the mirror has the chart of {id} in none",
            provider()
        ))
        .with_hint("pull it with `--to oci://HOST/PATH`")
    })?;
    if artifact.is_plain_http {
        export.warn(format!("the mirror's registry has no TLS, and a HelmChartProxy cannot say so for {id}"));
    }
    let (repository, tagged) = artifact.reference.rsplit_once('/').unwrap_or_default();
    Ok((format!("oci://{repository}"), tagged.rsplit(':').next().unwrap_or_default().replace('_', "+")))
}

/// Sets a value as `helm --set` does, which reads booleans, whole numbers and `{a,b}` as such.
fn set(values: &mut Value, path: &str, value: &str) {
    let place = path.split('.').fold(values, |parent, key| {
        if !parent.is_object() {
            *parent = json!({});
        }
        &mut parent[key]
    });
    let typed = |text: &str| {
        serde_json::from_str(text)
            .ok()
            .filter(|it: &Value| it.is_boolean() || it.is_i64())
            .unwrap_or_else(|| text.into())
    };
    // Two braces open a template expression.
    let list = value.strip_prefix('{').and_then(|it| it.strip_suffix('}')).filter(|it| !it.starts_with('{'));
    *place = list.map_or_else(|| typed(value), |items| items.split_terminator(',').map(typed).collect());
}

/// YAML with each value on one line, as a folded line would break the template expression in it.
fn values_template(values: &Value, depth: usize) -> String {
    let line = |(key, value): (&String, &Value)| {
        let is_plain = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric());
        let key = "  ".repeat(depth) + &if is_plain { key.clone() } else { json!(key).to_string() };
        if value.is_object() {
            format!("{key}:\n{}", values_template(value, depth + 1))
        } else {
            format!("{key}: {value}\n")
        }
    };
    values.as_object().into_iter().flatten().map(line).collect()
}
