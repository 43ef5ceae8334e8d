schemaVersion: 1
provider: control-plane-talos
rules:
  - id: tested-kubernetes-workload-v0.4
    versions: v0.4
    tested: kubernetes-workload
    range: ">=1.19.0, <1.27.0"
    evidence: "The series as a whole is listed as able to manage 1.19 to 1.26; single patches are not told apart."
    basis: matrix-with-blank-cells
    source: https://github.com/siderolabs/cluster-api-control-plane-provider-talos/blob/97b33e78ff1091bd143db6c428b8ed53ec3e0931/README.md

  - id: tested-kubernetes-workload-v0.5
    versions: v0.5
    tested: kubernetes-workload
    range: ">=1.26.0, <1.36.0"
    evidence: "The series as a whole is listed as able to manage 1.26 to 1.35; single patches are not told apart."
    basis: matrix-with-blank-cells
    source: https://github.com/siderolabs/cluster-api-control-plane-provider-talos/blob/97b33e78ff1091bd143db6c428b8ed53ec3e0931/README.md

  - id: constrains-cluster-api-v0.4
    versions: ">=0.4.0, <0.6.0"
    constrains: cluster-api
    range: ">=1.0.0, <2.0.0"
    level: warning
    evidence: "Only the v1beta1 column, labelled 1.x, is ticked."
    basis: matrix-with-blank-cells
    source: https://github.com/siderolabs/cluster-api-control-plane-provider-talos/blob/97b33e78ff1091bd143db6c428b8ed53ec3e0931/README.md

  - id: requires-bootstrap-talos-v0.1
    versions: ">=0.1.0"
    requires: bootstrap-talos
    level: error
    evidence: "The Talos bootstrap provider is named as a minimum need, with no version."
    basis: prose
    source: https://github.com/siderolabs/cluster-api-control-plane-provider-talos/blob/97b33e78ff1091bd143db6c428b8ed53ec3e0931/README.md
