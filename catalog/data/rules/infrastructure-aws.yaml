schemaVersion: 1
provider: infrastructure-aws
rules:
  - id: constrains-cluster-api-v0.7
    versions: v0.7
    constrains: cluster-api
    range: v0.4
    level: warning
    evidence: "Core 0.4 is ticked and 1.x is crossed out."
    basis: matrix-with-unsupported-marks
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/2cf09d78547d32975570a4b9ba5496bdfe26abeb/README.md

  - id: constrains-cluster-api-v1.0
    versions: ">=1.0.0, <3.0.0"
    constrains: cluster-api
    range: ">=1.0.0, <2.0.0"
    level: warning
    evidence: "Core 1.x is ticked and 0.4 is crossed out."
    basis: matrix-with-unsupported-marks
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/2cf09d78547d32975570a4b9ba5496bdfe26abeb/README.md
