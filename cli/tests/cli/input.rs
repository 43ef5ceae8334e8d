//! Flags and request files, as people really write them.

use crate::run::{Ran, Sandbox, schema, set, strings};

const FLAGS: &str = "resolve --core 1.10 -i aws:2.9,azure -c rke2 --ipam - --kubernetes-version 1.30 --management-kubernetes-version 1.30 --strict";

#[test]
fn a_file_gives_the_same_bytes_as_flags_however_it_is_saved() {
    let clean = "core: 1.10\ninfrastructure:\n  - aws:2.9\n  - azure\ncontrolPlane: rke2\nipam: '-'\nkubernetesVersion: 1.30\nmanagementKubernetesVersion: 1.30\nstrict: true\n";
    let sandbox = Sandbox::new();
    let expected = sandbox.run(&format!("{FLAGS} -o json"));
    assert_eq!(set(&expected.json())[0], "cluster-api v1.10.10");
    schema("request").validate(&serde_saphyr::from_str(clean).unwrap()).unwrap();
    for variant in [
        clean.to_owned(),
        clean.replace('\n', "\r\n"),
        format!("\u{feff}# für später ✓\n---\nschemaVersion: 1\n{clean}...\n---\n# nothing more\n"),
        clean.replace("aws:2.9", "AWS: 2.9 # a map").replace("rke2", "control-plane-rke2"),
        clean.replace("  - aws:2.9\n  - azure", "  aws: 2.9\n  azure:").replace("controlPlane", "control-plane"),
        clean.replace("\n  - aws:2.9\n  - azure", " aws:>=2.9,<2.10, azure"),
        clean.replace(
            "kubernetesVersion: 1.30\nmanagementKubernetesVersion: 1.30",
            "kubernetesVersion: [&v 1.30, *v]\nmanagementKubernetesVersion: *v",
        ),
    ] {
        let from_stdin = Ran::of(&mut sandbox.command(&["resolve", "-f", "-", "-o", "json"]), variant.as_bytes());
        // A range is quoted back as it was written.
        assert_eq!(from_stdin.stdout.replace(">=2.9,<2.10", "2.9"), expected.stdout, "{variant}");
    }
}

#[test]
fn the_order_and_spelling_of_flags_change_nothing() {
    let sandbox = Sandbox::new();
    let one = sandbox.run("resolve -i aws -i proxmox --kubernetes-version 1.31 --kubernetes-version 1.33 --addon helm");
    let other = sandbox.run("resolve --addon=HELM --kubernetes-version 1.33,1.31 --infrastructure proxmox,aws -i aws");
    assert_eq!((one.exit, one.stdout), (0, other.stdout));
}

#[test]
fn flags_go_on_top_of_a_file() {
    let sandbox = Sandbox::new();
    sandbox.write("capisce.yaml", "core: v1.10.10\ninfrastructure: [aws:v2.8.1]\noutput: json\n");
    let report = sandbox.run("resolve -f capisce.yaml --core v1.9.11 -i aws -b - -c - --addon helm:v0.3.2").json();
    assert_eq!(set(&report), ["cluster-api v1.9.11", "infrastructure-aws v2.8.1", "addon-helm v0.3.2"]);
}

#[test]
fn a_fix_spells_out_what_came_from_a_file() {
    let sandbox = Sandbox::live();
    let catalog = crate::run::repository().join("catalog/data");
    std::os::unix::fs::symlink(catalog, sandbox.path().join("my catalog")).unwrap();
    sandbox.write("site/capisce.yaml", "core: v1.10.6\ninfrastructure: vsphere:v1.14.0\nipam: '-'\nkubernetesVersion: v1.31.4+rke2r1\nstrict: true\npre: true\nasOf: 2026-01-01\ncatalog: ../my catalog\n");
    let report = sandbox.json("resolve -f site/capisce.yaml");
    let args = strings(&report["fixes"][0]["args"]);
    assert_eq!(
        args.join("|"),
        "resolve|--core|v1.10.6|-i|vsphere:v1.13.1|--ipam|-|--kubernetes-version|v1.31.4+rke2r1|--strict|--pre|--catalog|site/../my catalog|--as-of|2026-01-01"
    );
    assert_eq!(sandbox.args(&args).exit, 0);
    assert_eq!(report["catalog"], sandbox.json("list")["catalog"], "the folder is what is compiled in");
}

#[test]
fn a_file_past_a_limit_or_not_text_is_refused_by_name() {
    let bomb: String = (0..12)
        .map(|level| format!("  - &l{} [{}]\n", level + 1, format!("*l{level},").repeat(9)))
        .collect::<Vec<_>>()
        .concat();
    let utf16: Vec<u8> = "\u{feff}core: v1.10\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (content, cause) in [
        ("#".repeat((16 << 20) + 1).into_bytes(), "request.yaml: is larger than the limit of 16 MiB"),
        (format!("addon: {}", "[".repeat(200) + &"]".repeat(200)).into_bytes(), "nests deeper than 128 levels"),
        (format!("addon:\n  - &l0 helm\n{bomb}").into_bytes(), "expands too far through aliases"),
        (format!("a: [{}]", "1,".repeat(8_000_000)).into_bytes(), "has more than the limit of 500000 keys and values"),
        (utf16, "request.yaml:1:1: is not UTF-8 text"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("request.yaml", content);
        let ran = sandbox.run("resolve -f request.yaml");
        assert!(ran.exit == 2 && ran.stderr.contains(cause), "{cause}: {ran:?}");
    }
}

#[test]
fn the_built_in_rules_fit_the_schema_of_compatibility_yaml() {
    let schema = schema("compatibility");
    for path in crate::scenarios::files(&crate::run::repository().join("catalog/data/rules"), "yaml") {
        let rules = serde_saphyr::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap();
        schema.validate(&rules).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    }
    assert!(
        !schema
            .is_valid(&serde_json::json!({"schemaVersion": 1, "rules": [{"requires": "ipam", "conflicts": "ipam"}]}))
    );
}

#[test]
fn a_file_of_any_kind_gives_the_answer_of_its_clean_form() {
    let sandbox = Sandbox::new();
    let table =
        "NAMESPACE NAME AGE TYPE PROVIDER VERSION\ncapi-system cluster-api 1d CoreProvider cluster-api v1.10.6\n";
    let row = table.lines().nth(1).unwrap();
    let resource = r#"{"kind": "CoreProvider", "metadata": {"name": "cluster-api", "labels": {"a": "no InfrastructureProvider here"}}, "spec": {"version": "v1.10.6"}}"#;
    for (command, flags, files) in [
        (
            "resolve",
            "-i aws:v2.9.3 --deny core:v1.10.10 --strict",
            vec![
                "infrastructure: {aws: {version: v2.9.3}}\ndeny: core:v1.10.10\nstrict: true".to_owned(),
                "infrastructure: aws:v2.9.3\nipam: \"\"\ndeny: core:v1.10.10\nstrict: True".to_owned(),
            ],
        ),
        ("resolve", "-i proxmox", vec!["core:\n  cluster-api: {}\ninfrastructure:\n  proxmox: {}".to_owned()]),
        (
            "check",
            "--core v1.10.6",
            vec![
                format!("Warning: clusterctl.cluster.x-k8s.io/v1alpha3 Provider is deprecated: see the book\n{table}"),
                format!("W0822 10:00:00.000000 1 warnings.go:70] deprecated\n{row}"),
                format!("Our management cluster, at v1.33.0\n\n{table}"),
                format!("Providers:\n  {row}"),
                resource.to_owned(),
                resource.replace(": ", ":"),
                format!("Warning: deprecated\n{resource}"),
            ],
        ),
    ] {
        let expected = sandbox.json(&format!("{command} {flags}"));
        for file in files {
            sandbox.write("file", &file);
            let report = sandbox.json(&format!("{command} -f file"));
            assert_eq!((set(&report), &report["findings"]), (set(&expected), &expected["findings"]), "{file}");
        }
    }
}

#[test]
fn the_format_of_the_output_changes_no_lock_file() {
    let sandbox = Sandbox::new();
    let (request, export) = ("resolve -i aws --cni calico --lock lock", "-o helm-chart-proxy");
    // A lock that names the Helm provider is what an export wrote in the first release.
    for first in ["", export, "--addon helm"] {
        drop(std::fs::remove_file(sandbox.path().join("lock")));
        sandbox.ok(&format!("{request} {first}"));
        let written = sandbox.read("lock");
        sandbox.run(&format!("{request} --locked {export}")).expect(0, "kind: HelmChartProxy");
        sandbox.ok(&format!("resolve --lock lock {export}"));
        assert_eq!(sandbox.read("lock"), written);
        assert_eq!(written.contains("addon-helm"), first == "--addon helm");
    }
}
