schemaVersion: 1
provider: operator
rules:
  - id: chart
    chart:
      repository: https://kubernetes-sigs.github.io/cluster-api-operator
      name: cluster-api-operator
      version: "{version}"
      namespace: capi-operator-system
    basis: primary
    source: https://github.com/kubernetes-sigs/cluster-api-operator/blob/v0.28.0/docs/README.md
