//! A set's add-ons as resources for the Helm add-on provider.

use capisce_registry::Mirror;
use capisce_resolver::{Addon, Assertion, Cluster, Entry, Id, ProviderType, Rule, Solution, Version};
use serde_json::{Value, json};

use super::chart::chart_number;
use super::clusterctl::Init;
use super::file::{Export, ExportError};
use crate::Supply;
use crate::text::yaml;

/// The provider that acts on these resources.
pub(super) fn provider() -> Id {
    Id::provider(ProviderType::Addon, "helm").expect("`helm` is a name")
}

pub(super) fn resources(solution: &Solution, init: &Init, supply: Supply) -> Result<Export, ExportError> {
    let Some(helm) = solution.provider(&provider()) else {
        let cause = format!("these resources need {}, which is not in the set", provider());
        return Err(ExportError::new(cause).with_hint("add `--addon helm:VERSION`"));
    };
    let mut export = Export::default();
    let release = format!("{} {}", helm.id(), helm.version());
    if init.obstacle.is_none() {
        export.comment(&format!("For {release}, which this installs with the rest of the set:"));
        for line in init.shell_lines() {
            export.comment_command(&line);
        }
    } else {
        export.comment(&format!("For {release}."));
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
    let mut in_workload_cluster = Vec::new();
    for addon in solution.addons() {
        let (Some(entry), Some(version)) = (supply.catalog.get(addon.id()), addon.version()) else { continue };
        if addon.runs_on() == Cluster::Workload {
            in_workload_cluster.push(AddonRelease { addon, entry, version, cited_sources: Vec::new() });
        } else {
            export.warn(format!("{} runs outside the workload cluster, so it has no resource here", addon.id()));
        }
    }
    for mut release in in_workload_cluster {
        export.text += "---\n";
        release.write_resource(&mut export, solution, supply)?;
    }
    Ok(export)
}

/// An add-on whose resource is being written.
struct AddonRelease<'a> {
    addon: &'a Addon,
    entry: &'a Entry,
    version: &'a Version,
    cited_sources: Vec<String>,
}

/// Where Helm finds a chart.
struct ChartAddress {
    repository: String,
    version: String,
}

impl AddonRelease<'_> {
    fn write_resource(&mut self, export: &mut Export, solution: &Solution, supply: Supply) -> Result<(), ExportError> {
        let id = self.addon.id();
        let version = self.version;
        let Some((rule, chart)) = self.entry.chart(version) else {
            let cause = format!("the catalog knows no Helm chart for {id} {version}");
            return Err(ExportError::new(cause).with_hint("choose another version, or add a `chart` rule of your own"));
        };
        let name = id.as_str();
        export.comment(&format!("{id} {version}, for each Cluster in this namespace with the label {name}=enabled."));
        self.cite(export, rule);
        let address = if let Some(mirror) = supply.mirror {
            address_in_mirror(export, mirror, id, version)?
        } else {
            if version.patch().is_none() && chart.version.contains("{version}") {
                export
                    .warn(format!("{id} follows each new patch of {version} unless you put an exact one in `version`"));
            }
            ChartAddress { repository: chart.repository.clone(), version: self.fill_in_version(&chart.version) }
        };
        let mut spec = json!({
            "clusterSelector": {"matchLabels": {name: "enabled"}},
            "repoURL": address.repository,
            "chartName": chart.name,
            "version": address.version,
            "releaseName": name,
            "namespace": chart.namespace,
            "options": {"install": {"createNamespace": true}},
        });
        let values = self.chart_values(export, solution);
        if values != json!({}) {
            spec["valuesTemplate"] = values_template(&values, 0).into();
        }
        export.text += &yaml(&json!({
            "apiVersion": "addons.cluster.x-k8s.io/v1alpha1",
            "kind": "HelmChartProxy",
            "metadata": {"name": name},
            "spec": spec,
        }));
        Ok(())
    }

    /// The values that the catalog states for this set. Those that only the user knows become warnings.
    fn chart_values(&mut self, export: &mut Export, solution: &Solution) -> Value {
        let mut values = json!({});
        for rule in self.entry.rules_for(self.version) {
            let Assertion::ChartValues(stated) = rule.assertion() else { continue };
            let fits_provider = stated.provider.as_ref().is_none_or(|id| solution.provider(id).is_some());
            let fits_capability =
                stated.capability.as_ref().is_none_or(|capability| self.addon.provides().contains(capability));
            if !fits_provider || !fits_capability {
                continue;
            }
            self.cite(export, rule);
            for (path, value) in &stated.set {
                set_value(&mut values, path, &self.fill_in_version(value));
            }
            if !stated.ask.is_empty() {
                export.warn(format!(
                    "{} needs your own {} in `valuesTemplate`",
                    self.addon.id(),
                    stated.ask.join(" and ")
                ));
            }
        }
        values
    }

    fn fill_in_version(&self, template: &str) -> String {
        template.replace("{version}", &chart_number(self.version))
    }

    /// Adds the rule's source as a comment, once, and its reason as a warning.
    fn cite(&mut self, export: &mut Export, rule: &Rule) {
        let source = self.entry.source_of_rule(rule);
        if !self.cited_sources.contains(&source) {
            export.comment(&source);
            self.cited_sources.push(source);
        }
        if let Some(reason) = rule.reason() {
            export.warn(format!("{} {}: {reason}", self.addon.id(), self.version));
        }
    }
}

/// The address of an add-on's chart in the mirror.
fn address_in_mirror(
    export: &mut Export,
    mirror: &Mirror,
    id: &Id,
    version: &Version,
) -> Result<ChartAddress, ExportError> {
    let Some(artifact) = mirror.chart_artifact(id, version) else {
        let cause = format!("{} fetches from a registry, and the mirror has the chart of {id} in none", provider());
        return Err(ExportError::new(cause).with_hint("pull it with `--to oci://HOST/PATH`"));
    };
    if artifact.is_plain_http {
        export.warn(format!("the mirror's registry has no TLS, and a HelmChartProxy cannot say so for {id}"));
    }
    let (repository, name_and_tag) = artifact.reference.rsplit_once('/').unwrap_or_default();
    let tag = name_and_tag.rsplit(':').next().unwrap_or_default();
    // A tag cannot hold a `+`, so Helm writes `_` for it.
    Ok(ChartAddress { repository: format!("oci://{repository}"), version: tag.replace('_', "+") })
}

/// Sets a value as `helm --set` does, which reads booleans, whole numbers and `{a,b}` as such.
fn set_value(values: &mut Value, path: &str, value: &str) {
    let mut place = values;
    for key in path.split('.') {
        if !place.is_object() {
            *place = json!({});
        }
        place = &mut place[key];
    }
    let between_braces = value.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    *place = match between_braces {
        // Two braces open a template expression.
        Some(items) if !items.starts_with('{') => items.split_terminator(',').map(scalar).collect(),
        _ => scalar(value),
    };
}

fn scalar(text: &str) -> Value {
    match serde_json::from_str::<Value>(text) {
        Ok(value) if value.is_boolean() || value.is_i64() => value,
        _ => text.into(),
    }
}

/// YAML with each value on one line, as a folded line would break the template expression in it.
fn values_template(values: &Value, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let mut lines = Vec::new();
    for (key, value) in values.as_object().into_iter().flatten() {
        let needs_no_quotes = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric());
        let key = if needs_no_quotes { key.clone() } else { json!(key).to_string() };
        if value.is_object() {
            lines.push(format!("{indent}{key}:\n{}", values_template(value, depth + 1)));
        } else {
            lines.push(format!("{indent}{key}: {value}\n"));
        }
    }
    lines.concat()
}
