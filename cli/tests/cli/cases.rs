//! Real sets whose outcome is known.

use std::collections::BTreeMap;

use capisce_resolver::{Id, ProviderType};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::run::{Sandbox, repository};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Case {
    source: String,
    providers: BTreeMap<String, String>,
    kubernetes: Option<String>,
    /// Further flags, without their dashes.
    #[serde(default)]
    options: BTreeMap<String, String>,
    /// What is installed, for an upgrade to the providers.
    #[serde(default)]
    from: BTreeMap<String, String>,
    expect: Option<String>,
    rule: Option<String>,
    fixed_by: Option<BTreeMap<String, String>>,
    /// For clusterctl's cases, whose providers are made up: the contract of each.
    contracts: Option<BTreeMap<String, String>>,
}

fn cases(name: &str) -> Vec<Case> {
    serde_saphyr::from_str(&std::fs::read_to_string(repository().join("testdata").join(name)).unwrap()).unwrap()
}

fn status(sandbox: &Sandbox, command: &str, case: &Case) -> String {
    report(sandbox, command, case)["status"].as_str().unwrap().to_owned()
}

/// The findings of a report that have this code.
pub(crate) fn coded<'r>(report: &'r Value, code: &str) -> Vec<&'r Value> {
    report["findings"].as_array().unwrap().iter().filter(|it| it["code"] == code).collect()
}

/// What `command` says of the case's set.
fn report(sandbox: &Sandbox, command: &str, case: &Case) -> Value {
    let flag = |id: &Id| id.provider_type().map(ProviderType::as_str).unwrap();
    let pins = case.providers.iter().map(|(id, version)| (id.parse::<Id>().unwrap(), version));
    let pins = pins.map(|(id, version)| format!("--{} {}:{version}", flag(&id), id.name()));
    let pins = pins.chain(case.options.iter().map(|(name, value)| format!("--{name} {value}")));
    let pins = pins.chain(case.from.iter().map(|(id, version)| format!("--installed {id}:{version}")));
    let flags: Vec<String> =
        pins.chain(case.kubernetes.iter().map(|version| format!("--kubernetes-version {version}"))).collect();
    sandbox.json(&format!("{command} {}", flags.join(" ")))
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
fn each_report_gets_its_finding_and_its_fix_does_not() {
    let (sandbox, cases) = (Sandbox::live(), cases("reports.yaml"));
    assert_eq!(cases.len(), 24);
    for mut case in cases {
        let code = case.expect.clone().unwrap();
        let is_found = |case: &Case| {
            let report = report(&sandbox, if case.from.is_empty() { "check" } else { "upgrade" }, case);
            coded(&report, &code).iter().any(|it| case.rule.as_ref().is_none_or(|rule| it["rule"] == *rule))
        };
        assert!(is_found(&case), "{}", case.source);
        for (key, value) in case.fixed_by.clone().unwrap_or_default() {
            let (options, providers) = (case.options.clone(), case.providers.clone());
            if options.contains_key(&key) { &mut case.options } else { &mut case.providers }.insert(key, value);
            assert_ne!((options, providers), (case.options.clone(), case.providers.clone()));
        }
        assert_eq!(is_found(&case), case.fixed_by.is_none(), "fixed {}", case.source);
    }
}

#[test]
fn what_the_real_trees_show_is_found_on_one_side_of_each_limit() {
    let sandbox = Sandbox::live();
    for (command, faulty, sound, code, level, fixed_in) in [
        ("resolve -i digitalocean", "", "--as-of 2026-01-01", "retired-image", "warning", None),
        (
            "check --core v1.12.2 -i aws:v2.10.3 --kubernetes-version",
            "1.33",
            "1.32",
            "template-flag",
            "warning",
            Some("v2.11.0"),
        ),
        (
            "check --core v1.8.4 -i aws:v2.7.1 --management-kubernetes-version",
            "1.31",
            "1.30",
            "crd-ca-bundle",
            "warning",
            Some("v2.8.1"),
        ),
        (
            "check --core v1.11.3 -c kamaji:v0.15.4 --operator-version",
            "v0.24.0",
            "v0.26.0",
            "operator",
            "warning",
            Some("v0.16.0"),
        ),
        ("check --core v1.11.3 --operator-version", "0.23", "0.24", "operator", "error", None),
        (
            "check --core v1.5.0 --ipam in-cluster:v0.1.0 --operator-version",
            "0.7.0",
            "0.8.0",
            "operator",
            "error",
            None,
        ),
        (
            "check --core v1.10.4 -b kubeadm -c kubeadm --coredns-version",
            "v1.12.2",
            "v1.12.1",
            "coredns",
            "error",
            Some("v1.10.5"),
        ),
        ("check -i metal3:v1.12.7 --core", "v1.10.10", "v1.12.0", "api-not-served", "error", None),
        (
            "check --core v1.13.3 -i scaleway:v0.2.2 --management-kubernetes-version",
            "1.30",
            "1.31",
            "crd-feature",
            "error",
            None,
        ),
        (
            "check --core v1.5.0 -i digitalocean:v1.1.0",
            "",
            "--cert-manager-version 1.5",
            "cert-manager",
            "error",
            Some("v1.1.1"),
        ),
        ("check -i coxedge:v0.5.5 --core", "v1.7.0", "v1.4.0", "built-for-older-core", "warning", None),
    ] {
        let report = sandbox.json(&format!("{command} {faulty}"));
        let found = coded(&report, code).first().map(|it| (it["level"].as_str().unwrap(), it["fixedIn"].as_str()));
        assert_eq!(found, Some((level, fixed_in)), "{command} {faulty}");
        assert!(coded(&sandbox.json(&format!("{command} {sound}")), code).is_empty(), "{command} {sound}");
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
