schemaVersion: 1
provider: ipam-in-cluster
rules:
  - id: ipam
    provides: [ipam]
    source: https://github.com/kubernetes-sigs/cluster-api-ipam-provider-in-cluster
