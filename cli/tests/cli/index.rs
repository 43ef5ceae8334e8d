//! The index is whole whatever happens, and a catalog travels as a file.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::faults::{indexed, registry};
use crate::run::{Ran, Sandbox};

const INDEX: &str = ".cache/capisce/index.json";
const NEWER: &[&str] = &["v1.0.0", "v1.1.0", "v1.2.0", "v1.3.0", "v1.4.0", "v1.5.0", "v1.6.0", "v1.7.0"];

#[test]
fn a_kill_or_a_second_update_leaves_the_old_index_or_the_new() {
    let (mock, sandbox) = indexed();
    let old = sandbox.read(INDEX);
    mock.answer(|request| registry(request, NEWER));
    let start = || sandbox.command(&["update"]).stdout(Stdio::null()).spawn().unwrap();
    for mut child in [start(), start(), start()] {
        assert!(child.wait().unwrap().success());
    }
    let new = sandbox.read(INDEX);
    assert_eq!(sandbox.versions("infrastructure-cloud"), NEWER);
    for delay in (0..80).step_by(4) {
        sandbox.write(INDEX, &old);
        let mut child = start();
        std::thread::sleep(Duration::from_millis(delay));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!([&old, &new].contains(&&sandbox.read(INDEX)), "after {delay} ms");
    }
    sandbox.run("update").expect(0, "8 releases");
}

#[test]
fn a_full_disk_leaves_the_old_index() {
    let (mock, sandbox) = indexed();
    let old = sandbox.read(INDEX);
    mock.answer(|request| registry(request, NEWER));
    let script = format!("trap '' XFSZ; ulimit -f 1; exec {} update", env!("CARGO_BIN_EXE_capisce"));
    Ran::of(Command::new("/bin/sh").args(["-c", &script]).env_clear().env("HOME", sandbox.path()), b"")
        .expect(2, "index.json: cannot be written");
    assert_eq!(sandbox.read(INDEX), old);
}

#[test]
fn a_damaged_index_says_how_to_rebuild_it_and_a_newer_one_is_left_alone() {
    let (_mock, sandbox) = indexed();
    let whole = sandbox.read(INDEX);
    for damaged in [String::new(), whole[..whole.len() / 2].to_owned(), whole.replace("v1beta2", "v1beta1")] {
        sandbox.write(INDEX, damaged);
        sandbox.run("resolve -i cloud").expect(2, "the index is damaged hint: run `capisce update`");
        sandbox.ok("update");
        assert_eq!(sandbox.read(INDEX), whole);
    }
    sandbox.write(INDEX, whole.replace("\"schemaVersion\":1", "\"schemaVersion\":2"));
    for command in ["resolve", "update"] {
        sandbox.run(command).expect(2, "was written for a newer Capisce");
    }
}

#[test]
fn an_exported_catalog_gives_the_same_answers_as_a_source_and_by_itself() {
    let (_mock, curator) = indexed();
    curator.write(
        ".config/capisce/rules/ours.yaml",
        "schemaVersion: 1\nprovider: infrastructure-proxmox\nretract: [constrains-cluster-api-v0.9]\n",
    );
    curator.ok("catalog export all.json");
    let (user, file) = (Sandbox::new(), curator.path().join("all.json").display().to_string());
    let request = "resolve -i cloud,proxmox";
    let expected = curator.ok(request);
    assert!(expected.contains("cluster-api:v1.14.0"), "{expected}");
    assert_eq!(user.ok(&format!("{request} --catalog {file}")), expected);
    user.ok(&format!("source add {file}"));
    user.ok("update");
    assert_eq!(user.ok(request), expected);
    assert_eq!(user.ok("catalog export -"), curator.read("all.json"));
}
