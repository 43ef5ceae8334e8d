//! The mistakes in a `metadata.yaml`.

use std::collections::{BTreeMap, BTreeSet};

use capisce_manifests::{Node, Text};
use capisce_resolver::{Api, Catalog, Entry, Id, Release, Version, closest};

use super::diagnostic::Diagnostic;
use crate::upstream::metadata::Metadata;

/// Each key of the header, the value that it must have, and what happens without it.
const HEADER: [(&str, &str, &str); 2] = [
    ("apiVersion", "clusterctl.cluster.x-k8s.io/v1alpha3", "clusterctl refuses that from v1.11.0"),
    ("kind", "Metadata", "clusterctl v1.11.0 refuses that"),
];

pub(super) fn lint(file: &Text, id: &Id, version: &Version, catalog: &Catalog) -> Vec<Diagnostic> {
    let metadata = match Metadata::parse(file) {
        Ok(metadata) => metadata,
        Err(error) => return vec![Diagnostic::error("unreadable", error)],
    };
    let mut found = Vec::new();
    let mut add = |code, node: Option<&Node>, cause: String| {
        let position = node.unwrap_or(&metadata.root).position().or(Some((1, 1)));
        found.push(Diagnostic::error(code, file.error(cause).at(position)));
    };
    for (key, expected, harm) in HEADER {
        match metadata.get(key) {
            None => add("bad-header", None, format!("there is no `{key}`, and {harm}; add `{key}: {expected}`")),
            Some(node) if node.scalar() != Some(expected) => {
                add("bad-header", Some(node), format!("`{key}` must be `{expected}`"));
            }
            Some(_) => {}
        }
    }

    let own = version.series();
    let known: BTreeSet<&str> = catalog
        .get(&Id::core())
        .into_iter()
        .flat_map(Entry::releases)
        .filter_map(Release::contract)
        .map(capisce_resolver::Contract::as_str)
        .collect();
    let mut lines = BTreeMap::new();
    for entry in metadata.entries().unwrap_or_default() {
        if let Some(key) = ["major", "minor", "contract"].into_iter().find(|key| entry.value_of(key).is_none()) {
            add("bad-series", Some(entry), format!("the series has no `{key}`; keys are case-sensitive"));
        }
        let Some(series) = Metadata::series(entry) else {
            add("bad-series", Some(entry), "`major` and `minor` must be whole numbers, without quotes".to_owned());
            continue;
        };
        let line = entry.position().map_or(0, |(line, _)| line);
        if let Some(first) = lines.insert(series, line) {
            add(
                "duplicate-series",
                Some(entry),
                format!("the series {series} is a duplicate of line {first}; clusterctl may use either"),
            );
        }
        let Some(node) = entry.value_of("contract") else { continue };
        let contract = node.scalar().unwrap_or_default();
        // Core brings in new contracts, and an old series may have one from before the catalog.
        let is_well_formed = format!("any/{contract}").parse::<Api>().is_ok();
        let may_be_unknown = is_well_formed && (id.is_core() || known.is_empty() || series < own);
        if !known.contains(contract) && !may_be_unknown {
            let nearest = closest(contract, known.iter().rev());
            let guess = nearest.map(|nearest| format!("; did you mean `{nearest}`?")).unwrap_or_default();
            add(
                "bad-contract",
                Some(node),
                format!("no release of {} has the contract `{contract}`{guess}", Id::core()),
            );
        }
    }
    if !lines.contains_key(&own) {
        let (major, minor) = (own.major(), own.minor());
        let cause = format!(
            "`releaseSeries` lacks {own}, the series of {version}, so clusterctl refuses the release; add an entry with `major: {major}` and `minor: {minor}`"
        );
        add("series-missing", metadata.get("releaseSeries"), cause);
    }
    found
}
