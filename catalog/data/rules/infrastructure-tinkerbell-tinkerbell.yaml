schemaVersion: 1
provider: infrastructure-tinkerbell-tinkerbell
rules:
  - id: tested-cluster-api-v0.7
    versions: v0.7
    tested: cluster-api
    range: ">=1.12.0"
    evidence: "The version table lists this core range and marks nothing as unsupported."
    basis: version-table
    source: https://github.com/tinkerbell/cluster-api-provider-tinkerbell/blob/35ff4e5e74e89da8c378abca2d9b00c378ef5291/docs/COMPATIBILITY.md

  - id: tested-cluster-api-v0.5
    versions: ">=0.5.0, <0.7.0"
    tested: cluster-api
    range: ">=1.6.0, <1.11.0"
    evidence: "The version table lists this core range and marks nothing as unsupported."
    basis: version-table
    source: https://github.com/tinkerbell/cluster-api-provider-tinkerbell/blob/35ff4e5e74e89da8c378abca2d9b00c378ef5291/docs/COMPATIBILITY.md

  - id: tested-cluster-api-v0.3
    versions: ">=0.3.0, <0.5.0"
    tested: cluster-api
    range: ">=1.3.0, <1.6.0"
    evidence: "The version table lists this core range and marks nothing as unsupported."
    basis: version-table
    source: https://github.com/tinkerbell/cluster-api-provider-tinkerbell/blob/35ff4e5e74e89da8c378abca2d9b00c378ef5291/docs/COMPATIBILITY.md
