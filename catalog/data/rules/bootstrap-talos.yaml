schemaVersion: 1
provider: bootstrap-talos
rules:
  - id: constrains-cluster-api-v0.5
    versions: ">=0.5.0, <0.7.0"
    constrains: cluster-api
    range: ">=1.0.0, <2.0.0"
    level: warning
    evidence: "Only the v1beta1 column, labelled 1.x, is ticked; the overlapping column for 1.11 and later is empty."
    basis: matrix-with-blank-cells
    source: https://github.com/siderolabs/cluster-api-bootstrap-provider-talos/blob/e21a01e06ee321cd1ae9b57ba6a45493eb492396/README.md

  - id: constrains-cluster-api-v0.7
    versions: v0.7
    constrains: cluster-api
    range: ">=1.11.0"
    level: warning
    evidence: "Only the v1beta2 column is ticked."
    basis: matrix-with-blank-cells
    source: https://github.com/siderolabs/cluster-api-bootstrap-provider-talos/blob/e21a01e06ee321cd1ae9b57ba6a45493eb492396/README.md

  - id: tested-kubernetes-workload-v0.6
    versions: v0.6
    tested: kubernetes-workload
    range: ">=1.26.0, <1.37.0"
    evidence: "The series as a whole is listed as able to manage 1.26 to 1.36; single patches are not told apart."
    basis: matrix-with-blank-cells
    source: https://github.com/siderolabs/cluster-api-bootstrap-provider-talos/blob/e21a01e06ee321cd1ae9b57ba6a45493eb492396/README.md

  - id: tested-kubernetes-workload-v0.7
    versions: v0.7
    tested: kubernetes-workload
    range: ">=1.29.0, <1.37.0"
    evidence: "The series as a whole is listed as able to manage 1.29 to 1.36; single patches are not told apart."
    basis: matrix-with-blank-cells
    source: https://github.com/siderolabs/cluster-api-bootstrap-provider-talos/blob/e21a01e06ee321cd1ae9b57ba6a45493eb492396/README.md

  - id: tested-control-plane-talos-v0.4
    versions: ">=0.4.2"
    tested: control-plane-talos
    evidence: "Installing the Talos control plane provider next to it is advised, with no version."
    basis: prose
    source: https://github.com/siderolabs/cluster-api-bootstrap-provider-talos/blob/e21a01e06ee321cd1ae9b57ba6a45493eb492396/README.md
