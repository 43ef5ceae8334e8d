schemaVersion: 1
provider: cluster-api
rules:
  - id: conflicts-ipam-v1.6
    versions: "=1.6.0"
    conflicts: ipam
    level: error
    reason: "its IPAM webhooks are registered on the wrong path, so no address claim can be created"
    evidence: "v1.6.1 corrects it."
    basis: incident
    source: https://github.com/kubernetes-sigs/cluster-api/issues/9882

  - id: upgrade-limit
    upgradeLimit: 3
    level: error
    evidence: "One upgrade may advance at most three minor versions."
    basis: prose
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: admits-v1beta1
    versions: ">=1.11.0, <1.16.0"
    admits: [v1beta1]
    evidence: "Read at the newest patch of v1.11 to v1.14. The rule retires-v1beta1 gives the end."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/internal/contract/version.go

  - id: retires-v1beta1
    versions: ">=1.16.0"
    retires: v1beta1
    evidence: "Planned for April 2027. The contract pages call this tentative."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: operator-v1beta1
    versions: ">=1.0.0, <1.11.0"
    operator: "<0.24"
    evidence: "It upgrades with the clusterctl that it embeds, which demands a core with its own contract. Up to v0.23 that is v1beta1."
    source: https://github.com/kubernetes-sigs/cluster-api-operator/blob/v0.23.0/go.mod

  - id: operator-v1beta2
    versions: ">=1.11.0"
    operator: ">=0.24"
    evidence: "v0.24 embeds clusterctl v1.11, and v0.25 to v0.28 embed v1.12."
    source: https://github.com/kubernetes-sigs/cluster-api-operator/blob/v0.24.0/go.mod

  - id: clusterctl-ipam-flags
    versions: "<1.3.0"
    clusterctlCannotInstall: [ipam, runtime-extension]
    reason: "--ipam and --runtime-extension came with v1.3.0"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.3.0/cmd/clusterctl/cmd/init.go

  - id: clusterctl-addon-flag
    versions: "<1.5.0"
    clusterctlCannotInstall: [addon]
    reason: "--addon came with v1.5.0"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.5.0/cmd/clusterctl/cmd/init.go

  - id: clusterctl-metadata-kind
    versions: "=1.11.0"
    clusterctlCannotInstall: [bootstrap, control-plane, infrastructure, ipam, runtime-extension, addon]
    reason: "it refuses a metadata.yaml without `kind`, as many providers publish"
    evidence: "v1.11.1 accepts such a file again."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.11.0/cmd/clusterctl/client/repository/metadata_client.go

  - id: upgrades-from-v0.3
    versions: v0.3
    upgradesFrom: [v1alpha3]
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v0.3.25/cmd/clusterctl/client/upgrade.go

  - id: upgrades-from-v0.4
    versions: v0.4
    upgradesFrom: [v1alpha3, v1alpha4]
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v0.4.8/cmd/clusterctl/client/upgrade.go

  - id: upgrades-from-v1.0
    versions: ">=1.0.0, <1.6.0"
    upgradesFrom: [v1alpha3, v1alpha4, v1beta1]
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.5.8/cmd/clusterctl/client/upgrade.go

  - id: upgrades-from-v1.6
    versions: v1.6
    upgradesFrom: [v1alpha4, v1beta1]
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.6.8/cmd/clusterctl/client/upgrade.go

  - id: upgrades-from-v1.7
    versions: ">=1.7.0, <1.11.0"
    upgradesFrom: [v1beta1]
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.10.10/cmd/clusterctl/client/upgrade.go

  - id: upgrades-from-v1.11
    versions: ">=1.11.0, <1.15.0"
    upgradesFrom: [v1beta1, v1beta2]
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/cmd/clusterctl/client/upgrade.go

  - id: management-v0.3.0
    versions: v0.3
    supports: kubernetes-management
    range: ">=1.16, <=1.21"
    evidence: "The docs do not say which patch added the newest Kubernetes minors."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.2.12/docs/book/src/reference/versions.md

  - id: workload-v0.3.0
    versions: v0.3
    supports: kubernetes-workload
    range: ">=1.16, <=1.22"
    evidence: "The docs do not say which patch added the newest Kubernetes minors."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.2.12/docs/book/src/reference/versions.md

  - id: end-of-life-v0.3
    versions: v0.3
    endOfLife: 2022-02-23
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.3.10/CONTRIBUTING.md

  - id: management-v0.4.0
    versions: v0.4
    supports: kubernetes-management
    range: ">=1.19, <=1.23"
    evidence: "The docs do not say which patch added the newest Kubernetes minors."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.2.12/docs/book/src/reference/versions.md

  - id: workload-v0.4.0
    versions: v0.4
    supports: kubernetes-workload
    range: ">=1.18, <=1.23"
    evidence: "The docs do not say which patch added the newest Kubernetes minors."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.2.12/docs/book/src/reference/versions.md

  - id: end-of-life-v0.4
    versions: v0.4
    endOfLife: 2022-04-06
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.3.10/CONTRIBUTING.md

  - id: management-v1.0.0
    versions: v1.0
    supports: kubernetes-management
    range: ">=1.19, <=1.23"
    evidence: "The docs do not say which patch added the newest Kubernetes minors."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.2.12/docs/book/src/reference/versions.md

  - id: workload-v1.0.0
    versions: v1.0
    supports: kubernetes-workload
    range: ">=1.18, <=1.23"
    evidence: "The docs do not say which patch added the newest Kubernetes minors."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.2.12/docs/book/src/reference/versions.md

  - id: end-of-life-v1.0
    versions: v1.0
    endOfLife: 2022-12-01
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.1.0
    versions: v1.1
    supports: kubernetes-management
    range: ">=1.19, <=1.24"
    evidence: "The docs do not say which patch added the newest Kubernetes minors."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.4.9/docs/book/src/reference/versions.md

  - id: workload-v1.1.0
    versions: v1.1
    supports: kubernetes-workload
    range: ">=1.18, <=1.24"
    evidence: "The docs do not say which patch added the newest Kubernetes minors."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.4.9/docs/book/src/reference/versions.md

  - id: end-of-life-v1.1
    versions: v1.1
    endOfLife: 2023-03-28
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.2.0
    versions: v1.2
    supports: kubernetes-management
    range: ">=1.20, <=1.26"
    evidence: "With CLUSTER_TOPOLOGY enabled the management cluster needs Kubernetes 1.22 or newer. The docs do not say which patch added the newest Kubernetes minors."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.5.8/docs/book/src/reference/versions.md

  - id: workload-v1.2.0
    versions: v1.2
    supports: kubernetes-workload
    range: ">=1.18, <=1.26"
    evidence: "The docs do not say which patch added the newest Kubernetes minors."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.5.8/docs/book/src/reference/versions.md

  - id: end-of-life-v1.2
    versions: v1.2
    endOfLife: 2023-07-25
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.3.0
    versions: v1.3
    supports: kubernetes-management
    range: ">=1.20, <=1.26"
    evidence: "With CLUSTER_TOPOLOGY enabled the management cluster needs Kubernetes 1.22 or newer. The docs do not say which patch added the newest Kubernetes minors."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.6.8/docs/book/src/reference/versions.md

  - id: workload-v1.3.0
    versions: v1.3
    supports: kubernetes-workload
    range: ">=1.18, <=1.26"
    evidence: "The docs do not say which patch added the newest Kubernetes minors."
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.6.8/docs/book/src/reference/versions.md

  - id: end-of-life-v1.3
    versions: v1.3
    endOfLife: 2023-12-05
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.4.0
    versions: ">=1.4.0, <1.4.2"
    supports: kubernetes-management
    range: ">=1.23, <=1.26"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.6.8/docs/book/src/reference/versions.md

  - id: management-v1.4.2
    versions: "~1.4.2"
    supports: kubernetes-management
    range: ">=1.23, <=1.27"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.6.8/docs/book/src/reference/versions.md

  - id: workload-v1.4.0
    versions: ">=1.4.0, <1.4.2"
    supports: kubernetes-workload
    range: ">=1.21, <=1.26"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.6.8/docs/book/src/reference/versions.md

  - id: workload-v1.4.2
    versions: "~1.4.2"
    supports: kubernetes-workload
    range: ">=1.21, <=1.27"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.6.8/docs/book/src/reference/versions.md

  - id: end-of-life-v1.4
    versions: v1.4
    endOfLife: 2024-04-16
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.5.0
    versions: ">=1.5.0, <1.5.1"
    supports: kubernetes-management
    range: ">=1.24, <=1.27"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.7.9/docs/book/src/reference/versions.md

  - id: management-v1.5.1
    versions: "~1.5.1"
    supports: kubernetes-management
    range: ">=1.24, <=1.28"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.7.9/docs/book/src/reference/versions.md

  - id: workload-v1.5.0
    versions: ">=1.5.0, <1.5.1"
    supports: kubernetes-workload
    range: ">=1.22, <=1.27"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.7.9/docs/book/src/reference/versions.md

  - id: workload-v1.5.1
    versions: "~1.5.1"
    supports: kubernetes-workload
    range: ">=1.22, <=1.28"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.7.9/docs/book/src/reference/versions.md

  - id: end-of-life-v1.5
    versions: v1.5
    endOfLife: 2024-08-12
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.6.0
    versions: ">=1.6.0, <1.6.1"
    supports: kubernetes-management
    range: ">=1.25, <=1.28"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.8.12/docs/book/src/reference/versions.md

  - id: management-v1.6.1
    versions: "~1.6.1"
    supports: kubernetes-management
    range: ">=1.25, <=1.29"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.8.12/docs/book/src/reference/versions.md

  - id: workload-v1.6.0
    versions: ">=1.6.0, <1.6.1"
    supports: kubernetes-workload
    range: ">=1.23, <=1.28"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.8.12/docs/book/src/reference/versions.md

  - id: workload-v1.6.1
    versions: "~1.6.1"
    supports: kubernetes-workload
    range: ">=1.23, <=1.29"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.8.12/docs/book/src/reference/versions.md

  - id: end-of-life-v1.6
    versions: v1.6
    endOfLife: 2024-12-10
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.7.0
    versions: ">=1.7.0, <1.7.1"
    supports: kubernetes-management
    range: ">=1.26, <=1.29"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.9.11/docs/book/src/reference/versions.md

  - id: management-v1.7.1
    versions: "~1.7.1"
    supports: kubernetes-management
    range: ">=1.26, <=1.30"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.9.11/docs/book/src/reference/versions.md

  - id: workload-v1.7.0
    versions: ">=1.7.0, <1.7.1"
    supports: kubernetes-workload
    range: ">=1.24, <=1.29"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.9.11/docs/book/src/reference/versions.md

  - id: workload-v1.7.1
    versions: "~1.7.1"
    supports: kubernetes-workload
    range: ">=1.24, <=1.30"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.9.11/docs/book/src/reference/versions.md

  - id: end-of-life-v1.7
    versions: v1.7
    endOfLife: 2025-04-22
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.8.0
    versions: ">=1.8.0, <1.8.1"
    supports: kubernetes-management
    range: ">=1.27, <=1.30"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.10.10/docs/book/src/reference/versions.md

  - id: management-v1.8.1
    versions: "~1.8.1"
    supports: kubernetes-management
    range: ">=1.27, <=1.31"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.10.10/docs/book/src/reference/versions.md

  - id: workload-v1.8.0
    versions: ">=1.8.0, <1.8.1"
    supports: kubernetes-workload
    range: ">=1.25, <=1.30"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.10.10/docs/book/src/reference/versions.md

  - id: workload-v1.8.1
    versions: "~1.8.1"
    supports: kubernetes-workload
    range: ">=1.25, <=1.31"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.10.10/docs/book/src/reference/versions.md

  - id: end-of-life-v1.8
    versions: v1.8
    endOfLife: 2025-08-12
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.9.0
    versions: ">=1.9.0, <1.9.1"
    supports: kubernetes-management
    range: ">=1.28, <=1.31"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.11.11/docs/book/src/reference/versions.md

  - id: management-v1.9.1
    versions: "~1.9.1"
    supports: kubernetes-management
    range: ">=1.28, <=1.32"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.11.11/docs/book/src/reference/versions.md

  - id: workload-v1.9.0
    versions: ">=1.9.0, <1.9.1"
    supports: kubernetes-workload
    range: ">=1.26, <=1.31"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.11.11/docs/book/src/reference/versions.md

  - id: workload-v1.9.1
    versions: "~1.9.1"
    supports: kubernetes-workload
    range: ">=1.26, <=1.32"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.11.11/docs/book/src/reference/versions.md

  - id: end-of-life-v1.9
    versions: v1.9
    endOfLife: 2025-12-18
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.10.0
    versions: ">=1.10.0, <1.10.1"
    supports: kubernetes-management
    range: ">=1.29, <=1.32"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.12.11/docs/book/src/reference/versions.md

  - id: management-v1.10.1
    versions: "~1.10.1"
    supports: kubernetes-management
    range: ">=1.29, <=1.33"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.12.11/docs/book/src/reference/versions.md

  - id: workload-v1.10.0
    versions: ">=1.10.0, <1.10.1"
    supports: kubernetes-workload
    range: ">=1.27, <=1.32"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.12.11/docs/book/src/reference/versions.md

  - id: workload-v1.10.1
    versions: "~1.10.1"
    supports: kubernetes-workload
    range: ">=1.27, <=1.33"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.12.11/docs/book/src/reference/versions.md

  - id: end-of-life-v1.10
    versions: v1.10
    endOfLife: 2026-04-21
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.11.0
    versions: ">=1.11.0, <1.11.1"
    supports: kubernetes-management
    range: ">=1.30, <=1.33"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.13.5/docs/book/src/reference/versions.md

  - id: management-v1.11.1
    versions: "~1.11.1"
    supports: kubernetes-management
    range: ">=1.30, <=1.34"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.13.5/docs/book/src/reference/versions.md

  - id: workload-v1.11.0
    versions: ">=1.11.0, <1.11.1"
    supports: kubernetes-workload
    range: ">=1.28, <=1.33"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.13.5/docs/book/src/reference/versions.md

  - id: workload-v1.11.1
    versions: "~1.11.1"
    supports: kubernetes-workload
    range: ">=1.28, <=1.34"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.13.5/docs/book/src/reference/versions.md

  - id: end-of-life-v1.11
    versions: v1.11
    endOfLife: 2026-08-18
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.12.0
    versions: ">=1.12.0, <1.12.1"
    supports: kubernetes-management
    range: ">=1.31, <=1.34"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.12.1
    versions: ">=1.12.1, <1.12.8"
    supports: kubernetes-management
    range: ">=1.31, <=1.35"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.12.8
    versions: "~1.12.8"
    supports: kubernetes-management
    range: ">=1.31, <=1.36"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: workload-v1.12.0
    versions: ">=1.12.0, <1.12.1"
    supports: kubernetes-workload
    range: ">=1.29, <=1.34"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: workload-v1.12.1
    versions: ">=1.12.1, <1.12.8"
    supports: kubernetes-workload
    range: ">=1.29, <=1.35"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: workload-v1.12.8
    versions: "~1.12.8"
    supports: kubernetes-workload
    range: ">=1.29, <=1.36"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: maintenance-v1.12
    versions: v1.12
    maintenance: 2026-08-18
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: end-of-life-v1.12
    versions: v1.12
    endOfLife: v1.15.0
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.13.0
    versions: ">=1.13.0, <1.13.1"
    supports: kubernetes-management
    range: ">=1.32, <=1.35"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.13.1
    versions: "~1.13.1"
    supports: kubernetes-management
    range: ">=1.32, <=1.36"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: workload-v1.13.0
    versions: ">=1.13.0, <1.13.1"
    supports: kubernetes-workload
    range: ">=1.30, <=1.35"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: workload-v1.13.1
    versions: "~1.13.1"
    supports: kubernetes-workload
    range: ">=1.30, <=1.36"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: maintenance-v1.13
    versions: v1.13
    maintenance: v1.15.0
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: end-of-life-v1.13
    versions: v1.13
    endOfLife: v1.16.0
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: management-v1.14.0
    versions: v1.14
    supports: kubernetes-management
    range: ">=1.33, <=1.36"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: workload-v1.14.0
    versions: v1.14
    supports: kubernetes-workload
    range: ">=1.31, <=1.36"
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: maintenance-v1.14
    versions: v1.14
    maintenance: v1.16.0
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: end-of-life-v1.14
    versions: v1.14
    endOfLife: v1.17.0
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: cert-manager-v0.16.1
    versions: ">=0.3.9, <=0.3.14"
    certManager: v0.16.1
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v0.3.14/cmd/clusterctl/client/cluster/cert_manager.go

  - id: cert-manager-v1.1.0
    versions: ">=0.3.15, <=0.4.0"
    certManager: v1.1.0
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v0.4.0/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.4.0
    versions: "=0.4.1"
    certManager: v1.4.0
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v0.4.1/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.5.0
    versions: ">=0.4.2, <=0.4.3"
    certManager: v1.5.0
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v0.4.3/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.5.3
    versions: ">=0.4.4, <=1.1.3"
    certManager: v1.5.3
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.1.3/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.7.2
    versions: ">=1.1.4, <=1.1.6"
    certManager: v1.7.2
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.1.6/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.8.2
    versions: ">=1.2.0, <=1.2.1"
    certManager: v1.8.2
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.2.1/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.9.1
    versions: ">=1.2.2, <=1.2.7"
    certManager: v1.9.1
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.2.7/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.10.0
    versions: "=1.3.0"
    certManager: v1.10.0
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.3.0/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.10.1
    versions: ">=1.2.8, <=1.2.9 || >=1.3.1, <=1.3.2"
    certManager: v1.10.1
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.3.2/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.11.0
    versions: ">=1.2.10, <=1.2.12 || >=1.3.3, <=1.3.6 || >=1.4.0, <=1.4.1"
    certManager: v1.11.0
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.4.1/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.11.1
    versions: "=1.3.7 || =1.4.2"
    certManager: v1.11.1
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.4.2/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.12.1
    versions: "=1.3.8 || =1.4.3"
    certManager: v1.12.1
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.4.3/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.12.2
    versions: ">=1.3.9, <=1.3.10 || >=1.4.4, <=1.4.5 || =1.5.0"
    certManager: v1.12.2
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.5.0/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.12.3
    versions: "=1.4.6 || =1.5.1"
    certManager: v1.12.3
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.5.1/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.13.0
    versions: "=1.4.7 || =1.5.2"
    certManager: v1.13.0
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.5.2/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.13.1
    versions: "=1.4.8 || =1.5.3"
    certManager: v1.13.1
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.5.3/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.13.2
    versions: "=1.4.9 || >=1.5.4, <=1.5.5 || >=1.6.0, <=1.6.1"
    certManager: v1.13.2
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.6.1/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.14.2
    versions: ">=1.5.6, <=1.5.7 || >=1.6.2, <=1.6.3"
    certManager: v1.14.2
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.6.3/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.14.4
    versions: "=1.5.8 || =1.6.4 || >=1.7.0, <=1.7.1"
    certManager: v1.14.4
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.7.1/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.14.5
    versions: "=1.6.5 || =1.7.2"
    certManager: v1.14.5
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.7.2/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.15.0
    versions: "=1.6.6 || =1.7.3"
    certManager: v1.15.0
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.7.3/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.15.1
    versions: "=1.6.7 || =1.7.4"
    certManager: v1.15.1
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.7.4/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.15.2
    versions: "=1.6.8 || =1.7.5 || >=1.8.0, <=1.8.1"
    certManager: v1.15.2
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.8.1/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.15.3
    versions: "=1.7.6 || >=1.8.2, <=1.8.3"
    certManager: v1.15.3
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.8.3/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.16.0
    versions: "=1.7.7 || =1.8.4"
    certManager: v1.16.0
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.8.4/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.16.1
    versions: ">=1.7.8, <=1.7.9 || >=1.8.5, <=1.8.9"
    certManager: v1.16.1
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.8.9/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.16.2
    versions: ">=1.9.0, <=1.9.4"
    certManager: v1.16.2
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.9.4/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.16.3
    versions: ">=1.8.10, <=1.8.12 || >=1.9.5, <=1.10.0"
    certManager: v1.16.3
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.10.0/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.17.1
    versions: "=1.10.1"
    certManager: v1.17.1
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.10.1/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.17.2
    versions: ">=1.10.2, <=1.10.3"
    certManager: v1.17.2
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.10.3/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.18.1
    versions: ">=1.10.4, <=1.10.7"
    certManager: v1.18.1
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.10.7/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.18.2
    versions: ">=1.11.0, <=1.11.2"
    certManager: v1.18.2
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.11.2/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.19.1
    versions: ">=1.10.8, <=1.10.10 || >=1.11.3, <=1.11.5 || >=1.12.0, <=1.12.2"
    certManager: v1.19.1
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.12.2/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.19.3
    versions: "=1.11.6 || =1.12.3"
    certManager: v1.19.3
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.12.3/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.19.4
    versions: "=1.11.7 || =1.12.4"
    certManager: v1.19.4
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.12.4/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.20.1
    versions: "=1.11.8 || =1.12.5"
    certManager: v1.20.1
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.12.5/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.20.2
    versions: ">=1.11.9, <=1.11.11 || >=1.12.6, <=1.12.9 || >=1.13.0, <=1.13.3"
    certManager: v1.20.2
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.13.3/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.20.3
    versions: "=1.12.10 || =1.13.4"
    certManager: v1.20.3
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.13.4/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.21.0
    versions: "=1.12.11"
    certManager: v1.21.0
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.12.11/cmd/clusterctl/client/config/cert_manager_client.go

  - id: cert-manager-v1.21.1
    versions: ">=1.13.5, <=1.14.0"
    certManager: v1.21.1
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/cmd/clusterctl/client/config/cert_manager_client.go

  # These hold for every set, whichever release of core it has.
  - id: one-cni
    exclusive: cni
    basis: prose
    source: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/#pod-network

  - id: one-service-proxy
    exclusive: service-proxy
    evidence: "A replacement is installed with kube-proxy skipped or removed."
    basis: prose
    source: https://github.com/cilium/cilium/blob/96a274ea97747b4d8bfca690cbb9309d95926ea4/Documentation/network/kubernetes/kubeproxy-free.rst

  - id: one-dns
    exclusive: dns
    evidence: "kubeadm installs one DNS server, behind the Service that every kubelet is pointed at."
    basis: prose
    source: https://github.com/kubernetes/website/blob/06b373dba054ec35dd52ecec21fcb9f5218d98d8/content/en/docs/reference/setup-tools/kubeadm/kubeadm-init.md

  - id: retired-kubebuilder-registry
    retiredRegistry: {prefix: gcr.io/kubebuilder, since: 2026-03-06, replacement: registry.k8s.io/kubebuilder}
    evidence: "The shutdown was announced for March 2025, and the day is that of the first reports of failed pulls. The images were copied in https://github.com/kubernetes/k8s.io/pull/6690."
    basis: incident
    source: https://github.com/cert-manager/aws-privateca-issuer/pull/459

  - id: retired-vsphere-registry
    retiredRegistry: {prefix: gcr.io/cloud-provider-vsphere, since: 2024-09-30}
    evidence: "The project was deleted in September 2024, and its images went to two places under other names. The day is that month's last."
    basis: incident
    source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/issues/3199
