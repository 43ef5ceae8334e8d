schemaVersion: 1
provider: infrastructure-hetzner
rules:
  - id: conflicts-cluster-api-v1.0
    versions: v1.0
    conflicts: cluster-api
    range: ">=1.11.0"
    level: warning
    evidence: "Core 1.11 to 1.13 is crossed out."
    basis: matrix-with-unsupported-marks
    source: https://github.com/syself/cluster-api-provider-hetzner/blob/1c4fe745f3bf5b22b94d4dddd6c4b3b98f6770fc/docs/caph/01-getting-started/01-introduction.md

  - id: tested-cluster-api-v1.0
    versions: v1.0
    tested: cluster-api
    range: ">=1.8.0, <1.11.0"
    evidence: "Core 1.8 to 1.10 is marked as tested."
    basis: matrix-with-unsupported-marks
    source: https://github.com/syself/cluster-api-provider-hetzner/blob/1c4fe745f3bf5b22b94d4dddd6c4b3b98f6770fc/docs/caph/01-getting-started/01-introduction.md

  - id: tested-cluster-api-v1.1
    versions: v1.1
    tested: cluster-api
    range: ">=1.10.0, <1.14.0"
    evidence: "Core 1.10 to 1.13 is marked as tested; 1.8 and 1.9 are untested but expected to work."
    basis: matrix-with-unsupported-marks
    source: https://github.com/syself/cluster-api-provider-hetzner/blob/1c4fe745f3bf5b22b94d4dddd6c4b3b98f6770fc/docs/caph/01-getting-started/01-introduction.md

  - id: conflicts-kubernetes-workload-v1.1
    versions: v1.1
    conflicts: kubernetes-workload
    range: "<1.32.0"
    level: warning
    evidence: "Kubernetes 1.31 is crossed out."
    basis: matrix-with-unsupported-marks
    source: https://github.com/syself/cluster-api-provider-hetzner/blob/1c4fe745f3bf5b22b94d4dddd6c4b3b98f6770fc/docs/caph/01-getting-started/01-introduction.md

  - id: tested-kubernetes-workload-v1.0
    versions: v1.0
    tested: kubernetes-workload
    range: ">=1.31.0, <1.35.0"
    evidence: "1.31 to 1.34 is tested; 1.35 and 1.36 are untested but expected to work."
    basis: matrix-with-unsupported-marks
    source: https://github.com/syself/cluster-api-provider-hetzner/blob/1c4fe745f3bf5b22b94d4dddd6c4b3b98f6770fc/docs/caph/01-getting-started/01-introduction.md

  - id: tested-kubernetes-workload-v1.1
    versions: v1.1
    tested: kubernetes-workload
    range: ">=1.32.0, <1.37.0"
    evidence: "1.32 to 1.36 is marked as tested."
    basis: matrix-with-unsupported-marks
    source: https://github.com/syself/cluster-api-provider-hetzner/blob/1c4fe745f3bf5b22b94d4dddd6c4b3b98f6770fc/docs/caph/01-getting-started/01-introduction.md
