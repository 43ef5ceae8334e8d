schemaVersion: 1
provider: infrastructure-kairos-io-fleet
rules:
  - id: tested-cluster-api-v0.1
    versions: v0.1
    tested: cluster-api
    range: v1.13
    evidence: "Core 1.13 is the target version."
    basis: version-table
    source: https://github.com/kairos-io/cluster-api-provider-kairos-fleet/blob/3468be577c1ebe0457944c365ccc6a5450bf6b53/README.md
