schemaVersion: 1
provider: infrastructure-proxmox
rules:
  - id: constrains-cluster-api-v0.1
    versions: v0.1
    constrains: cluster-api
    range: ">=1.4.0, <1.6.0"
    level: warning
    evidence: "Core 1.4 to 1.5 is ticked; the other columns between 1.4 and 1.10 are crossed out."
    basis: matrix-with-unsupported-marks
    source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/38e3ded9fdca2ca3b798fef1b472987c8f2d4c37/README.md

  - id: constrains-cluster-api-v0.2
    versions: v0.2
    constrains: cluster-api
    range: ">=1.5.0, <1.7.0"
    level: warning
    evidence: "Core 1.5 to 1.6 is ticked; the other columns between 1.4 and 1.10 are crossed out."
    basis: matrix-with-unsupported-marks
    source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/38e3ded9fdca2ca3b798fef1b472987c8f2d4c37/README.md

  - id: constrains-cluster-api-v0.3
    versions: v0.3
    constrains: cluster-api
    range: ">=1.5.0, <1.8.0"
    level: warning
    evidence: "Core 1.5 to 1.7 is ticked; the other columns between 1.4 and 1.10 are crossed out."
    basis: matrix-with-unsupported-marks
    source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/38e3ded9fdca2ca3b798fef1b472987c8f2d4c37/README.md

  - id: constrains-cluster-api-v0.4
    versions: v0.4
    constrains: cluster-api
    range: ">=1.5.0, <1.8.0"
    level: warning
    evidence: "Core 1.5 to 1.7 is ticked; the other columns between 1.4 and 1.10 are crossed out."
    basis: matrix-with-unsupported-marks
    source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/38e3ded9fdca2ca3b798fef1b472987c8f2d4c37/README.md

  - id: constrains-cluster-api-v0.5
    versions: v0.5
    constrains: cluster-api
    range: ">=1.6.0, <1.8.0"
    level: warning
    evidence: "Core 1.6 to 1.7 is ticked; the other columns between 1.4 and 1.10 are crossed out."
    basis: matrix-with-unsupported-marks
    source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/38e3ded9fdca2ca3b798fef1b472987c8f2d4c37/README.md

  - id: constrains-cluster-api-v0.6
    versions: v0.6
    constrains: cluster-api
    range: ">=1.7.0, <1.9.0"
    level: warning
    evidence: "Core 1.7 to 1.8 is ticked; the other columns between 1.4 and 1.10 are crossed out."
    basis: matrix-with-unsupported-marks
    source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/38e3ded9fdca2ca3b798fef1b472987c8f2d4c37/README.md

  - id: constrains-cluster-api-v0.7
    versions: v0.7
    constrains: cluster-api
    range: ">=1.8.0, <1.11.0"
    level: warning
    evidence: "Core 1.8 to 1.10 is ticked; the other columns between 1.4 and 1.10 are crossed out."
    basis: matrix-with-unsupported-marks
    source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/38e3ded9fdca2ca3b798fef1b472987c8f2d4c37/README.md

  - id: constrains-cluster-api-v0.8
    versions: v0.8
    constrains: cluster-api
    range: v1.11
    level: warning
    evidence: "Only core 1.11 is ticked; the 1.12 cell is empty."
    basis: matrix-with-blank-cells
    source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/38e3ded9fdca2ca3b798fef1b472987c8f2d4c37/README.md

  - id: constrains-cluster-api-v0.9
    versions: v0.9
    constrains: cluster-api
    range: ">=1.11.0, <1.13.0"
    level: warning
    evidence: "Core 1.11 and 1.12 are ticked, although the migration guide asks for 1.12."
    basis: matrix-with-blank-cells
    source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/38e3ded9fdca2ca3b798fef1b472987c8f2d4c37/README.md

  - id: requires-ipam-in-cluster-v0.3
    versions: ">=0.3.0"
    requires: ipam-in-cluster
    level: warning
    evidence: "The usage guide lists in-cluster IPAM among the things needed to deploy a cluster; the 0.8 and 0.9 migration guides treat it as optional."
    basis: prose
    source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/38e3ded9fdca2ca3b798fef1b472987c8f2d4c37/docs/Usage.md

  - id: constrains-ipam-in-cluster-v0.8
    versions: v0.8
    constrains: ipam-in-cluster
    range: ">=1.1.0"
    level: warning
    evidence: "Where IPAM is used, 1.1.0 is the minimum because of the v1beta2 core API. Contradicted by cluster-api-provider-proxmox v0.8.2 e2e (proxmox-ci.yaml)."
    basis: prose
    source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/38e3ded9fdca2ca3b798fef1b472987c8f2d4c37/docs/migration-v0.8-v1alpha2.md

  - id: constrains-ipam-in-cluster-v0.9
    versions: v0.9
    constrains: ipam-in-cluster
    range: ">=1.1.0"
    level: warning
    evidence: "Where IPAM is used, 1.1.0 is an upgrade prerequisite; later versions are not mentioned."
    basis: prose
    source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/38e3ded9fdca2ca3b798fef1b472987c8f2d4c37/docs/migration-v0.9.md

  - id: conflicts-cluster-api-v0.1
    versions: v0.1
    conflicts: cluster-api
    range: ">=1.6.0"
    level: error
    evidence: "This series stopped working with core v1.6."
    basis: incident
    source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/pull/32
