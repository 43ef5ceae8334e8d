//! What the rules say that Kubernetes refuses, against what real API servers do refuse.

use std::process::Command;

use base64::Engine;
use serde_json::{Value, json};

use crate::cases::coded;
use crate::peers::Cluster;
use crate::run::{Ran, Sandbox, metadata};

fn crd(name: &str, rule: &str, ca_bundle: Option<&str>) -> String {
    let text = json!({"type": "string", "maxLength": 64, "x-kubernetes-validations": [{"rule": rule}]});
    let schema = json!({"openAPIV3Schema": {"type": "object", "properties": {"spec": text}}});
    let mut spec = json!({
        "group": "example.com", "scope": "Namespaced", "names": {"plural": format!("{name}s"), "kind": name},
        "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}],
    });
    if let Some(ca_bundle) = ca_bundle {
        let client = json!({"caBundle": ca_bundle, "service": {"namespace": "default", "name": "none"}});
        spec["conversion"] =
            json!({"strategy": "Webhook", "webhook": {"conversionReviewVersions": ["v1"], "clientConfig": client}});
    }
    let metadata = json!({"name": format!("{name}s.example.com")});
    let crd = json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": metadata, "spec": spec});
    serde_saphyr::to_string(&crd).unwrap()
}

/// The report on a provider of these files, where both kinds of cluster run `kubernetes`.
fn judged(components: &str, flag: &str, kubernetes: &str) -> Value {
    let (sandbox, folder) = (Sandbox::live(), "local/infrastructure-own/v1.0.0");
    let (name, value) = flag.split_once('=').unwrap();
    sandbox.write(&format!("{folder}/metadata.yaml"), metadata("v1.0.0", "v1beta1"));
    sandbox.write(&format!("{folder}/infrastructure-components.yaml"), components);
    sandbox.write(
        &format!("{folder}/cluster-template.yaml"),
        format!("kind: KubeadmControlPlane\nspec:\n  apiServer:\n    extraArgs: {{{name}: '{value}'}}\n"),
    );
    sandbox.ok("source add local");
    sandbox.ok("update");
    let versions = format!("--kubernetes-version {kubernetes} --management-kubernetes-version {kubernetes}");
    sandbox.json(&format!("check --core v1.10.10 -i own:v1.0.0 {versions}"))
}

#[test]
#[ignore = "needs etcd, kubectl and kube-apiserver 1.30, 1.32 and 1.34"]
fn crds_and_flags_are_refused_exactly_where_the_rules_say() {
    let mut refused = Vec::new();
    for minor in ["1.30", "1.32", "1.34"] {
        let program = format!("kube-apiserver-{minor}");
        let cluster = Cluster::of(&program);
        let succeeds = |program: &str, arguments: &[&str]| {
            let mut command = Command::new(program);
            command.args(arguments).current_dir(cluster.folder.path()).env("HOME", cluster.folder.path());
            Ran::of(&mut command, b"").exit == 0
        };
        let applies = |crd: &str| {
            cluster.folder.write("crd.yaml", crd);
            succeeds("kubectl", &["--kubeconfig", "kubeconfig", "apply", "-f", "crd.yaml"])
        };
        let mut compare = |code, what: &str, is_taken: bool, report: Value| {
            assert_eq!(coded(&report, code).is_empty(), is_taken, "{what} on {minor}: {report:#}");
            refused.extend((!is_taken).then(|| format!("{what} on {minor}")));
        };

        for (name, rule) in [("size", "size(self) > 0"), ("cidr", "isCIDR(self)"), ("semver", "isSemver(self)")] {
            let crd = crd(name, rule, None);
            compare("crd-feature", name, applies(&crd), judged(&crd, "profiling=false", minor));
        }

        // cert-manager injects a certificate, and the next upgrade applies the release's own CRD over that.
        let certificate = base64::engine::general_purpose::STANDARD.encode(cluster.folder.read("certs/apiserver.crt"));
        for (name, shipped) in [("placeholder", Some("Cg==")), ("plain", None)] {
            assert!(applies(&crd(name, "true", Some(&certificate))));
            cluster.kubectl("wait --for condition=established crd --all");
            let crd = crd(name, "true", shipped);
            compare("crd-ca-bundle", name, applies(&crd), judged(&crd, "profiling=false", minor));
        }

        for flag in ["profiling=false", "cloud-provider=external"] {
            let is_taken = succeeds(&program, &[&format!("--{flag}"), "--version"]);
            compare("template-flag", flag, is_taken, judged(&crd("thing", "true", None), flag, minor));
        }
    }
    let expected = "cidr on 1.30, semver on 1.30, semver on 1.32, placeholder on 1.32, placeholder on 1.34, \
                    cloud-provider=external on 1.34";
    assert_eq!(refused.join(", "), expected);
}
