schemaVersion: 1
provider: control-plane-k3s
rules:
  - id: requires-bootstrap-k3s
    requires: bootstrap-k3s
    level: warning
    evidence: "The install command adds both providers; no version rule is given."
    basis: install-instructions
    source: https://github.com/k3s-io/cluster-api-k3s/blob/7ed944f292e20aae69b3f4ae63497ab77144fff3/README.md

  - id: same-version-bootstrap-k3s
    constrains: bootstrap-k3s
    sameVersion: true
    level: warning
    evidence: "The two are built and released together; no document promises that different versions work."
    basis: one-repository
    source: https://github.com/k3s-io/cluster-api-k3s
