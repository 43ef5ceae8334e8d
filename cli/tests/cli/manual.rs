//! Runs the `sh` blocks of the manual against real peers. `scenarios.rs` replays its `console` blocks.

use std::process::Command;

use crate::cluster::{provider, shared};
use crate::peers::{Cluster, PASSWORD, Registry, free_port};
use crate::run::{Ran, repository};

/// The blocks of a page. `.ci/run` runs their `cargo test` and `cargo install` lines itself.
fn script(page: &str) -> String {
    let blocks = page.split("```sh\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let lines = blocks
        .flat_map(str::lines)
        .filter(|line| !["cargo test", "cargo install"].iter().any(|it| line.starts_with(it)));
    lines.map(|line| line.replace("cargo run --", "capisce") + "\n").collect()
}

#[test]
#[ignore = "needs ../shared, a registry, oras, curl, etcd, kube-apiserver and kubectl"]
fn every_shell_command_in_the_manual_succeeds() {
    let (registry, cluster) = (Registry::secured(), Cluster::start());
    let (sandbox, host, ca) = (&cluster.folder, &registry.host, registry.folder.path().join("ca.crt"));
    cluster.add_crds(&shared("upstream/crds/clusterctl-providers.yaml"));
    sandbox.write("core.yaml", provider("cluster-api", "CoreProvider", "cluster-api", "v1.10.10"));
    cluster.kubectl("apply -f core.yaml");
    sandbox.peer(&format!("oras login --ca-file {} -u alice -p {PASSWORD} {host}", ca.display()));
    sandbox.peer(&format!("cp -r {}/examples .", repository().display()));
    sandbox.release("out", "infrastructure", "v1.2.0", "v1beta2");
    sandbox.release("aws", "infrastructure", "v2.11.1", "v1beta1");
    sandbox.ok(&format!(
        "publish aws oci://{host}/capi/aws:v2.11.1 --provider infrastructure-aws --ca-file {}",
        ca.display()
    ));

    let programs = std::path::Path::new(env!("CARGO_BIN_EXE_capisce")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let mut pages: Vec<_> =
        std::fs::read_dir(repository().join("docs")).unwrap().map(|it| it.unwrap().path()).collect();
    pages.retain(|page| page.extension().is_some_and(|it| it == "md"));
    pages.push(repository().join("README.md"));
    pages.sort();
    let mut commands = 0;
    for page in pages {
        let script = script(&std::fs::read_to_string(&page).unwrap()).replace("registry.example", host);
        commands += script.lines().count();
        let script =
            format!("trap 'jobs -p | xargs -r kill' EXIT\n{}", script.replace("8080", &free_port().to_string()));
        let mut bash = Command::new("bash");
        bash.args(["-e", "-x", "-o", "pipefail", "-c", &script]).current_dir(sandbox.path()).env_clear();
        bash.env("PATH", &path).env("HOME", sandbox.path()).env("KUBECONFIG", "kubeconfig").env("SSL_CERT_FILE", &ca);
        let ran = Ran::of(&mut bash, b"");
        assert_eq!(ran.exit, 0, "in {}:\n{}", page.display(), ran.stderr);
    }
    assert!(commands > 15, "only {commands} commands were found");
}
