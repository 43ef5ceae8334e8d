schemaVersion: 1
provider: control-plane-rke2
rules:
  - id: requires-bootstrap-rke2
    requires: bootstrap-rke2
    level: warning
    evidence: "The project is described as this pair of providers; no version rule is given."
    basis: prose
    source: https://github.com/rancher/cluster-api-provider-rke2/blob/c8a3286ad22366f17faaab9c8fefb7eb80c52221/README.md

  - id: conflicts-kubernetes-workload
    versions: "<0.21.1"
    conflicts: kubernetes-workload
    range: ">=1.34.0"
    level: error
    reason: "it finds control plane nodes by a label that RKE2 no longer sets from 1.34"
    basis: incident
    source: https://github.com/rancher/cluster-api-provider-rke2/issues/760

  - id: same-version-bootstrap-rke2
    constrains: bootstrap-rke2
    sameVersion: true
    level: warning
    evidence: "The two are built and released together; no document promises that different versions work."
    basis: one-repository
    source: https://github.com/rancher/cluster-api-provider-rke2
