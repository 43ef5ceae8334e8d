schemaVersion: 1
provider: bootstrap-kubeadm
rules:
  - id: tested-cluster-api-v1.10
    versions: ">=1.10.0"
    tested: cluster-api
    sameVersion: true
    evidence: "Released in step with core, but only the contract has to match, not the version number."
    basis: prose
    source: https://github.com/kubernetes-sigs/cluster-api/blob/ae7ff047db499ac3858ade268ba38db8c9f128bb/docs/book/src/reference/versions.md

  - id: upgrade-limit
    upgradeLimit: 3
    level: error
    evidence: "One upgrade may advance at most three minor versions."
    basis: prose
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/reference/versions.md
