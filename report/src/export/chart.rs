//! The Helm chart of an add-on.

use capisce_resolver::Version;

/// What `{version}` stands for in a chart's version and values. Helm takes the newest patch for `1.20.x`.
pub(crate) fn chart_number(version: &Version) -> String {
    let any_patch = if version.patch().is_none() { ".x" } else { "" };
    format!("{}{any_patch}", version.to_string().trim_start_matches('v'))
}
