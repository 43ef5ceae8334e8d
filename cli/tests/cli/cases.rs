//! Real sets whose outcome is known.

use std::collections::BTreeMap;

use capisce_resolver::{Id, ProviderType};
use serde::Deserialize;
use serde_json::json;

use crate::run::{Sandbox, repository};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Case {
    source: String,
    providers: BTreeMap<String, String>,
    kubernetes: Option<String>,
    expect: Option<String>,
    fixed_by: Option<BTreeMap<String, String>>,
    /// For clusterctl's cases, whose providers are made up: the contract of each.
    contracts: Option<BTreeMap<String, String>>,
}

fn cases(name: &str) -> Vec<Case> {
    serde_saphyr::from_str(&std::fs::read_to_string(repository().join("testdata").join(name)).unwrap()).unwrap()
}

/// The status of `command` on the case's set.
fn status(sandbox: &Sandbox, command: &str, case: &Case) -> String {
    let flag = |id: &Id| id.provider_type().map(ProviderType::as_str).unwrap();
    let pins = case.providers.iter().map(|(id, version)| (id.parse::<Id>().unwrap(), version));
    let pins = pins.map(|(id, version)| format!("--{} {}:{version}", flag(&id), id.name()));
    let flags: Vec<String> =
        pins.chain(case.kubernetes.iter().map(|version| format!("--kubernetes-version {version}"))).collect();
    sandbox.json(&format!("{command} {}", flags.join(" ")))["status"].as_str().unwrap().to_owned()
}

#[test]
fn no_set_that_is_known_to_work_gets_an_error() {
    let (sandbox, cases) = (Sandbox::live(), cases("known-good.yaml"));
    assert_eq!(cases.len(), 147);
    for case in cases {
        assert!(["ok", "warning"].contains(&status(&sandbox, "check", &case).as_str()), "{}", case.source);
    }
}

#[test]
fn each_incident_gets_its_level_and_its_fix_passes() {
    let (sandbox, cases) = (Sandbox::live(), cases("incidents.yaml"));
    assert_eq!(cases.len(), 7);
    for mut case in cases {
        let expected = if case.expect.as_deref() == Some("error") { "conflict" } else { "warning" };
        assert_eq!(status(&sandbox, "check", &case), expected, "{}", case.source);
        if let Some(fix) = case.fixed_by.take() {
            case.providers.extend(fix);
            let passing: &[&str] = if expected == "warning" { &["ok"] } else { &["ok", "warning"] };
            assert!(passing.contains(&status(&sandbox, "check", &case).as_str()), "fixed {}", case.source);
        }
    }
}

#[test]
fn contracts_are_judged_as_clusterctl_init_judges_them() {
    let cases = cases("clusterctl-init.yaml");
    assert_eq!(cases.len(), 9);
    for case in cases {
        let entry = |(id, version): (&String, &String)| {
            let contract = &case.contracts.as_ref().unwrap()[id];
            let admits = (id == "cluster-api" && contract == "v1beta2").then(|| json!({"admits": ["v1beta1"]}));
            json!({"id": id, "releases": [{"version": version, "contract": contract}], "rules": Vec::from_iter(admits)})
        };
        let sandbox = Sandbox::live();
        sandbox.write(
            "catalog.json",
            json!({"schemaVersion": 1, "entries": case.providers.iter().map(entry).collect::<Vec<_>>()}).to_string(),
        );
        let expected = if case.expect.as_deref() == Some("accept") { "ok" } else { "conflict" };
        for command in ["check", "resolve"] {
            assert_eq!(
                status(&sandbox, &format!("{command} --catalog catalog.json"), &case),
                expected,
                "{}",
                case.source
            );
        }
    }
}
