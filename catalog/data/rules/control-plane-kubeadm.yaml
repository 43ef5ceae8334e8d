schemaVersion: 1
provider: control-plane-kubeadm
rules:
  - id: tested-cluster-api-v1.10
    versions: ">=1.10.0"
    tested: cluster-api
    sameVersion: true
    evidence: "Released in step with core, but only the contract has to match, not the version number."
    basis: prose
    source: https://github.com/kubernetes-sigs/cluster-api/blob/ae7ff047db499ac3858ade268ba38db8c9f128bb/docs/book/src/reference/versions.md

  - id: requires-bootstrap-kubeadm
    requires: bootstrap-kubeadm
    level: error
    reason: "it creates its machines through that provider"
    basis: prose
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: same-version-bootstrap-kubeadm-v1.10
    versions: ">=1.10.0"
    constrains: bootstrap-kubeadm
    sameVersion: true
    level: warning
    evidence: "The two kubeadm providers are supported only at the same version."
    basis: prose
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md

  - id: conflicts-kubernetes-workload
    versions: "<1.11.11 || >=1.12.0, <1.12.8 || >=1.13.0, <1.13.2"
    conflicts: kubernetes-workload
    range: ">=1.33.12, <1.34.0 || >=1.34.8, <1.35.0 || >=1.35.5, <1.36.0 || >=1.36.1"
    level: warning
    reason: "upgrading a cluster to such a patch stalls on a role binding that is not created"
    basis: incident
    source: https://github.com/kubernetes-sigs/cluster-api/pull/13699

  - id: upgrade-limit
    upgradeLimit: 3
    level: error
    evidence: "One upgrade may advance at most three minor versions."
    basis: prose
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md
