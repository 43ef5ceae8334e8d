schemaVersion: 1
provider: bootstrap-kairos-io
rules:
  - id: requires-cluster-api-v0.1
    versions: ">=0.1.0-alpha.2, <0.1.0-alpha.3"
    requires: cluster-api
    range: ">=1.9.0"
    level: warning
    evidence: "Core 1.9 is the stated minimum and 1.12 was validated; the same row names v1beta2, which 1.9 does not serve."
    basis: prose
    source: https://github.com/kairos-io/cluster-api-provider-kairos/blob/c3002363daa39343396b7101d0bad9e009360c3e/README.md
