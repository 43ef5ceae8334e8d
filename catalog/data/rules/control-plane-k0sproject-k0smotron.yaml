schemaVersion: 1
provider: control-plane-k0sproject-k0smotron
rules:
  - id: tested-bootstrap-k0sproject-k0smotron-v1.8
    versions: ">=1.8.0"
    tested: bootstrap-k0sproject-k0smotron
    evidence: "One guide installs both providers together; no version rule is given."
    basis: install-instructions
    source: https://github.com/k0sproject/k0smotron/blob/3897bbe645698acbe9974449bb771e949dedb77e/docs/capi-use-oci-registry.md

  - id: same-version-bootstrap-k0sproject-k0smotron
    constrains: bootstrap-k0sproject-k0smotron
    sameVersion: true
    level: warning
    evidence: "The two are built and released together; no document promises that different versions work."
    basis: one-repository
    source: https://github.com/k0sproject/k0smotron
