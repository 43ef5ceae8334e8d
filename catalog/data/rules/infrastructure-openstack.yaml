schemaVersion: 1
provider: infrastructure-openstack
rules:
  - id: tested-cluster-api-v0.12
    versions: v0.12
    tested: cluster-api
    range: ">=1.9.0"
    evidence: "The floor is the version it was built and tested with; older cores are not ruled out."
    basis: version-table
    source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/blob/e52de58abe6f70f4ad3ad7f7f51632bfd70354b7/README.md

  - id: tested-cluster-api-v0.13
    versions: v0.13
    tested: cluster-api
    range: ">=1.11.0"
    evidence: "The floor is the version it was built and tested with; older cores are not ruled out."
    basis: version-table
    source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/blob/e52de58abe6f70f4ad3ad7f7f51632bfd70354b7/README.md

  - id: tested-cluster-api-v0.14
    versions: v0.14
    tested: cluster-api
    range: ">=1.12.0"
    evidence: "The floor is the version it was built and tested with; older cores are not ruled out."
    basis: version-table
    source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/blob/e52de58abe6f70f4ad3ad7f7f51632bfd70354b7/README.md

  - id: prerequisite-openstack-resource-controller
    versions: ">=0.12.0"
    prerequisite: openstack-resource-controller
    reason: "clusterctl does not install it"
    basis: incident
    source: https://github.com/k0rdent/kcm/issues/1090
