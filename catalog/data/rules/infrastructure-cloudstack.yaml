schemaVersion: 1
provider: infrastructure-cloudstack
rules:
  - id: tested-kubernetes-workload-v0.4
    versions: v0.4
    tested: kubernetes-workload
    range: ">=1.22.0, <1.28.0"
    evidence: "The matrix records testing only; other versions are not ruled out."
    basis: matrix-with-blank-cells
    source: https://github.com/kubernetes-sigs/cluster-api-provider-cloudstack/blob/4ad583a24bda99f6e9d6472c2dfc42d6bc852d34/README.md

  - id: tested-kubernetes-workload-v0.6
    versions: v0.6
    tested: kubernetes-workload
    range: ">=1.28.0, <1.33.0"
    evidence: "The matrix records testing only; other versions are not ruled out."
    basis: matrix-with-blank-cells
    source: https://github.com/kubernetes-sigs/cluster-api-provider-cloudstack/blob/4ad583a24bda99f6e9d6472c2dfc42d6bc852d34/README.md
