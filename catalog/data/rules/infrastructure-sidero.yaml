schemaVersion: 1
provider: infrastructure-sidero
rules:
  - id: tested-kubernetes-workload-v0.6
    versions: v0.6
    tested: kubernetes-workload
    range: ">=1.24.0, <1.37.0"
    evidence: "The series as a whole is listed as able to manage 1.24 to 1.36; single patches are not told apart."
    basis: matrix-with-blank-cells
    source: https://github.com/siderolabs/sidero/blob/05d715537521965a8b93defd2d082215f7a9c3c4/README.md

  - id: constrains-cluster-api-v0.5
    versions: ">=0.5.0, <0.7.0"
    constrains: cluster-api
    range: ">=1.0.0, <2.0.0"
    level: warning
    evidence: "Only the v1beta1 column, labelled 1.x, is ticked."
    basis: matrix-with-blank-cells
    source: https://github.com/siderolabs/sidero/blob/05d715537521965a8b93defd2d082215f7a9c3c4/README.md

  - id: tested-bootstrap-talos-v0.6
    versions: v0.6
    tested: bootstrap-talos
    evidence: "The documented install command includes both Talos providers, unpinned."
    basis: install-instructions
    source: https://github.com/siderolabs/sidero/blob/05d715537521965a8b93defd2d082215f7a9c3c4/website/content/v0.6/Overview/installation.md

  - id: tested-control-plane-talos-v0.6
    versions: v0.6
    tested: control-plane-talos
    evidence: "The documented install command includes both Talos providers, unpinned."
    basis: install-instructions
    source: https://github.com/siderolabs/sidero/blob/05d715537521965a8b93defd2d082215f7a9c3c4/website/content/v0.6/Overview/installation.md
