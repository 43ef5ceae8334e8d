//! Reads a cluster through the user's `kubectl`, which already knows their contexts and login plugins. It only gets.

use std::path::Path;
use std::process::{Command, Stdio};

use capisce_resolver::Cluster;

use super::{Inventory, MAX_SIZE, resources};
use crate::Error;
use crate::format::file::Text;

const STORED_VERSIONS: &str = r#"jsonpath={range .items[*]}{.metadata.name} {.status.storedVersions[*]}{"\n"}{end}"#;
/// Wherever one of [`WORKLOAD_KINDS`] keeps a Kubernetes version.
const VERSIONS: &str =
    "jsonpath={.items[*].spec.topology.version} {.items[*].spec.version} {.items[*].spec.template.spec.version}";
const WORKLOAD_KINDS: [&str; 5] = [
    "clusters.cluster.x-k8s.io",
    "machines.cluster.x-k8s.io",
    "machinedeployments.cluster.x-k8s.io",
    "machinepools.cluster.x-k8s.io",
    "kubeadmcontrolplanes.controlplane.cluster.x-k8s.io",
];

impl Inventory {
    /// Reads the providers of a cluster, its Kubernetes version, those of its workload clusters, and the
    /// versions that its CRDs are stored at. Needs `kubectl`.
    pub fn from_cluster(kubeconfig: Option<&Path>, context: Option<&str>) -> Result<Self, Error> {
        let kubectl = |arguments: &[&str]| {
            let mut command = Command::new("kubectl");
            command.args(kubeconfig.iter().flat_map(|path| ["--kubeconfig".as_ref(), path.as_os_str()]));
            command
                .args(context.map(|name| format!("--context={name}")))
                .arg("--request-timeout=30s")
                .args(arguments)
                .stdin(Stdio::null());
            let output = command.output().map_err(|error| {
                Error::Source(format!("reading a cluster needs kubectl, which cannot be started: {error}"))
            })?;
            if !output.status.success() {
                let stderr = String::from_utf8_lossy(&output.stderr);
                return Err(Error::Source(format!(
                    "kubectl: {}",
                    stderr.lines().last().unwrap_or("failed").trim_start_matches("error: ")
                )));
            }
            Ok(Text::read("the cluster", output.stdout.as_slice(), MAX_SIZE)?)
        };
        let crds = kubectl(&["get", "customresourcedefinitions", "--output", STORED_VERSIONS])?.content;
        let crds: Vec<(&str, &str)> = crds.lines().filter_map(|line| line.split_once(' ')).collect();
        let get_all = |is_wanted: &dyn Fn(&str) -> bool, format: &str| {
            let kinds: Vec<&str> = crds.iter().map(|&(name, _)| name).filter(|name| is_wanted(name)).collect();
            (!kinds.is_empty())
                .then(|| kubectl(&["get", &kinds.join(","), "--all-namespaces", "--output", format]))
                .transpose()
        };

        let is_provider = |name: &str| {
            name == "providers.clusterctl.cluster.x-k8s.io" || name.ends_with("providers.operator.cluster.x-k8s.io")
        };
        let providers = get_all(&is_provider, "json")?.ok_or_else(|| {
            Error::Refused(
                "this is no management cluster: it has neither clusterctl's CRD nor the operator's".to_owned(),
            )
        })?;
        let mut inventory = resources::read(&providers, &providers.foreign_yaml()?)?;
        inventory.stored = crds
            .iter()
            .flat_map(|&(name, versions)| versions.split_whitespace().map(move |it| (name.to_owned(), it.to_owned())))
            .collect();

        let server: serde_json::Value = kubectl(&["get", "--raw", "/version"])?.json()?;
        inventory.kubernetes.extend(
            server["gitVersion"].as_str().and_then(|it| it.parse().ok()).map(|version| (Cluster::Management, version)),
        );
        let workloads =
            get_all(&|name| WORKLOAD_KINDS.contains(&name), VERSIONS)?.map(|file| file.content).unwrap_or_default();
        inventory.kubernetes.extend(
            workloads.split_whitespace().filter_map(|it| it.parse().ok()).map(|version| (Cluster::Workload, version)),
        );
        Ok(inventory)
    }
}
