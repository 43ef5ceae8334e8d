schemaVersion: 1
provider: infrastructure-ionoscloud-ionoscloud
rules:
  - id: conflicts-cluster-api-v0.4
    versions: ">=0.4.0, <0.6.0"
    conflicts: cluster-api
    range: ">=1.9.0"
    level: warning
    evidence: "Core 1.9 and 1.10 are crossed out and 1.8 is ticked; older cores have no column."
    basis: matrix-with-unsupported-marks
    source: https://github.com/ionos-cloud/cluster-api-provider-ionoscloud/blob/de375f0481a37b079527b396009c86ba517f5ebe/README.md

  - id: tested-cluster-api-v0.6
    versions: v0.6
    tested: cluster-api
    range: ">=1.8.0, <1.11.0"
    evidence: "All three listed core series are ticked and none is excluded."
    basis: matrix-with-unsupported-marks
    source: https://github.com/ionos-cloud/cluster-api-provider-ionoscloud/blob/de375f0481a37b079527b396009c86ba517f5ebe/README.md
