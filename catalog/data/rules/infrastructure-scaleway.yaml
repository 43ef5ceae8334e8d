schemaVersion: 1
provider: infrastructure-scaleway
rules:
  - id: constrains-cluster-api-v0.1
    versions: v0.1
    constrains: cluster-api
    range: ">=1.0.0, <1.11.0"
    level: warning
    evidence: "Core 1.11 and later is crossed out."
    basis: matrix-with-unsupported-marks
    source: https://github.com/scaleway/cluster-api-provider-scaleway/blob/453691a92b817d67803b488a35c0eb8137e83b95/README.md

  - id: constrains-cluster-api-v0.2
    versions: v0.2
    constrains: cluster-api
    range: ">=1.11.0"
    level: warning
    evidence: "Core 1.0 to 1.10 is crossed out."
    basis: matrix-with-unsupported-marks
    source: https://github.com/scaleway/cluster-api-provider-scaleway/blob/453691a92b817d67803b488a35c0eb8137e83b95/README.md
