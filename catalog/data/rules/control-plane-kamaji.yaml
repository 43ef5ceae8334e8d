schemaVersion: 1
provider: control-plane-kamaji
rules:
  - id: constrains-infrastructure-aws-v0.7
    versions: ">=0.7.0"
    constrains: infrastructure-aws
    range: ">=2.4.0"
    level: warning
    condition: "both providers serve the same cluster"
    evidence: "The table of supported infrastructure starts at 2.4.0."
    basis: version-table
    source: https://github.com/clastix/cluster-api-control-plane-provider-kamaji/blob/b26279a493edfbb8a78421d0cc4203e59fb76ab2/README.md

  - id: constrains-infrastructure-hetzner-v0.7
    versions: ">=0.7.0"
    constrains: infrastructure-hetzner
    range: ">=1.0.0-beta.30"
    level: warning
    condition: "both providers serve the same cluster"
    evidence: "The table of supported infrastructure starts at 1.0.0-beta.30."
    basis: version-table
    source: https://github.com/clastix/cluster-api-control-plane-provider-kamaji/blob/b26279a493edfbb8a78421d0cc4203e59fb76ab2/README.md

  - id: constrains-infrastructure-kubevirt-v0.2
    versions: ">=0.2.0"
    constrains: infrastructure-kubevirt
    range: ">=0.1.7"
    level: warning
    condition: "both providers serve the same cluster"
    evidence: "The table of supported infrastructure starts at 0.1.7."
    basis: version-table
    source: https://github.com/clastix/cluster-api-control-plane-provider-kamaji/blob/b26279a493edfbb8a78421d0cc4203e59fb76ab2/README.md

  - id: constrains-infrastructure-metal3-v0.2
    versions: ">=0.2.0"
    constrains: infrastructure-metal3
    range: ">=1.4.0"
    level: warning
    condition: "both providers serve the same cluster"
    evidence: "The table of supported infrastructure starts at 1.4.0."
    basis: version-table
    source: https://github.com/clastix/cluster-api-control-plane-provider-kamaji/blob/b26279a493edfbb8a78421d0cc4203e59fb76ab2/README.md

  - id: constrains-infrastructure-metal-stack-v0.19
    versions: ">=0.19.0"
    constrains: infrastructure-metal-stack
    range: ">=0.8.0"
    level: warning
    condition: "both providers serve the same cluster"
    evidence: "The table of supported infrastructure starts at 0.8.0."
    basis: version-table
    source: https://github.com/clastix/cluster-api-control-plane-provider-kamaji/blob/b26279a493edfbb8a78421d0cc4203e59fb76ab2/README.md

  - id: constrains-infrastructure-nutanix-v0.6
    versions: ">=0.6.0"
    constrains: infrastructure-nutanix
    range: ">=1.2.4"
    level: warning
    condition: "both providers serve the same cluster"
    evidence: "The table of supported infrastructure starts at 1.2.4."
    basis: version-table
    source: https://github.com/clastix/cluster-api-control-plane-provider-kamaji/blob/b26279a493edfbb8a78421d0cc4203e59fb76ab2/README.md

  - id: constrains-infrastructure-openstack-v0.2
    versions: ">=0.2.1"
    constrains: infrastructure-openstack
    range: ">=0.8.0"
    level: warning
    condition: "both providers serve the same cluster"
    evidence: "The table of supported infrastructure starts at 0.8.0."
    basis: version-table
    source: https://github.com/clastix/cluster-api-control-plane-provider-kamaji/blob/b26279a493edfbb8a78421d0cc4203e59fb76ab2/README.md

  - id: constrains-infrastructure-tinkerbell-tinkerbell-v0.8
    versions: ">=0.8.0"
    constrains: infrastructure-tinkerbell-tinkerbell
    range: ">=0.5.2"
    level: warning
    condition: "both providers serve the same cluster"
    evidence: "The table of supported infrastructure starts at 0.5.2."
    basis: version-table
    source: https://github.com/clastix/cluster-api-control-plane-provider-kamaji/blob/b26279a493edfbb8a78421d0cc4203e59fb76ab2/README.md

  - id: constrains-infrastructure-vsphere-v0.2
    versions: ">=0.2.2"
    constrains: infrastructure-vsphere
    range: ">=1.7.0"
    level: warning
    condition: "both providers serve the same cluster"
    evidence: "The table of supported infrastructure starts at 1.7.0."
    basis: version-table
    source: https://github.com/clastix/cluster-api-control-plane-provider-kamaji/blob/b26279a493edfbb8a78421d0cc4203e59fb76ab2/README.md

  - id: constrains-infrastructure-ionoscloud-ionoscloud-v0.11
    versions: ">=0.11.0"
    constrains: infrastructure-ionoscloud-ionoscloud
    range: ">=0.3.0"
    level: warning
    condition: "both providers serve the same cluster"
    evidence: "The table of supported infrastructure starts at 0.3.0; the provider page says 0.4.0 instead."
    basis: version-table
    source: https://github.com/clastix/cluster-api-control-plane-provider-kamaji/blob/b26279a493edfbb8a78421d0cc4203e59fb76ab2/README.md

  - id: constrains-infrastructure-proxmox-v0.15
    versions: ">=0.15.0"
    constrains: infrastructure-proxmox
    range: ">=0.6.0"
    level: warning
    condition: "both providers serve the same cluster"
    evidence: "The table of supported infrastructure starts at 0.6.0."
    basis: version-table
    source: https://github.com/clastix/cluster-api-control-plane-provider-kamaji/blob/b26279a493edfbb8a78421d0cc4203e59fb76ab2/README.md

  - id: constrains-infrastructure-azure-v0.13
    versions: ">=0.13.0"
    constrains: infrastructure-azure
    range: ">=1.18.0"
    level: warning
    condition: "both providers serve the same cluster"
    evidence: "The table of supported infrastructure starts at 1.18.0."
    basis: version-table
    source: https://github.com/clastix/cluster-api-control-plane-provider-kamaji/blob/b26279a493edfbb8a78421d0cc4203e59fb76ab2/README.md
