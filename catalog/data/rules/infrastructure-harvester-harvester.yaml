schemaVersion: 1
provider: infrastructure-harvester-harvester
rules:
  - id: requires-cluster-api-v0.3
    versions: ">=0.3.0"
    requires: cluster-api
    range: ">=1.12.0"
    level: warning
    evidence: "From 0.3 it needs the core 1.12 generation and does not run on 1.10; only 1.12.x is named."
    basis: prose
    source: https://github.com/rancher-sandbox/cluster-api-provider-harvester/blob/e9cb1f87754b5c6ef5efc981351327c33fead1c5/README.md

  - id: tested-cluster-api-v0.2
    versions: v0.2
    tested: cluster-api
    range: v1.10
    evidence: "Validated on core 1.10 through the Turtles suite."
    basis: version-table
    source: https://github.com/rancher-sandbox/cluster-api-provider-harvester/blob/e9cb1f87754b5c6ef5efc981351327c33fead1c5/docs/compatibility.md

  - id: requires-bootstrap-rke2-v0.3
    versions: ">=0.3.0"
    requires: bootstrap-rke2
    range: ">=0.24.0"
    level: warning
    evidence: "RKE2 providers from 0.24 are listed as a prerequisite."
    basis: prose
    source: https://github.com/rancher-sandbox/cluster-api-provider-harvester/blob/e9cb1f87754b5c6ef5efc981351327c33fead1c5/README.md

  - id: requires-control-plane-rke2-v0.3
    versions: ">=0.3.0"
    requires: control-plane-rke2
    range: ">=0.24.0"
    level: warning
    evidence: "RKE2 providers from 0.24 are listed as a prerequisite."
    basis: prose
    source: https://github.com/rancher-sandbox/cluster-api-provider-harvester/blob/e9cb1f87754b5c6ef5efc981351327c33fead1c5/README.md
