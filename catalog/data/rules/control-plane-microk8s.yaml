schemaVersion: 1
provider: control-plane-microk8s
rules:
  - id: requires-bootstrap-microk8s
    requires: bootstrap-microk8s
    level: warning
    evidence: "Use with the MicroK8s bootstrap provider is expected; no version rule is given."
    basis: prose
    source: https://github.com/canonical/cluster-api-control-plane-provider-microk8s/blob/ade5fcbf701ef21373942e3fa28708c80ec1fe8f/README.md
