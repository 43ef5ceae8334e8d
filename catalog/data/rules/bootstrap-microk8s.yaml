schemaVersion: 1
provider: bootstrap-microk8s
rules:
  - id: tested-control-plane-microk8s-v0.1
    versions: ">=0.1.0"
    tested: control-plane-microk8s
    evidence: "Use with the MicroK8s control plane provider is expected; no version rule is given."
    basis: prose
    source: https://github.com/canonical/cluster-api-bootstrap-provider-microk8s/blob/71682d3c068a8bd62df989a2b085ab8402b6884e/README.md
