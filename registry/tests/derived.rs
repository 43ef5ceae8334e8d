//! What the importer derived, against an independent reading of the same tags in `../shared`.

use std::path::Path;

use capisce_resolver::{Catalog, DerivedFact, Observation, Reading, Release, Version};
use serde_json::Value;

/// Holds `agrees` against each release that a row of `file` is about, with the values that the catalog has of `fact`.
fn compare(file: &str, fact: DerivedFact, at_least: usize, agrees: impl Fn(&Value, &[&str]) -> bool) {
    let catalog: Catalog = capisce_registry::builtin();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/facts/derived").join(file);
    let (mut compared, mut differing) = (0, Vec::new());
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let entry = catalog.get(&row["provider"].as_str().unwrap().parse().unwrap()).unwrap();
        let [first, last] = ["from", "to"].map(|key| row.get("tag").unwrap_or(&row[key]).as_str().unwrap());
        let span = first.parse::<Version>().unwrap()..=last.parse().unwrap();
        let is_meant = |it: &&Release| span.contains(it.version()) && (first == last || !it.version().is_pre_release());
        for release in entry.releases().iter().filter(is_meant) {
            let reading = entry.reading(release, fact);
            let values: Vec<&str> = reading.iter().flat_map(Reading::observations).map(Observation::value).collect();
            compared += 1;
            if !agrees(&row, &values) {
                differing.push(format!("{} {}: {values:?}", entry.id(), release.version()));
            }
        }
    }
    assert!(differing.is_empty() && compared >= at_least, "{file}: of {compared}, these differ: {differing:#?}");
}

#[test]
#[ignore = "needs ../shared"]
fn the_derived_facts_agree_with_those_on_record() {
    let has = |values: &[&str], value: &Value| values.contains(&value.as_str().unwrap());
    // A row has the image's tag at the last release of its run, so only the names are compared.
    compare("retired-images.jsonl", DerivedFact::Images, 200, |row, values| {
        values.iter().any(|image| image.split(':').next() == row["image"].as_str().unwrap().split(':').next())
    });
    compare("ca-bundle.jsonl", DerivedFact::PlaceholderCaBundle, 500, |_, values| !values.is_empty());
    compare("coredns-ceiling.jsonl", DerivedFact::CorefileMigration, 140, |row, values| {
        has(values, &row["corefileMigration"])
    });
    compare("required-variables.jsonl", DerivedFact::RequiredVariables, 6, |row, values| {
        row["variables"] == serde_json::json!(values)
    });
    compare("manager-flags.jsonl", DerivedFact::ManagerFlags, 100, |row, values| {
        row["insecure-diagnostics"] == values.contains(&"--insecure-diagnostics")
    });
    compare("template-flags.jsonl", DerivedFact::TemplateFlags, 200, |row, values| {
        row["oldestTriedThatRefuses"].as_object().unwrap().keys().any(|flag| values.contains(&flag.as_str()))
    });
}
