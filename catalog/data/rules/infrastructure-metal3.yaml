schemaVersion: 1
provider: infrastructure-metal3
rules:
  - id: tested-cluster-api-v1.9
    versions: v1.9
    tested: cluster-api
    range: v1.9
    evidence: "The table pairs each series with the core series of the same number and rules nothing out."
    basis: version-table
    source: https://github.com/metal3-io/cluster-api-provider-metal3/blob/2f6d76b88b8a20f3030e8c6e00f4c441bb46825b/README.md

  - id: tested-cluster-api-v1.10
    versions: v1.10
    tested: cluster-api
    range: v1.10
    evidence: "The table pairs each series with the core series of the same number and rules nothing out."
    basis: version-table
    source: https://github.com/metal3-io/cluster-api-provider-metal3/blob/2f6d76b88b8a20f3030e8c6e00f4c441bb46825b/README.md

  - id: tested-cluster-api-v1.11
    versions: v1.11
    tested: cluster-api
    range: v1.11
    evidence: "The table pairs each series with the core series of the same number and rules nothing out."
    basis: version-table
    source: https://github.com/metal3-io/cluster-api-provider-metal3/blob/2f6d76b88b8a20f3030e8c6e00f4c441bb46825b/README.md

  - id: tested-cluster-api-v1.12
    versions: v1.12
    tested: cluster-api
    range: v1.12
    evidence: "The table pairs each series with the core series of the same number and rules nothing out."
    basis: version-table
    source: https://github.com/metal3-io/cluster-api-provider-metal3/blob/2f6d76b88b8a20f3030e8c6e00f4c441bb46825b/README.md

  - id: tested-cluster-api-v1.13
    versions: v1.13
    tested: cluster-api
    range: v1.13
    evidence: "The table pairs each series with the core series of the same number and rules nothing out."
    basis: version-table
    source: https://github.com/metal3-io/cluster-api-provider-metal3/blob/2f6d76b88b8a20f3030e8c6e00f4c441bb46825b/README.md

  - id: tested-ipam-metal3-v1.10
    versions: ">=1.10.0"
    tested: ipam-metal3
    evidence: "Release 1.10 stopped deploying IPAM itself, so it has become a separate install."
    basis: prose
    source: https://github.com/metal3-io/cluster-api-provider-metal3/blob/2f6d76b88b8a20f3030e8c6e00f4c441bb46825b/releasenotes/v1.10.0.md

  - id: requires-ipam-metal3-v1.10
    versions: ">=1.10.0, <1.12.0"
    requires: ipam-metal3
    level: error
    reason: "it still watches the kinds of the IPAM that it no longer bundles, and does not start without them"
    basis: incident
    source: https://github.com/metal3-io/cluster-api-provider-metal3/issues/2654
