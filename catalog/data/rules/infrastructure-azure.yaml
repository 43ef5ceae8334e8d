schemaVersion: 1
provider: infrastructure-azure
rules:
  - id: upgrade-limit
    versions: ">=1.10.0"
    upgradeLimit: 1
    level: error
    reason: "it bundles the Azure Service Operator, which cannot skip a minor version"
    basis: prose
    source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/69ec3a40a818ccbc32b8ce88c84609404d8cb7a2/docs/book/src/topics/aso.md
