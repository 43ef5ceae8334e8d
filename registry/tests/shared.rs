//! The built-in catalog against the facts that it was made from. These need `../shared`, so only `.ci/run`
//! runs them.

use std::path::Path;

use capisce_resolver::{
    Api, Assertion, Catalog, Cluster, Code, Entry, Id, Release, Request, Rule, Verb, Version, VersionRange, check,
    upgrade,
};
use serde_json::{Value, json};

fn shared(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared").join(name)).unwrap()
}

fn rows(name: &str) -> Vec<Value> {
    shared(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn parsed<T: std::str::FromStr<Err: std::fmt::Debug>>(value: &Value) -> T {
    value.as_str().unwrap().parse().unwrap()
}

fn entry<'c>(catalog: &'c Catalog, row: &Value) -> &'c Entry {
    catalog.get(&parsed(&row["provider"])).unwrap_or_else(|| panic!("{row}"))
}

fn text(value: Option<impl ToString>) -> Value {
    json!(value.map(|it| it.to_string()))
}

/// Where the importer, which follows each tag's kustomization and main program, reads a fact otherwise than it was
/// recorded: the key, the provider and the releases.
const READ_OTHERWISE: [(&str, &str, &str); 13] = [
    ("problem", "bootstrap-k3s", ">=0.1.5, <=0.1.7"),
    ("problem", "control-plane-k3s", ">=0.1.5, <=0.1.7"),
    ("registers", "infrastructure-harvester-harvester", "<=0.1.5"),
    ("builtAgainst", "infrastructure-hivelocity-hivelocity", "<=1.0.0-alpha.2"),
    ("builtAgainst", "infrastructure-sidero", ">=0.4.0-alpha.0, <=0.4.0-alpha.1"),
    ("crds", "control-plane-k0sproject-k0smotron", "<=1.0.3"),
    ("crds", "bootstrap-kairos-io", "<=0.1.0-alpha.2"),
    ("crds", "control-plane-kairos-io", "<=0.1.0-alpha.2"),
    ("crds", "infrastructure-docker", "v0.3"),
    ("crds", "infrastructure-aws", "<=0.7.0-alpha.0"),
    ("crds", "infrastructure-openstack", ">=0.11.0-rc.0, <=0.11.8"),
    ("crds", "infrastructure-sidero", "<=0.6.13"),
    ("crds", "infrastructure-tinkerbell-tinkerbell", "=0.1.0"),
];

fn is_read_otherwise(key: &str, row: &Value, version: &Version) -> bool {
    let covers = |range: &str| range.parse::<VersionRange>().unwrap().contains(version);
    READ_OTHERWISE.iter().any(|&(own, id, range)| own == key && row["provider"] == id && covers(range))
}

#[test]
#[ignore = "needs ../shared"]
fn every_release_and_crd_is_in_the_catalog() {
    let catalog = capisce_registry::builtin();
    let apis = |apis: Option<&[Api]>| json!(apis.map(|apis| apis.iter().map(ToString::to_string).collect::<Vec<_>>()));
    for row in rows("facts/releases.jsonl") {
        let release = entry(&catalog, &row).release(&parsed(&row["version"])).unwrap_or_else(|| panic!("{row}"));
        let held = [
            text(release.date()),
            text(release.contract()),
            text(release.problem()),
            text(release.built_against()),
            apis(release.registers()),
            apis(release.serves()),
        ];
        for (key, held) in ["date", "contract", "problem", "builtAgainst", "registers", "serves"].into_iter().zip(held)
        {
            // The importer may know what the record does not.
            let is_free = (row[key].is_null() && key != "problem") || is_read_otherwise(key, &row, release.version());
            assert!(is_free || held == row[key], "{key} is {held} in place of {row}");
        }
    }
    for row in rows("facts/crds.jsonl") {
        let versions = row["versions"].as_array().unwrap().iter();
        for version in versions.filter(|it| !is_read_otherwise("crds", &row, &parsed(it))) {
            let crds = entry(&catalog, &row).release(&parsed(version)).unwrap().crds().unwrap();
            let held: Value = crds
                .iter()
                .map(|crd| (crd.name(), json!({"stores": crd.stores(), "lists": crd.lists().collect::<Vec<_>>()})))
                .collect();
            assert_eq!(held, row["crds"], "{} {version}", row["provider"]);
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_rule_is_in_the_catalog_with_its_level_and_source() {
    let catalog = capisce_registry::builtin();
    for row in rows("facts/rules.jsonl") {
        let says_the_same = |assertion: &Assertion| match (row["kind"].as_str().unwrap(), assertion) {
            ("upgrade-limit", Assertion::UpgradeLimit(limit)) => row["maxMinors"] == *limit,
            ("prerequisite", Assertion::Prerequisite(name)) => row["target"] == *name,
            (kind, Assertion::Relates(relation)) if kind != "upgrade-limit" => {
                let verbs = [
                    ("requires", Verb::Requires),
                    ("constrains", Verb::Constrains),
                    ("conflicts", Verb::Conflicts),
                    ("tested", Verb::Tested),
                ];
                let range = row["relation"].is_null().then(|| parsed::<VersionRange>(&row["range"]));
                verbs.contains(&(kind, relation.verb()))
                    && *relation.target() == parsed(&row["target"])
                    && relation.range() == range.as_ref()
            }
            _ => false,
        };
        let rule = entry(&catalog, &row)
            .rules()
            .iter()
            .find(|it| *it.versions() == parsed(&row["versions"]) && says_the_same(it.assertion()));
        assert_eq!(
            rule.map(|it| (it.level(), text(it.origin().source()))),
            Some((parsed(&row["level"]), row["source"].clone())),
            "{row}"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn clusterctl_knows_a_provider_from_the_recorded_patch() {
    let catalog = capisce_registry::builtin();
    for row in rows("facts/providers.jsonl") {
        for core in catalog.get(&Id::core()).unwrap().releases().iter().map(capisce_resolver::Release::version) {
            let first = &row["builtIntoClusterctl"][&core.series().to_string()[1..]];
            let is_known = entry(&catalog, &row).known_to_clusterctl().is_some_and(|range| range.contains(core));
            let expected = !first.is_null() && *core >= parsed(first);
            assert!(core.is_pre_release() || is_known == expected, "{} in {core}", row["provider"]);
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn core_supports_the_recorded_kubernetes_versions_to_the_patch() {
    let catalog = capisce_registry::builtin();
    let facts: Value = serde_json::from_str(&shared("facts/core.json")).unwrap();
    for core in catalog
        .get(&Id::core())
        .unwrap()
        .releases()
        .iter()
        .map(capisce_resolver::Release::version)
        .filter(|it| !it.is_pre_release())
    {
        let Some(row) = facts["minors"].as_array().unwrap().iter().find(|row| core.series() == parsed(&row["minor"]))
        else {
            continue;
        };
        for (cluster, key) in [(Cluster::Management, "managementKubernetes"), (Cluster::Workload, "workloadKubernetes")]
        {
            for minor in (15..40).map(|minor| capisce_resolver::Series::new(1, minor)) {
                let mut added = row["kubernetesAddedInPatch"].as_array().into_iter().flatten();
                let is_too_early =
                    added.any(|it| minor == parsed(&it["kubernetes"]) && *core < parsed(&it["fromPatch"]));
                let is_supported =
                    (parsed(&row[key]["min"])..=parsed(&row[key]["max"])).contains(&minor) && !is_too_early;
                let request = Request::new()
                    .with_provider(Id::core(), core.clone().into())
                    .with_kubernetes(cluster, minor.to_string().parse().unwrap());
                let warns =
                    check(&catalog, &request).unwrap().findings().iter().any(|it| it.code() == Code::Kubernetes);
                assert_eq!(warns, !is_supported, "{core} with {minor} as {key}");
            }
        }
    }
}

/// The made-up providers of one of clusterctl's cases, under the real limits on a step.
fn catalog_of(case: &Value) -> Catalog {
    let (builtin, list) = (capisce_registry::builtin(), |value: &Value| value.as_array().cloned().unwrap());
    let entry = |provider: &Value| {
        let (id, releases) = (id_of(provider), list(&provider["releases"]));
        // An upgrade reads the table of the highest release.
        let table = list(&releases.last().unwrap()["series"]);
        let release = |row: &Value| {
            let version: Version = parsed(&row["version"]);
            let series =
                table.iter().find(|it| format!("v{}.{}", it["major"], it["minor"]) == version.series().to_string());
            Release::new(version).with_contract(parsed(&series.unwrap()["contract"]))
        };
        let real = builtin.get(&id).map(Entry::rules).unwrap_or_default().iter();
        let limits = real.filter(|rule| matches!(rule.assertion(), Assertion::UpgradeLimit(_))).cloned();
        let admits =
            Rule::new("admits", Assertion::Admits(list(&case["contracts"]["compatible"]).iter().map(parsed).collect()));
        let rules: Vec<Rule> = limits.chain(id.is_core().then_some(admits)).collect();
        Entry::new(id).with_releases(releases.iter().map(release)).with_rules(rules)
    };
    list(&case["providers"]).iter().map(entry).fold(Catalog::new(), Catalog::with_entry)
}

fn id_of(provider: &Value) -> Id {
    Id::provider(parsed(&provider["type"]), provider["name"].as_str().unwrap()).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn no_plan_is_a_step_that_clusterctl_rejects() {
    let file: Value = serde_json::from_str(&shared("cases/clusterctl.json")).unwrap();
    let cases = ["cases", "extraCases"].into_iter().flat_map(|key| file[key].as_array().unwrap());
    let (mut rejected, mut taken) = (0, 0);
    for case in cases.filter(|case| case["operation"] == "apply-versions") {
        let version = |provider: &Value| parsed::<Version>(&provider["version"]);
        let (installed, asked) =
            (case["installed"].as_array().unwrap(), case["request"]["providers"].as_array().unwrap());
        let request = installed.iter().fold(Request::new(), |all, it| all.with_installed(id_of(it), version(it)));
        let request =
            installed.iter().chain(asked).fold(request, |all, it| all.with_provider(id_of(it), version(it).into()));
        let is_one_step = upgrade(&catalog_of(case), &request).is_ok_and(|plan| plan.steps().len() == 1);
        if case["expect"]["outcome"] == "reject" {
            assert!(!is_one_step, "{}", case["id"]);
            rejected += 1;
        }
        taken += usize::from(is_one_step);
    }
    assert!(rejected == 7 && taken >= 2, "{rejected} rejected, {taken} taken");
}
