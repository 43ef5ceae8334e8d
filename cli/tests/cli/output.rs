//! What holds for every result, whatever it says.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::run::{Ran, Sandbox, schema, set};

#[test]
fn yaml_holds_the_same_data_as_json() {
    let sandbox = Sandbox::new();
    for line in [
        "resolve -i proxmox",
        "resolve --core v1.14.0 --kubernetes-version 1.30 --strict",
        "show aws:v2.9",
        "resolve -i asw",
    ] {
        let from_yaml: Value = serde_saphyr::from_str(&sandbox.run(&format!("{line} -o yaml")).stdout).unwrap();
        assert_eq!(from_yaml, sandbox.json(line), "{line}");
    }
}

#[test]
fn a_usage_error_is_an_object_too() {
    let (sandbox, schema) = (Sandbox::new(), schema("output"));
    for line in [
        "resolve --frobnicate -o json",
        "resolve -ojson --as-of never",
        "check --output=json --kubernetes-version one",
        "show -o json",
    ] {
        let ran = sandbox.run(line);
        assert_eq!((ran.exit, &ran.json()["status"]), (2, &json!("invalid")), "{line}");
        assert!(schema.is_valid(&ran.json()));
    }
    assert!(!schema.is_valid(&json!({"schemaVersion": 1, "status": "fine"})));
}

#[test]
fn colour_only_adds_to_the_text() {
    let sandbox = Sandbox::new();
    for args in [
        &["resolve", "-i", "metal3", "--core", "v1.10.10"][..],
        &["resolve", "--core", "v1.10.6", "-i", "vsphere:v1.14.0"],
        &["show", "proxmox"],
    ] {
        let plain = sandbox.args(args).stdout;
        let coloured = Ran::of(sandbox.command(args).env("CLICOLOR_FORCE", "1"), b"").stdout;
        assert!(coloured.contains('\u{1b}') && !plain.contains('\u{1b}'));
        assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
        assert_eq!(Ran::of(sandbox.command(args).env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1"), b"").stdout, plain);
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Sandbox::new().command(&["list"]).stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

/// Runs the script for a request with a `clusterctl` that prints its arguments, one to a line.
fn run_script(sandbox: &Sandbox, request: &str) -> Vec<String> {
    sandbox.write("bin/clusterctl", "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
    std::fs::set_permissions(sandbox.path().join("bin/clusterctl"), PermissionsExt::from_mode(0o755)).unwrap();
    let script = sandbox.run(&format!("{request} -o clusterctl")).stdout;
    let ran =
        Ran::of(Command::new("sh").current_dir(sandbox.path()).env("PATH", "bin:/usr/bin:/bin"), script.as_bytes());
    assert_eq!((ran.exit, ran.stderr.as_str()), (0, ""));
    ran.stdout.lines().map(str::to_owned).collect()
}

#[test]
fn the_clusterctl_line_can_be_pasted_back() {
    let sandbox = Sandbox::live();
    for request in [
        "resolve -i metal3 --core v1.10.10",
        "resolve -i aws,vsphere -b - -c kamaji --addon helm --runtime-extension nutanix",
    ] {
        let mut pasted = run_script(&sandbox, request);
        pasted[0] = "resolve".to_owned();
        pasted.extend(["--wait-providers", "-o", "json"].map(str::to_owned));
        assert_eq!(set(&sandbox.args(&pasted).json()), set(&sandbox.json(request)));
    }
}

#[test]
fn text_from_a_catalog_stays_text() {
    let nasty = "x\u{1b}[2J\u{202e}\r\nEOF\n$(touch run) `touch run` \": #";
    let release = json!([{"version": "v1.0.0", "contract": "v1beta1"}]);
    let rule = json!({"requires": "ipam", "level": "warning", "reason": nasty, "source": nasty});
    let entries = json!([{"id": "cluster-api", "releases": release}, {"id": "addon-a", "componentsUrl": nasty, "repository": nasty, "releases": release, "rules": [rule]}]);
    let sandbox = Sandbox::new();
    sandbox.write("c.json", json!({"schemaVersion": 1, "entries": entries}).to_string());
    for line in ["resolve --addon a", "resolve --addon a --strict", "show a", "show a:v1.0.0"] {
        let args = shlex::split(&format!("{line} --catalog c.json")).unwrap();
        let text = Ran::of(sandbox.command(&args).env("CLICOLOR_FORCE", "1"), b"").stdout;
        assert!(
            text.contains("x\\u{1b}[2J") && !text.contains("\u{1b}[2J") && !text.contains(['\r', '\u{202e}']),
            "{text}"
        );
    }
    assert_eq!(run_script(&sandbox, "resolve --addon a --catalog c.json")[0], "init");
    assert!(!sandbox.path().join("run").exists());
    let config: Value =
        serde_saphyr::from_str(&std::fs::read_to_string(sandbox.path().join("clusterctl-capisce.yaml")).unwrap())
            .unwrap();
    assert_eq!(config["providers"].as_array().unwrap().len(), 1);
}
