schemaVersion: 1
provider: control-plane-canonical-kubernetes
rules:
  - id: requires-bootstrap-canonical-kubernetes
    requires: bootstrap-canonical-kubernetes
    level: warning
    evidence: "Both providers come from one repository; no version rule is given."
    basis: prose
    source: https://github.com/canonical/cluster-api-k8s/blob/212a208f86e84127bdb5fe57dc5a0205fd03072d/README.md

  - id: same-version-bootstrap-canonical-kubernetes
    constrains: bootstrap-canonical-kubernetes
    sameVersion: true
    level: warning
    evidence: "The two are built and released together; no document promises that different versions work."
    basis: one-repository
    source: https://github.com/canonical/cluster-api-k8s
