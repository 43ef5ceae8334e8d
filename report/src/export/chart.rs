//! The Helm chart of an add-on.

use capisce_resolver::{Assertion, Chart, Entry, Rule, Version};

/// The chart of a release, and the rule that names it.
pub(crate) fn chart<'c>(entry: &'c Entry, version: &Version) -> Option<(&'c Rule, &'c Chart)> {
    let charts = entry.rules_for(version).filter_map(|rule| match rule.assertion() {
        Assertion::Chart(chart) => Some((rule, &**chart)),
        _ => None,
    });
    charts.last()
}

/// What `{version}` stands for in a chart's version and values. Helm takes the newest patch for `1.20.x`.
pub(crate) fn chart_number(version: &Version) -> String {
    format!("{}{}", &version.to_string()[1..], if version.patch().is_none() { ".x" } else { "" })
}
