//! What each release stored must keep opening, and so must what a later one may store.

use std::path::Path;

use serde_json::{Value, json};

use crate::run::{Sandbox, repository, set};

fn codes(report: &Value) -> Vec<&str> {
    report["findings"].as_array().unwrap().iter().map(|it| it["code"].as_str().unwrap()).collect()
}

fn json_at(path: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// Whether every key and item of `old` is in `new`.
fn is_within(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(key, value)| is_within(value, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(a, b)| is_within(a, b))
        }
        _ => old == new,
    }
}

#[test]
#[ignore = "needs ../shared"]
fn everything_that_a_release_stored_opens_whole() {
    let releases: Vec<_> =
        repository().join("../shared/released").read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!releases.is_empty());
    for release in releases {
        let sandbox = Sandbox::live();
        sandbox.peer(&format!("cp -r --no-preserve=mode {}/. .", release.display()));
        sandbox.peer("sh -c 'mv config .config && mv cache .cache'");

        let exported = serde_json::from_str(&sandbox.ok("catalog export - --catalog catalog.json")).unwrap();
        assert!(is_within(&json_at(&release.join("catalog.json")), &exported), "{}", release.display());

        // The index has the provider, the config its source, and the rule file a withdrawal.
        assert_eq!(sandbox.versions("infrastructure-acme"), ["v1.0.0", "v1.1.0"]);
        assert_eq!(sandbox.json("source list")["sources"][0]["releases"], 2);
        assert!(codes(&sandbox.json("check --core v1.12.3 -i aws:v2.11.1")).contains(&"withdrawn"));
        let locked = sandbox.run("resolve --locked -o json");
        assert!(locked.exit == 0 && set(&locked.json()).contains(&"ipam-in-cluster v1.1.0".to_owned()), "{locked:?}");

        let blob = |digest: &Value| release.join("artifact/blobs").join(digest.as_str().unwrap().replace(':', "/"));
        let manifest = json_at(&blob(&json_at(&release.join("artifact/index.json"))["manifests"][0]["digest"]));
        for layer in manifest["layers"].as_array().unwrap() {
            let name = layer["annotations"]["org.opencontainers.image.title"].as_str().unwrap();
            sandbox.write(
                &format!("local/infrastructure-acme/v1.1.0/{name}"),
                std::fs::read(blob(&layer["digest"])).unwrap(),
            );
        }
        sandbox.ok("lint local/infrastructure-acme/v1.1.0 --provider infrastructure-acme --version v1.1.0");
        let rules = || {
            sandbox.json("show acme:v1.1.0")["entry"]["rules"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["id"].clone())
                .collect::<Vec<_>>()
        };
        let indexed = rules();
        for line in ["source remove infrastructure-acme", "source add local", "update"] {
            sandbox.ok(line);
        }
        assert!(!indexed.is_empty() && rules() == indexed, "the artifact's files say what the index said");
    }
}

#[test]
fn a_catalog_from_a_later_release_opens_and_passes_its_unknown_rules_on() {
    let sandbox = Sandbox::live();
    let rule =
        json!({"id": "later", "versions": ">=1.1", "level": "error", "range": ">=2", "needsMoon": {"phase": "full"}});
    let releases = ["v1.0.0", "v1.1.0"]
        .map(|it| json!({"version": it, "contract": "v1", "mascot": "turtle", "sources": {"mascot": "x"}}));
    let entry = json!({"id": "cluster-api", "homepage": "x", "releases": releases, "rules": [rule]});
    sandbox.write("later.json", json!({"schemaVersion": 1, "signedBy": [], "entries": [entry]}).to_string());
    let report = sandbox.json("resolve --catalog later.json");
    assert_eq!((set(&report), &report["status"]), (vec!["cluster-api v1.1.0".to_owned()], &json!("warning")));
    assert_eq!(report["findings"][0]["code"], "unknown-rule");
    let exported: Value = serde_json::from_str(&sandbox.ok("catalog export - --catalog later.json")).unwrap();
    assert_eq!(exported["entries"][0]["rules"][0], rule);

    sandbox.write("slip.yaml", "schemaVersion: 1\nentries:\n  - id: cluster-api\n    rule: []\n");
    sandbox.run("list --catalog slip.yaml").expect(2, "slip.yaml:4:5: unknown key `rule`; did you mean `rules`?");
}

#[test]
fn an_index_from_a_later_release_loses_no_source_silently() {
    use sha2::Digest;
    let sandbox = Sandbox::live();
    sandbox.release("local/infrastructure-cloud/v1.0.0", "infrastructure", "v1.0.0", "v1beta2");
    sandbox.ok("source add local");
    sandbox.ok("update");
    let body = sandbox.read(".cache/capisce/index.json").lines().nth(1).unwrap().to_owned();
    let rewrite = |from: &str, to: &str| {
        assert!(body.contains(from));
        let body = body.replace(from, to);
        let header =
            json!({"schemaVersion": 1, "digest": format!("sha256:{}", hex::encode(sha2::Sha256::digest(&body)))});
        sandbox.write(".cache/capisce/index.json", format!("{header}\n{body}\n"));
    };
    for before in ["\"contract\":", "\"stores\":", "\"tag\":", "\"parts\":"] {
        rewrite(before, &format!("\"mascot\":[1],{before}"));
        assert_eq!(sandbox.versions("infrastructure-cloud"), ["v1.0.0"], "{before}");
    }
    rewrite("\"contract\":\"v1beta2\"", "\"contract\":{}");
    sandbox.run("check --core v1.12.3 -i cloud:v1.0.0").expect(0, "what the index has from");
}

#[test]
fn an_export_holds_no_local_path() {
    let sandbox = Sandbox::live();
    let rules = "schemaVersion: 1\nrules: [{prerequisite: a secret}]\n";
    sandbox.release("my local/infrastructure-cloud/v1.0.0", "infrastructure", "v1.0.0", "v1beta2");
    sandbox.write("my local/infrastructure-cloud/v1.0.0/compatibility.yaml", rules);
    sandbox.write(".config/capisce/rules/ours.yaml", format!("provider: infrastructure-aws\n{rules}"));
    sandbox.ok("source add 'my local'");
    sandbox.ok("update");
    sandbox.ok("catalog export all.json");
    let exported = sandbox.read("all.json");
    assert!(exported.contains("\"ours.yaml\"") && !exported.contains(sandbox.path().to_str().unwrap()));
    sandbox.ok("resolve -i cloud --catalog all.json");
}
