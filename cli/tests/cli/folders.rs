//! clusterctl's local repositories, and the `clusterctl.yaml` that names them.

use crate::run::{Ran, Sandbox, set};

#[test]
fn a_folder_is_indexed_and_clusterctl_is_told_where_a_release_is() {
    let user = Sandbox::new();
    user.release("local/infrastructure-aws/v2.12.0", "infrastructure", "v2.12.0", "v1beta2");
    user.release("local/infrastructure-aws/v2.11.1", "infrastructure", "v2.11.1", "v1beta1");
    user.write("local/infrastructure-aws/v2.13.0/notes.txt", "");
    user.write("local/backup/v1.0.0/metadata.yaml", "");
    user.ok("source add local");
    user.run("update").expect(0, "2 releases, 2 new");
    user.run("resolve -i aws -o clusterctl")
        .expect(0, "local/infrastructure-aws/v2.12.0/infrastructure-components.yaml");
    assert!(user.json("resolve -i aws:v2.11.1")["clusterctl"]["config"].is_null(), "that one is upstream too");

    user.release("local/infrastructure-aws/v2.12.0", "infrastructure", "v2.12.0", "v1beta1");
    user.run("pull --to site -i aws").expect(3, "does not have the size or digest that was listed");
    user.run("update").expect(0, "infrastructure-aws/v2.12.0 has moved");
    user.run("pull --to site -i aws").expect(3, "Pulled 1 of");
}

#[test]
fn a_clusterctl_yaml_gives_its_entries_and_none_of_its_secrets() {
    let user = Sandbox::new();
    user.release("local/ipam-pool/v0.1.0", "ipam", "v0.1.0", "v1beta2");
    let config = "\u{feff}AWS_SECRET: hunter2\nproviders:\n  - {name: Pool, type: IPAMProvider, url: 'file://${BASE}/${UNSET:-}${KIND:-ipam}-pool/latest/ipam-components.yaml'}\n  \
        - {name: aws, type: InfrastructureProvider, url: 'https://github.com/fork/aws/releases/latest/ours.yaml'}\n  \
        - {name: lab, type: AddonProvider, url: 'https://bot:hunter2@gitlab.example.com/api/v4/projects/x/packages/generic/lab/v1.0.0/a.yaml'}\n";
    user.write("clusterctl.yaml", config.replace('\n', "\r\n"));
    let ran = Ran::of(user.command(&["source", "add", "clusterctl.yaml"]).env("BASE", user.path().join("local")), b"");
    assert!(!ran.stderr.contains("hunter2") && !user.read(".config/capisce/config.json").contains("hunter2"));
    assert!(
        ran.expect(0, "clusterctl.yaml:5:5: lab: a source's URL must hold no credentials")
            .contains("Added https://github.com/fork/aws for infrastructure-aws.")
    );
    user.ok("source remove github:fork/aws");
    user.ok("update");
    assert_eq!(set(&user.json("resolve --ipam pool"))[3], "ipam-pool v0.1.0");
}

#[test]
fn a_pull_for_an_upgrade_has_what_is_installed_and_every_stop() {
    let user = Sandbox::new();
    let versions = ["v1.23.0", "v1.24.2", "v1.25.1", "v1.26.0"];
    for version in versions.iter().chain(&["v1.24.0"]) {
        user.release(&format!("local/infrastructure-azure/{version}"), "infrastructure", version, "v1beta1");
    }
    user.ok("source add local");
    user.ok("update");
    user.write(
        "providers.txt",
        "NAMESPACE  NAME                  AGE  TYPE                    PROVIDER     VERSION\n\
         capi       cluster-api           1d   CoreProvider            cluster-api  v1.14.0\n\
         capz       infrastructure-azure  1d   InfrastructureProvider  azure        v1.23.0\n",
    );
    user.run("pull --to site -f providers.txt").expect(3, "Pulled 4 of 6");
    let folders = std::fs::read_dir(user.path().join("site/infrastructure-azure")).unwrap();
    let mut pulled: Vec<_> = folders.map(|it| it.unwrap().file_name()).collect();
    pulled.sort();
    assert_eq!(pulled, versions);
}
