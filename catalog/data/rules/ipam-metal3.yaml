schemaVersion: 1
provider: ipam-metal3
rules:
  - id: tested-infrastructure-metal3-v1.10
    versions: v1.10
    tested: infrastructure-metal3
    range: v1.10
    evidence: "The table pairs each IPAM series with the Metal3 series of the same number."
    basis: version-table
    source: https://github.com/metal3-io/ip-address-manager/blob/1f5fa681d22a4059661ecdf8cbbf5063fc84279a/README.md

  - id: tested-cluster-api-v1.10
    versions: v1.10
    tested: cluster-api
    range: v1.10
    evidence: "The table pairs each IPAM series with the core series of the same number."
    basis: version-table
    source: https://github.com/metal3-io/ip-address-manager/blob/1f5fa681d22a4059661ecdf8cbbf5063fc84279a/README.md

  - id: tested-infrastructure-metal3-v1.11
    versions: v1.11
    tested: infrastructure-metal3
    range: v1.11
    evidence: "The table pairs each IPAM series with the Metal3 series of the same number."
    basis: version-table
    source: https://github.com/metal3-io/ip-address-manager/blob/1f5fa681d22a4059661ecdf8cbbf5063fc84279a/README.md

  - id: tested-cluster-api-v1.11
    versions: v1.11
    tested: cluster-api
    range: v1.11
    evidence: "The table pairs each IPAM series with the core series of the same number."
    basis: version-table
    source: https://github.com/metal3-io/ip-address-manager/blob/1f5fa681d22a4059661ecdf8cbbf5063fc84279a/README.md

  - id: tested-infrastructure-metal3-v1.12
    versions: v1.12
    tested: infrastructure-metal3
    range: v1.12
    evidence: "The table pairs each IPAM series with the Metal3 series of the same number."
    basis: version-table
    source: https://github.com/metal3-io/ip-address-manager/blob/1f5fa681d22a4059661ecdf8cbbf5063fc84279a/README.md

  - id: tested-cluster-api-v1.12
    versions: v1.12
    tested: cluster-api
    range: v1.12
    evidence: "The table pairs each IPAM series with the core series of the same number."
    basis: version-table
    source: https://github.com/metal3-io/ip-address-manager/blob/1f5fa681d22a4059661ecdf8cbbf5063fc84279a/README.md

  - id: tested-infrastructure-metal3-v1.13
    versions: v1.13
    tested: infrastructure-metal3
    range: v1.13
    evidence: "The table pairs each IPAM series with the Metal3 series of the same number."
    basis: version-table
    source: https://github.com/metal3-io/ip-address-manager/blob/1f5fa681d22a4059661ecdf8cbbf5063fc84279a/README.md

  - id: tested-cluster-api-v1.13
    versions: v1.13
    tested: cluster-api
    range: v1.13
    evidence: "The table pairs each IPAM series with the core series of the same number."
    basis: version-table
    source: https://github.com/metal3-io/ip-address-manager/blob/1f5fa681d22a4059661ecdf8cbbf5063fc84279a/README.md

  - id: ipam
    provides: [ipam]
    source: https://github.com/metal3-io/ip-address-manager
