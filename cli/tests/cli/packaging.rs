//! Completions, man pages, and the clusterctl plugin.

use std::process::Command;

use crate::run::{Ran, Sandbox};

#[test]
fn every_shell_gets_the_flags_of_every_command() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = sandbox.ok(&format!("completions {shell}"));
        assert!(
            ["management-kubernetes-version", "plain-http", "listen"].iter().all(|it| script.contains(it)),
            "{shell}"
        );
    }
}

#[test]
#[ignore = "needs bash and man"]
fn bash_completes_and_man_renders() {
    let sandbox = Sandbox::new();
    sandbox.write("completions", sandbox.ok("completions bash"));
    let complete = "source completions; COMP_WORDS=(capisce resolve --cn); COMP_CWORD=2; _capisce capisce --cn resolve; echo $COMPREPLY";
    assert_eq!(sandbox.peer(&format!("bash -c '{complete}'")), "--cni\n");

    sandbox.ok("man --to man1");
    assert_eq!(sandbox.read("man1/capisce.1"), sandbox.ok("man"));
    assert!(sandbox.peer("man -l man1/capisce.1").contains("capisce-why-not(1)"));
    assert!(sandbox.peer("man -l man1/capisce-source-add.1").contains("--plain-http"));
}

#[test]
fn as_a_plugin_it_names_itself_as_clusterctl_does() {
    let sandbox = Sandbox::new();
    let link = sandbox.path().join("clusterctl-capisce");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_capisce"), &link).unwrap();
    for plugin in [env!("CARGO_BIN_EXE_clusterctl-capisce").as_ref(), link.as_path()] {
        let run = |line: &str| {
            Ran::of(Command::new(plugin).args(line.split(' ')).env_clear().env("HOME", sandbox.path()), b"")
        };
        run("resolve --core v1.10.6 -i vsphere:v1.14.0")
            .expect(1, "clusterctl capisce resolve --core v1.10.6 -i vsphere:v1.13.1");
        run("check --help").expect(0, "Usage: clusterctl capisce check");
    }
}
