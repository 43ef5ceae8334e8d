//! Running clusters: kubectl's output, and a real API server.

use serde_json::{Value, json};

use crate::peers::Cluster;
use crate::run::{Ran, Sandbox, repository, schema, set, strings};

pub(crate) fn shared(path: &str) -> String {
    shlex::try_quote(repository().join("../shared").join(path).to_str().unwrap()).unwrap().into_owned()
}

/// Where each step leaves the provider `id`, for those that move it.
fn stops(plan: &Value, id: &str) -> Vec<(usize, String)> {
    let steps = plan["steps"].as_array().unwrap().iter().enumerate();
    let stop = |(number, step): (usize, &Value)| {
        let change = step["changes"].as_array().unwrap().iter().find(|change| change["id"] == id)?;
        Some((number + 1, change["to"].as_str().unwrap().to_owned()))
    };
    steps.filter_map(stop).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn each_form_of_the_inventory_gives_the_same_plan() {
    let sandbox = Sandbox::new();
    let plans = ["yaml", "json", "txt"]
        .map(|form| sandbox.json(&format!("upgrade -f {}", shared(&format!("cases/inventory/kubectl.{form}")))));
    assert!(plans[0] == plans[1] && plans[1] == plans[2]);
    schema("output").validate(&plans[0]).unwrap();
    let azure = stops(&plans[0], "infrastructure-azure");
    assert_eq!((azure.len(), azure.last()), (9, Some(&(9, "v1.26.0".to_owned()))));
    // Core waits for azure, which may skip no minor.
    assert!(stops(&plans[0], "cluster-api").last().is_some_and(|(step, to)| *step > 2 && to == "v1.14.0"));
}

#[test]
#[ignore = "needs ../shared, etcd, kube-apiserver and kubectl"]
fn the_operator_export_applies_and_reads_back() {
    let cluster = Cluster::start();
    let sandbox = &cluster.folder;
    sandbox.run("check --kubeconfig kubeconfig").expect(2, "this is no management cluster");
    cluster.add_crds(&shared("upstream/crds"));

    let request = "resolve --core v1.10.10 -i metal3 --addon helm";
    sandbox.write("set.yaml", sandbox.ok(&format!("{request} -o operator")));
    cluster.kubectl("apply --validate=strict -f set.yaml");
    sandbox.write("list.yaml", cluster.kubectl("get coreproviders,bootstrapproviders,controlplaneproviders,infrastructureproviders,ipamproviders,addonproviders,namespaces -A -o yaml"));
    for input in ["--kubeconfig kubeconfig --context test", "-f list.yaml"] {
        assert_eq!(set(&sandbox.json(&format!("check {input}"))), set(&sandbox.json(request)), "{input}");
    }

    // Nothing reconciles here, so the waits would never end.
    let plan = sandbox.json("upgrade --kubeconfig kubeconfig");
    let commands = plan["steps"].as_array().unwrap().iter().flat_map(|step| strings(&step["commands"]));
    commands
        .filter_map(|it| it.strip_prefix("kubectl "))
        .filter(|it| !it.starts_with("wait"))
        .for_each(|it| drop(cluster.kubectl(it)));
    assert_eq!(set(&sandbox.json("check --kubeconfig kubeconfig")), set(&plan));
    assert_ne!(set(&plan), set(&sandbox.json(request)));
}

#[test]
#[ignore = "needs ../shared, etcd, kube-apiserver and kubectl"]
fn the_addon_exports_pass_strict_validation() {
    let cluster = Cluster::start();
    let sandbox = &cluster.folder;
    cluster.add_crds(&shared("upstream/crds"));

    for cni in ["cilium --proxy cilium", "calico --proxy calico", "flannel"] {
        let request = format!("resolve --cni {cni} --agent clusternet-agent,crane-agent -o helm-chart-proxy");
        sandbox.write("charts.yaml", sandbox.ok(&request));
        cluster.kubectl("apply --validate=strict -f charts.yaml");
    }
    let charts = cluster.kubectl("get helmchartproxies -o jsonpath={.items[*].spec.chartName}");
    assert_eq!(charts, "tigera-operator cilium clusternet-agent crane flannel");

    for (core, api, machines) in [
        ("v1.10", "v1beta1", json!({"infrastructureRef": {"kind": "M", "name": "m"}})),
        (
            "v1.14",
            "v1beta2",
            json!({"spec": {"infrastructureRef": {"apiGroup": "example.com", "kind": "M", "name": "m"}}}),
        ),
    ] {
        let patch =
            sandbox.ok(&format!("resolve --core {core} --cni cilium --proxy cilium --dns none -o kubeadm-patch"));
        let mut whole: Value = serde_saphyr::from_str(&patch).unwrap();
        assert_eq!(whole["apiVersion"], format!("controlplane.cluster.x-k8s.io/{api}"));
        whole["metadata"]["name"] = api.into();
        (whole["spec"]["version"], whole["spec"]["machineTemplate"]) = ("v1.32.0".into(), machines);
        sandbox.write("whole.json", whole.to_string());
        cluster.kubectl("apply --validate=strict --dry-run=server -f whole.json");

        // Nothing converts here, so only the version that is stored can be read back.
        if api == "v1beta2" {
            whole["metadata"] = json!({"name": api});
            whole["spec"].as_object_mut().unwrap().remove("kubeadmConfigSpec");
            sandbox.write("whole.json", whole.to_string());
            sandbox.write("patch.yaml", patch);
            cluster.kubectl("create -f whole.json");
            let patched =
                cluster.kubectl("patch kubeadmcontrolplane v1beta2 --type merge --patch-file patch.yaml -o json");
            let patched: Value = serde_json::from_str(&patched).unwrap();
            let phases = &patched["spec"]["kubeadmConfigSpec"]["initConfiguration"]["skipPhases"];
            assert_eq!(strings(phases), ["addon/coredns", "addon/kube-proxy"]);
            assert_eq!(patched["metadata"]["annotations"]["controlplane.cluster.x-k8s.io/skip-kube-proxy"], "");
        }
    }
}

fn crd(stores: &str, lists: &[&str]) -> String {
    let schema = json!({"openAPIV3Schema": {"type": "object"}});
    let version = |name: &&str| json!({"name": name, "served": true, "storage": *name == stores, "schema": schema});
    let spec = json!({
        "group": "example.com", "scope": "Namespaced", "names": {"plural": "things", "kind": "Thing"},
        "versions": lists.iter().map(version).collect::<Vec<_>>(),
    });
    let metadata = json!({"name": "things.example.com"});
    json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": metadata, "spec": spec})
        .to_string()
}

pub(crate) fn provider(name: &str, kind: &str, id: &str, version: &str) -> String {
    format!(
        "---\napiVersion: clusterctl.cluster.x-k8s.io/v1alpha3\nkind: Provider\nmetadata: {{name: {id}, namespace: default}}\n\
         providerName: {name}\ntype: {kind}\nversion: {version}\n"
    )
}

const CATALOG: &str = "schemaVersion: 1
entries:
  - id: cluster-api
    releases: [{version: v1.0.0, contract: v1beta1}]
    rules: [{supports: kubernetes-management, range: '>=1.20'}, {supports: kubernetes-workload, range: '>=1.20, <=1.30'}]
  - id: infrastructure-things
    releases: [{version: v0.1.0, contract: v1beta1}, {version: v0.2.0, contract: v1beta1}, {version: v0.3.0, contract: v1beta1}]
    crds:
      - {versions: [v0.1.0], crds: {things.example.com: {stores: v1, lists: [v1]}}}
      - {versions: [v0.2.0], crds: {things.example.com: {stores: v2, lists: [v1, v2]}}}
      - {versions: [v0.3.0], crds: {things.example.com: {stores: v2, lists: [v2]}}}
";

#[test]
#[ignore = "needs ../shared, etcd, kube-apiserver and kubectl"]
fn the_plan_avoids_the_refusal_of_a_stored_version() {
    let cluster = Cluster::start();
    let sandbox = &cluster.folder;
    sandbox.write("catalog.yaml", CATALOG);
    for (file, content) in
        [("1.json", crd("v1", &["v1"])), ("2.json", crd("v2", &["v1", "v2"])), ("3.json", crd("v2", &["v2"]))]
    {
        sandbox.write(file, content);
    }
    cluster.add_crds(&format!("{} -f 1.json", shared("upstream/crds/clusterctl-providers.yaml")));
    let install = |version: &str| {
        let core = provider("cluster-api", "CoreProvider", "cluster-api", "v1.0.0");
        let things = provider("things", "InfrastructureProvider", "infrastructure-things", version);
        sandbox.write(
            "objects.yaml",
            core + &things + "---\napiVersion: example.com/v1\nkind: Thing\nmetadata: {name: one}\n",
        );
        cluster.kubectl("apply -f objects.yaml");
    };
    let shell = |script: &str| {
        let mut command = std::process::Command::new("sh");
        command
            .args(["-c", script])
            .current_dir(sandbox.path())
            .env("KUBECONFIG", "kubeconfig")
            .env("HOME", sandbox.path());
        Ran::of(&mut command, b"")
    };
    let plan = || sandbox.json("upgrade --catalog catalog.yaml --kubeconfig kubeconfig");

    install("v0.1.0");
    shell("kubectl apply -f 3.json").expect(1, "status.storedVersions");
    assert_eq!(stops(&plan(), "infrastructure-things"), [(1, "v0.2.0".to_owned()), (2, "v0.3.0".to_owned())]);

    // The stop alone is not enough, and only the cluster knows that v1 is still stored.
    cluster.kubectl("apply -f 2.json");
    install("v0.2.0");
    shell("kubectl apply -f 3.json").expect(1, "status.storedVersions");
    let before = plan()["steps"][0]["before"].clone();
    let scripts: Vec<&str> = strings(&before).into_iter().filter_map(|it| Some(it.split_once('\n')?.1)).collect();
    shell(scripts[0]).expect(0, "thing.example.com/one replaced");
    assert!(!shell(scripts[1]).expect(0, "v2").contains("v1"));
    assert!(!plan()["steps"][0]["before"].to_string().contains("Migrate"));
    cluster.kubectl("apply -f 3.json");
    cluster.kubectl("get things.v2.example.com one");
}

#[test]
#[ignore = "needs ../shared, etcd, kube-apiserver and kubectl"]
fn kubernetes_versions_come_from_the_cluster() {
    let cluster = Cluster::start();
    let sandbox = &cluster.folder;
    cluster.add_crds(&shared("upstream/crds/clusterctl-providers.yaml"));
    let open = r#"{"type":"object","x-kubernetes-preserve-unknown-fields":true}"#;
    let machines = crd("v1", &["v1"]).replace(r#"{"type":"object"}"#, open).replace("things", "machines");
    let machines = machines.replace("Thing", "Machine").replace("example.com", "cluster.x-k8s.io");
    sandbox.write("machines.json", machines);
    cluster.add_crds("machines.json");
    let machine = "---\napiVersion: cluster.x-k8s.io/v1\nkind: Machine\nmetadata: {name: one}\nspec: {clusterName: shop, version: v1.19.3}\n";
    sandbox.write("objects.yaml", provider("cluster-api", "CoreProvider", "cluster-api", "v1.8.5") + machine);
    cluster.kubectl("apply -f objects.yaml");
    let server: Value = serde_json::from_str(&cluster.kubectl("get --raw /version")).unwrap();
    let findings = sandbox.json("check --kubeconfig kubeconfig")["findings"].to_string();
    assert!(
        findings.contains("1.19.3") && findings.contains(&format!("1.{}", server["minor"].as_str().unwrap())),
        "{findings}"
    );
    let plan = sandbox.json("upgrade --kubeconfig kubeconfig");
    assert_eq!(plan["steps"][0]["workloads"], json!(["default/shop"]));

    // Someone who may list the providers and not the machines gets an answer, and hears what it lacks.
    cluster.kubectl("create clusterrole reader --verb list --resource providers,customresourcedefinitions");
    cluster.kubectl("create clusterrolebinding reader --clusterrole reader --user reader");
    sandbox.write("reader", sandbox.read("kubeconfig").replace("token: secret", "token: secret, as: reader"));
    sandbox.run("check --kubeconfig reader").expect(0, "some workload clusters were not read: Error from server");
}
