//! Against a real registry, oras and cosign.

use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::peers::{PASSWORD, Registry};
use crate::run::{Ran, Sandbox, components, metadata, schema, set};

const AWS: &str = "--provider infrastructure-aws --plain-http";

#[test]
#[ignore = "needs a registry and oras"]
fn what_is_published_is_what_oras_pulls_and_changes_the_answer() {
    let (registry, author) = (Registry::plain(), Sandbox::new());
    let repository = format!("{}/capi/aws", registry.host);
    author.release("out", "infrastructure", "v2.12.0", "v1beta2");
    let rules = "schemaVersion: 1\nuses: [cluster.x-k8s.io/v1beta2]\nrules:\n  - conflicts: cluster-api\n    range: v1.13\n    reason: its webhook loops\n";
    author.write("out/compatibility.yaml", rules);
    author.write("out/cosign.key", "secret");
    let publish = format!("publish out oci://{repository}:v2.12.0 {AWS}");
    let first = author.json(&publish);
    assert!(
        schema("output").is_valid(&first) && schema("compatibility").is_valid(&serde_saphyr::from_str(rules).unwrap())
    );
    assert_eq!(
        author.peer(&format!("oras resolve --plain-http {repository}:v2.12.0")).trim(),
        first["published"]["digest"]
    );
    author.peer(&format!("oras pull --plain-http {repository}:v2.12.0 -o back"));
    author.peer("diff -r -x cosign.key out back");
    assert!(!author.path().join("back/cosign.key").exists());
    assert_eq!(
        author.json(&format!("publish back oci://{}/other:v2.12.0 {AWS}", registry.host))["published"]["digest"],
        first["published"]["digest"]
    );
    author.run(&publish).expect(0, "Already published");

    let user = Sandbox::new();
    user.ok(&format!("source add oci://{repository} --plain-http"));
    user.run("resolve -i aws").expect(0, "has not been read yet");
    let downloads = registry.blob_downloads();
    user.run("update").expect(0, "+ infrastructure-aws v2.12.0");
    assert_eq!(set(&user.json("resolve -i aws"))[3], "infrastructure-aws v2.12.0");
    assert_eq!(
        user.json("show aws:v2.12.0")["entry"]["releases"][0]["crds"][0]["lists"],
        json!(["v1beta1", "v1beta2"])
    );
    assert!(registry.blob_downloads() <= downloads + 2, "the CRDs are known without the components file");

    author.write("out/cluster-template.yaml", "kind: Cluster\n");
    author.run(&publish).expect(2, "use --force");
    author.run(&format!("{publish} --force")).expect(0, "It replaces sha256:");
    user.run("update").expect(0, "v2.12.0 has moved");
    drop(registry);
    user.run("update").expect(3, "the index keeps 1 release");
    user.run("resolve -i aws:v2.12 --core v1.13").expect(1, "its webhook loops");
    user.run("resolve -i aws:v2.11.1 --core v1.13").expect(0, "");
    user.ok(&format!("source remove oci://{repository}"));
    assert_eq!(user.json("resolve -i aws"), Sandbox::new().json("resolve -i aws"));
}

#[test]
#[ignore = "needs a registry and oras"]
fn what_oras_pushes_is_indexed_and_one_bad_release_blocks_no_other() {
    let (registry, sandbox) = (Registry::plain(), Sandbox::new());
    let repository = format!("{}/aws", registry.host);
    let push = |tag: &str, files: &str| sandbox.peer(&format!("oras push --plain-http {repository}:{tag} {files}"));
    sandbox.release(".", "infrastructure", "v2.11.2", "v1beta1");
    push("v2.11.2", "metadata.yaml");
    push("v2.11.1,latest,sha256-abc.sig", "metadata.yaml infrastructure-components.yaml");
    push("v2.11.3", "infrastructure-components.yaml");
    push("v2.13.0", "metadata.yaml");
    sandbox.write("image.json", "{}");
    push("v2.11.4", "--config image.json:application/vnd.oci.image.config.v1+json");
    sandbox.write("compatibility.yaml", "schemaVersion: 1\nprovider: cluster-api\nrules: [{withdrawn: true}]\n");
    push("v2.11.5", "metadata.yaml compatibility.yaml");
    sandbox.write("metadata.yaml", "releaseSeries: [\n");
    push("v2.11.6", "metadata.yaml");

    sandbox.ok(&format!("source add oci://{repository} {AWS}"));
    let report = sandbox.json("update");
    let messages: Vec<&str> =
        report["findings"].as_array().unwrap().iter().map(|it| it["message"].as_str().unwrap()).collect();
    let causes = [
        "v2.11.3 is skipped: it has no metadata.yaml",
        "v2.11.4 is skipped: it is a container image",
        "v2.11.5 is skipped: compatibility.yaml:2:11: is about cluster-api",
        "v2.11.6 is skipped: metadata.yaml:",
    ];
    assert!(
        messages.len() == causes.len()
            && messages.iter().zip(causes).all(|(message, cause)| message.starts_with(cause)),
        "{messages:?}"
    );
    assert_eq!(set(&sandbox.json("resolve -i aws"))[3], "infrastructure-aws v2.11.2");
    sandbox.run("resolve -i aws:v2.11.2 --core v1.10").expect(1, "uses the API cluster.x-k8s.io/v1beta2");
    sandbox.run("check -i aws:v2.13.0").expect(0, "its release series is missing");

    let mirrored = &sandbox.json("show aws:v2.11.1")["entry"]["releases"][0];
    assert_eq!(
        mirrored["crds"],
        json!([{"name": "things.example.com", "stores": "v1beta2", "lists": ["v1beta1", "v1beta2"]}])
    );
    assert_eq!(
        [&mirrored["origins"]["registers"]["layer"], &mirrored["origins"]["crds"]["layer"]],
        [&json!("built-in"), &json!(format!("oci://{repository}"))]
    );

    let downloads = registry.blob_downloads();
    sandbox.peer(&format!("oras manifest delete --force --plain-http {repository}:v2.11.1"));
    sandbox.run("update").expect(0, "v2.11.1 has vanished");
    assert!(downloads > 0 && registry.blob_downloads() == downloads, "a second update downloads no blob");
}

#[test]
#[ignore = "needs a registry and oras"]
fn every_file_name_that_the_operator_has_used_is_read() {
    let (registry, sandbox) = (Registry::plain(), Sandbox::new());
    let cases = [
        ("control-plane-x", "control-plane-x-v0.1.0-metadata.yaml", "control-plane-x-v0.1.0-components.yaml"),
        ("control-plane-y", "controlplane-y-v0.1.0-metadata.yaml", "controlplane-components.yaml"),
        ("runtime-extension-z", "metadata.yaml", "runtimeextension-components.yaml"),
        ("ipam-w", "out/metadata.yaml", "out/components.yaml"),
    ];
    for (id, metadata_name, components_name) in cases {
        sandbox.write(metadata_name, metadata("v0.1.0", "v1beta2"));
        sandbox.write(components_name, components("things.example.com", &["v1"], "example.com/x"));
        let layers = format!("{metadata_name}:application/vnd.test.file {components_name}:application/vnd.test.file");
        sandbox.peer(&format!(
            "oras push --plain-http --artifact-type application/vnd.acme.config {}/{id}:v0.1.0 {layers}",
            registry.host
        ));
        let provider = if metadata_name.contains("v0.1.0") { String::new() } else { format!("--provider {id}") };
        sandbox.ok(&format!("source add oci://{}/{id} --plain-http {provider}", registry.host));
    }
    sandbox.ok("update");
    for (id, ..) in cases {
        let release = &sandbox.json(&format!("show {id}"))["entry"]["releases"][0];
        assert_eq!((&release["contract"], &release["crds"][0]["stores"]), (&json!("v1beta2"), &json!("v1")), "{id}");
    }
    sandbox.release("cp", "control-plane", "v0.2.0", "v1beta2");
    let published = sandbox.json(&format!(
        "publish cp oci://{}/control-plane-x:v0.2.0 --provider control-plane-other --plain-http",
        registry.host
    ));
    assert_eq!(published["published"]["files"], json!(["components.yaml", "metadata.yaml"]));
    sandbox.run("update").expect(0, "it is a release of control-plane-other, which this source does not speak for");
}

#[test]
#[ignore = "needs a registry and oras"]
fn tls_and_a_password_from_each_place_that_holds_one() {
    let (registry, sandbox) = (Registry::secured(), Sandbox::new());
    let (host, ca) = (&registry.host, format!("--ca-file {}/ca.crt", registry.folder.path().display()));
    let with = |line: &str, variables: &[(&str, &str)]| {
        let ran = Ran::of(sandbox.command(&shlex::split(line).unwrap()).envs(variables.iter().copied()), b"");
        assert!(!ran.stdout.contains(PASSWORD) && !ran.stderr.contains(PASSWORD));
        ran
    };
    let login = [("OCI_USERNAME", "alice"), ("OCI_PASSWORD", PASSWORD)];
    sandbox.release("out", "infrastructure", "v2.12.0", "v1beta2");
    let publish = format!("publish out oci://{host}/aws:v2.12.0 --provider infrastructure-aws");
    with(&publish, &login).expect(3, "--ca-file");
    with(&format!("{publish} {ca}"), &[]).expect(3, "sign in with");
    with(&format!("{publish} {ca}"), &[login[0], ("OCI_PASSWORD", "wrong")]).expect(3, "were refused");
    with(&format!("{publish} {ca}"), &login).expect(0, "Published");
    with(&format!("source add oci://alice:{PASSWORD}@{host}/aws"), &[]).expect(2, "no digest or credentials");

    sandbox.ok(&format!("source add oci://{host}/aws {ca}"));
    with("update", &login).expect(3, "sign in with");
    with("update", &[login[0], login[1], ("OCI_HOST", "elsewhere.example")]).expect(3, "sign in with");
    with("update", &[login[0], login[1], ("OCI_HOST", host)]).expect(0, "1 new");
    sandbox.peer(&format!("oras login {ca} -u alice -p {PASSWORD} {host}"));
    with("update", &[]).expect(0, "1 release");

    sandbox.write(".docker/config.json", json!({"credHelpers": {host: "test"}}).to_string());
    sandbox.write(
        "bin/docker-credential-test",
        format!("#!/bin/sh\nread -r _\necho '{}'\n", json!({"Username": "alice", "Secret": PASSWORD})),
    );
    std::fs::set_permissions(sandbox.path().join("bin/docker-credential-test"), PermissionsExt::from_mode(0o755))
        .unwrap();
    with("update", &[]).expect(3, "sign in with");
    with("update", &[("PATH", sandbox.path().join("bin").to_str().unwrap())]).expect(0, "1 release");
    assert!(
        ![".config/capisce/config.json", ".cache/capisce/index.json"]
            .iter()
            .any(|file| sandbox.read(file).contains(PASSWORD))
    );
}

#[test]
#[ignore = "needs a registry, oras and cosign"]
fn with_a_key_only_what_that_key_signed_is_indexed() {
    let (registry, sandbox) = (Registry::plain(), Sandbox::new());
    let repository = format!("{}/cloud", registry.host);
    let flags = "--provider infrastructure-cloud --plain-http";
    let digests = ["v1.0.0", "v1.1.0", "v1.2.0", "v1.3.0", "v1.4.0", "v1.5.0"].map(|version| {
        sandbox.release(version, "infrastructure", version, "v1beta2");
        sandbox.json(&format!("publish {version} oci://{repository}:{version} {flags}"))["published"]["digest"]
            .as_str()
            .unwrap()
            .to_owned()
    });
    for name in ["ours", "theirs"] {
        sandbox.peer(&format!("cosign generate-key-pair --output-key-prefix {name}"));
    }
    let offline = "--use-signing-config=false --tlog-upload=false --allow-http-registry -y";
    let sign = |key: &str, digest: &str, format: &str| {
        sandbox.peer(&format!("cosign sign --key {key}.key {offline} {format} {repository}@{digest}"))
    };
    sign("ours", &digests[0], "");
    sign("ours", &digests[1], "--new-bundle-format=false");
    sign("theirs", &digests[2], "");
    sign("theirs", &digests[2], "--new-bundle-format=false");
    // Real signatures, filed under an artifact that they are not about.
    let tag = |position: usize| digests[position].replace(':', "-");
    sandbox.peer(&format!("oras tag --plain-http {repository}:{} {}", tag(0), tag(3)));
    sandbox.peer(&format!("oras tag --plain-http {repository}:{}.sig {}.sig", tag(1), tag(3)));
    sandbox.write("predicate.json", "{}");
    sandbox.peer(&format!("cosign attest --key ours.key --predicate predicate.json --type https://example.com/scan {offline} {repository}@{}", digests[5]));

    sandbox.ok(&format!("source add oci://{repository} {flags}"));
    sandbox.ok("update");
    sandbox.run(&format!("source add oci://{repository} {flags} --key ours.key")).expect(2, "is a private key");
    sandbox.ok(&format!("source add oci://{repository} {flags} --key ours.pub"));
    assert_eq!(sandbox.versions("infrastructure-cloud"), [""; 0], "what was read without the key no longer counts");
    sandbox.run("update").expect(0, "v1.4.0 is skipped: it has no signature by the source's key");
    assert_eq!(sandbox.versions("infrastructure-cloud"), ["v1.0.0", "v1.1.0"]);
    sign("ours", &digests[4], "");
    sandbox.run("update").expect(0, "+ infrastructure-cloud v1.4.0");
}

#[test]
#[ignore = "needs a registry"]
fn a_pushed_catalog_is_a_source_for_others() {
    let (registry, curator, user) = (Registry::plain(), Sandbox::new(), Sandbox::new());
    let reference = format!("oci://{}/catalog", registry.host);
    user.ok(&format!("source add {reference} --plain-http"));
    for (withdrawn, expected) in [("v2.11.1", "v2.11.0"), ("v2.11", "v2.10.3")] {
        let rules = format!(
            "schemaVersion: 1\nprovider: infrastructure-aws\nrules: [{{id: ours, withdrawn: true, versions: {withdrawn}}}]\n"
        );
        curator.write(".config/capisce/rules/ours.yaml", rules);
        curator.ok(&format!("catalog push {reference} --plain-http"));
        user.ok("update");
        assert_eq!(set(&user.json("resolve -i aws"))[3], format!("infrastructure-aws {expected}"));
    }
    let downloads = registry.blob_downloads();
    user.run("update").expect(0, "none new");
    assert_eq!(registry.blob_downloads(), downloads);
}

#[test]
#[ignore = "needs a registry and oras"]
fn pull_makes_a_folder_that_can_be_moved() {
    let (registry, sandbox) = (Registry::plain(), Sandbox::new());
    let add = |id: &str| sandbox.ok(&format!("source add oci://{}/{id} --provider {id} --plain-http", registry.host));
    let publish = |id: &str, version: &str| {
        sandbox.ok(&format!("publish {id} oci://{}/{id}:{version} --provider {id} --plain-http", registry.host))
    };
    sandbox.release("cluster-api", "core", "v1.14.0", "v1beta2");
    sandbox.write(
        "cert-manager/cert-manager.yaml",
        components("issuers.cert-manager.io", &["v1"], "quay.io/jetstack/controller:v1.21.1"),
    );
    sandbox.release(".", "infrastructure", "v2.11.1", "v1beta1");
    let aws = format!("--plain-http {}/infrastructure-aws:v2.11.1", registry.host);
    sandbox.peer(&format!("oras push {aws} metadata.yaml infrastructure-components.yaml"));
    let manifest = sandbox.peer(&format!("oras manifest fetch {aws}"));
    sandbox.write("manifest.json", manifest.replace("\"metadata.yaml", "\"../../../escaped/metadata.yaml"));
    sandbox.peer(&format!("oras manifest push {aws} manifest.json"));
    publish("cluster-api", "v1.14.0");
    publish("cert-manager", "v1.21.1");
    for id in ["cluster-api", "cert-manager", "infrastructure-aws"] {
        add(id);
    }
    sandbox.ok("update");
    // The index pins the digest, so a tag that moves afterwards changes nothing.
    sandbox.write("other/metadata.yaml", "moved: true\n");
    sandbox.peer(&format!("oras push --plain-http {}/cluster-api:v1.14.0 other/metadata.yaml", registry.host));

    sandbox.run("pull --to site/a -i aws").expect(3, "error: bootstrap-kubeadm v1.14.0");
    assert_eq!(sandbox.json("pull --to site/a -i aws -b - -c -")["status"], "ok");
    sandbox.peer("mv site/a moved");
    assert_eq!(sandbox.peer("find site -type f"), "");
    let config: Value = serde_saphyr::from_str(&sandbox.read("moved/clusterctl.yaml")).unwrap();
    let at = |entry: &Value| sandbox.read(&entry["url"].as_str().unwrap().replace("${CAPISCE_DIR}", "moved"));
    assert_eq!(at(&config["providers"][0]), sandbox.read("cluster-api/core-components.yaml"));
    assert_eq!(at(&config["cert-manager"]), sandbox.read("cert-manager/cert-manager.yaml"));
    assert_eq!(
        config["providers"][1],
        json!({"name": "aws", "type": "InfrastructureProvider", "url": "${CAPISCE_DIR}/infrastructure-aws/v2.11.1/infrastructure-components.yaml"})
    );
    assert_eq!(sandbox.read("moved/infrastructure-aws/v2.11.1/metadata.yaml"), sandbox.read("metadata.yaml"));
    assert_eq!(
        sandbox.read("moved/images.txt"),
        "example.com/core:v1.14.0\nexample.com/infrastructure:v2.11.1\nquay.io/jetstack/controller:v1.21.1\n"
    );
    sandbox.write("mine/clusterctl.yaml", "GITHUB_TOKEN: mine\n");
    sandbox.run("pull --to mine -i aws").expect(2, "would be overwritten");
}

#[test]
#[ignore = "needs a registry"]
fn an_addon_is_published_like_a_provider() {
    let (registry, sandbox) = (Registry::plain(), Sandbox::new());
    for (version, rule) in [("v1.0.0", "runsOn: management"), ("v1.1.0", "needs: [daemonsets]")] {
        sandbox.write("out/compatibility.yaml", format!("schemaVersion: 1\nrules: [provides: [metrics], {rule}]"));
        sandbox.ok(&format!("publish out oci://{}/scraper:{version} --provider scraper --plain-http", registry.host));
    }
    sandbox.ok(&format!("source add oci://{}/scraper --plain-http", registry.host));
    sandbox.ok("update");
    for (flags, version, cluster) in [("", "v1.1.0", "workload"), ("--without daemonsets", "v1.0.0", "management")] {
        let addon = &sandbox.json(&format!("resolve --capability metrics {flags}"))["addons"][0];
        assert_eq!([&addon["name"], &addon["version"], &addon["runsOn"]], ["scraper", version, cluster]);
    }
}

#[test]
#[ignore = "needs a registry and cosign"]
fn with_an_identity_only_what_its_certificate_signed_is_indexed() {
    let (registry, sandbox) = (Registry::plain(), Sandbox::new());
    let (repository, flags) = (format!("{}/cloud", registry.host), "--provider infrastructure-cloud --plain-http");
    let new = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
    sandbox.peer(&format!("{new} -subj /CN=authority -keyout ca.key -out ca.crt -addext keyUsage=keyCertSign"));
    for (version, who) in [("v1.0.0", Some("ours")), ("v1.1.0", Some("theirs")), ("v1.2.0", None)] {
        sandbox.release(version, "infrastructure", version, "v1beta2");
        let digest =
            sandbox.json(&format!("publish {version} oci://{repository}:{version} {flags}"))["published"]["digest"]
                .clone();
        let Some(who) = who else { continue };
        // A certificate as Fulcio makes it, with the issuer in an extension of its own.
        sandbox.peer(&format!(
            "{new} -subj /CN={who} -CA ca.crt -CAkey ca.key -keyout {who}.pem -out {who}.crt -addext basicConstraints=CA:FALSE \
             -addext keyUsage=digitalSignature -addext extendedKeyUsage=codeSigning \
             -addext subjectAltName=URI:https://ci.example/{who}/{version} -addext 1.3.6.1.4.1.57264.1.1=DER:{}",
            hex::encode("https://issuer.example")
        ));
        sandbox.peer(&format!("cosign import-key-pair -y --key {who}.pem --output-key-prefix {who}"));
        sandbox.peer(&format!(
            "cosign sign --key {who}.key --certificate {who}.crt --certificate-chain ca.crt --new-bundle-format=false \
             --use-signing-config=false --tlog-upload=false --allow-http-registry -y {repository}@{}",
            digest.as_str().unwrap()
        ));
    }
    sandbox.ok(&format!("source add oci://{repository} {flags} --certificate-identity ^https://ci.example/ours/ --certificate-oidc-issuer https://issuer.example"));
    let private = [
        ("COSIGN_CA_ROOTS", "ca.crt"),
        ("COSIGN_INSECURE_IGNORE_TLOG", "true"),
        ("COSIGN_INSECURE_IGNORE_SCT", "true"),
        ("COSIGN_NEW_BUNDLE_FORMAT", "false"),
    ];
    Ran::of(sandbox.command(&["update"]).envs(private), b"")
        .expect(0, "v1.1.0 is skipped: it has no signature by the source's identity");
    assert_eq!(sandbox.versions("infrastructure-cloud"), ["v1.0.0"]);
}
