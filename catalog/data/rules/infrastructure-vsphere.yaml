schemaVersion: 1
provider: infrastructure-vsphere
rules:
  - id: tested-cluster-api-v1.12
    versions: v1.12
    tested: cluster-api
    range: v1.9
    evidence: "This is the pairing run in CI; other pairings get best-effort support."
    basis: version-table
    source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/111a1ba9bc520513125324c90aa3a8b80321fc13/README.md

  - id: tested-cluster-api-v1.13
    versions: v1.13
    tested: cluster-api
    range: v1.10
    evidence: "This is the pairing run in CI; other pairings get best-effort support."
    basis: version-table
    source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/111a1ba9bc520513125324c90aa3a8b80321fc13/README.md

  - id: tested-cluster-api-v1.14
    versions: v1.14
    tested: cluster-api
    range: v1.11
    evidence: "This is the pairing run in CI; other pairings get best-effort support."
    basis: version-table
    source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/111a1ba9bc520513125324c90aa3a8b80321fc13/README.md

  - id: tested-cluster-api-v1.15
    versions: v1.15
    tested: cluster-api
    range: v1.12
    evidence: "This is the pairing run in CI; other pairings get best-effort support."
    basis: version-table
    source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/111a1ba9bc520513125324c90aa3a8b80321fc13/README.md

  - id: tested-cluster-api-v1.16
    versions: v1.16
    tested: cluster-api
    range: v1.13
    evidence: "This is the pairing run in CI; other pairings get best-effort support."
    basis: version-table
    source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/111a1ba9bc520513125324c90aa3a8b80321fc13/README.md
