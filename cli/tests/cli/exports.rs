//! What the exports and the plans tell the operator to fetch.

use serde_json::{Value, json};

use crate::peers::Registry;
use crate::run::{Sandbox, strings};

/// The commands of a plan for a cluster whose aws is the resource `aws`.
fn commands(user: &Sandbox, aws: &Value) -> Vec<String> {
    let core = json!({"apiVersion": "operator.cluster.x-k8s.io/v1alpha2", "kind": "CoreProvider", "metadata": {"name": "cluster-api", "namespace": "capi"}, "spec": {"version": "v1.14.0"}});
    user.write("cluster.yaml", format!("{core}\n---\n{aws}"));
    let plan = user.json("upgrade -f cluster.yaml");
    plan["steps"]
        .as_array()
        .unwrap_or_else(|| panic!("{plan}"))
        .iter()
        .flat_map(|it| strings(&it["commands"]))
        .map(str::to_owned)
        .collect()
}

fn patch(user: &Sandbox, from: &str, fetch_config: &Value) -> Value {
    let aws = json!({"apiVersion": "operator.cluster.x-k8s.io/v1alpha2", "kind": "InfrastructureProvider", "metadata": {"name": "aws", "namespace": "capa"}, "spec": {"version": from, "fetchConfig": fetch_config}});
    serde_json::from_str::<Value>(shlex::split(&commands(user, &aws)[0]).unwrap().last().unwrap()).unwrap()["spec"]
        .clone()
}

#[test]
fn a_tag_in_the_fetch_config_moves_with_the_version_and_nothing_else_does() {
    for (own, expected) in [
        (json!({"oci": "r.example:5000/aws:v2.11.0"}), json!({"oci": "r.example:5000/aws:v2.11.1"})),
        (json!({"oci": "http://r.example/aws:2.11.0"}), json!({"oci": "http://r.example/aws:2.11.1"})),
        (json!({"oci": "r.example:5000/aws"}), Value::Null),
        (json!({"selector": {"matchLabels": {"a": "b"}}}), Value::Null),
    ] {
        let mut spec = json!({"version": "v2.11.1"});
        if !expected.is_null() {
            spec["fetchConfig"] = expected;
        }
        assert_eq!(patch(&Sandbox::new(), "v2.11.0", &own), spec, "{own}");
    }
}

#[test]
fn a_provider_of_turtles_is_patched_as_its_own_kind() {
    let aws = json!({"apiVersion": "turtles-capi.cattle.io/v1alpha1", "kind": "CAPIProvider", "metadata": {"name": "capa", "namespace": "capa-system"}, "spec": {"name": "aws", "type": "infrastructure", "version": "v2.11.0"}});
    let all = commands(&Sandbox::new(), &aws);
    assert!(
        all[0].starts_with("kubectl patch capiprovider capa -n capa-system ")
            && all[1].starts_with("kubectl wait capiprovider capa "),
        "{all:?}"
    );
}

#[test]
#[ignore = "needs a registry and oras"]
fn an_artifact_is_named_only_where_the_tool_can_install_from_it() {
    let (registry, user) = (Registry::plain(), Sandbox::new());
    let repository = format!("{}/aws", registry.host);
    let push = |version: &str, files: &str| {
        user.release(".", "infrastructure", version, "v1beta1");
        user.release("out", "infrastructure", version, "v1beta1");
        user.peer(&format!("oras push --plain-http {repository}:{version} {files}"));
    };
    let both = "metadata.yaml infrastructure-components.yaml";
    for (version, files) in [
        ("v2.11.1", both),
        ("v2.11.0", "metadata.yaml"),
        ("v2.10.9", both),
        ("v2.10.8", "metadata.yaml"),
        ("v2.10.7", "out/metadata.yaml out/infrastructure-components.yaml"),
        ("v2.10.6", both),
    ] {
        push(version, files);
    }
    let listed = user.peer(&format!("oras manifest fetch --plain-http --descriptor {repository}:v2.10.6"));
    user.write(
        "index.json",
        format!(
            r#"{{"schemaVersion": 2, "mediaType": "application/vnd.oci.image.index.v1+json", "manifests": [{listed}]}}"#
        ),
    );
    user.peer(&format!("oras manifest push --plain-http {repository}:v2.10.6 index.json"));
    user.ok(&format!("source add oci://{repository} --provider infrastructure-aws --plain-http"));
    user.run("update").expect(0, "6 releases");
    let export = |version: &str| user.run(&format!("resolve -i aws:{version} -o operator"));
    for version in ["v2.11.1", "v2.10.9", "v2.10.6"] {
        export(version).expect(0, &format!("oci: http://{repository}:{version}"));
    }
    assert!(!export("v2.11.0").expect(0, "").contains("fetchConfig"), "it is on GitHub too");
    export("v2.10.8").expect(2, "it has no components");
    export("v2.10.7").expect(2, "are paths");
    user.run("resolve -i aws:v2.10.9 -o clusterctl").expect(2, "capisce pull");
    assert!(!user.ok("resolve -i aws:v2.10.9").contains("clusterctl init"));
    user.run("resolve -i aws:v2.11.1 -o clusterctl").expect(0, "aws:v2.11.1");

    let own = json!({"url": "https://github.com/kubernetes-sigs/cluster-api-provider-aws/releases/latest/infrastructure-components.yaml"});
    assert_eq!(patch(&user, "v2.10.9", &own), json!({"version": "v2.11.1"}));
    assert_eq!(patch(&user, "v2.11.0", &Value::Null)["fetchConfig"]["oci"], format!("http://{repository}:v2.11.1"));
}

#[test]
fn cilium_gets_the_values_that_talos_requires_and_only_there() {
    let values = |flags: &str| -> Value {
        let file = Sandbox::live().ok(&format!("resolve --cni cilium {flags} -o helm-chart-proxy"));
        let resource: Value = serde_saphyr::from_str(&file).unwrap();
        serde_saphyr::from_str(resource["spec"]["valuesTemplate"].as_str().unwrap_or("{}")).unwrap()
    };
    let talos = values("-b talos -c talos");
    assert_eq!(talos["cgroup"], json!({"autoMount": {"enabled": false}, "hostRoot": "/sys/fs/cgroup"}));
    assert_eq!(
        talos["securityContext"]["capabilities"]["cleanCiliumState"],
        json!(["NET_ADMIN", "SYS_ADMIN", "SYS_RESOURCE"])
    );
    assert_eq!(values("-b talos -c talos --proxy cilium")["k8sServicePort"], 7445);
    assert_eq!(values(""), json!({}));
}
