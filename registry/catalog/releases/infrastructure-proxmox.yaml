# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-proxmox
asOf: 2026-08-19
releases:
  - {version: v0.1.0, date: 2023-11-29, contract: v1beta1, builtAgainst: v1.5.0, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1alpha1]}
  - {version: v0.1.1, date: 2023-12-19, contract: v1beta1, builtAgainst: v1.5.0, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1alpha1]}
  - {version: v0.2.0, date: 2024-01-25, contract: v1beta1, builtAgainst: v1.6.1, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.3.0, date: 2024-02-20, contract: v1beta1, builtAgainst: v1.6.1, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.4.0, date: 2024-04-19, contract: v1beta1, builtAgainst: v1.6.3, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.0, date: 2024-06-07, contract: v1beta1, builtAgainst: v1.7.2, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.1, date: 2024-06-26, contract: v1beta1, builtAgainst: v1.7.2, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.0, date: 2024-12-05, contract: v1beta1, builtAgainst: v1.8.5, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.1, date: 2024-12-06, contract: v1beta1, builtAgainst: v1.8.5, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.2, date: 2024-12-13, contract: v1beta1, builtAgainst: v1.8.5, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.7.0, date: 2025-03-13, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.7.1, date: 2025-05-20, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.7.2, date: 2025-07-08, contract: v1beta1, builtAgainst: v1.9.6, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.7.3, date: 2025-07-29, contract: v1beta1, builtAgainst: v1.9.6, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.7.4, date: 2025-08-25, contract: v1beta1, builtAgainst: v1.10.4, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.7.5, date: 2025-11-03, contract: v1beta1, builtAgainst: v1.10.4, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.7.6, date: 2026-03-06, contract: v1beta1, builtAgainst: v1.10.4, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.7.7, date: 2026-03-19, contract: v1beta1, builtAgainst: v1.10.4, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.8.0-alpha.0, date: 2026-02-09, contract: v1beta1, builtAgainst: v1.11.4, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.8.0-alpha.1, date: 2026-02-16, contract: v1beta1, builtAgainst: v1.11.4, registers: [cluster.x-k8s.io/v1beta1, ipam.cluster.x-k8s.io/v1beta1]}
  - {version: v0.8.0-alpha.2, date: 2026-03-03, contract: v1beta2, builtAgainst: v1.11.4, registers: [cluster.x-k8s.io/v1beta2, ipam.cluster.x-k8s.io/v1beta2]}
  - {version: v0.8.0-beta.0, date: 2026-03-13, contract: v1beta2, builtAgainst: v1.11.4, registers: [cluster.x-k8s.io/v1beta2, ipam.cluster.x-k8s.io/v1beta2]}
  - {version: v0.8.0-beta.1, date: 2026-03-17, contract: v1beta2, builtAgainst: v1.11.4, registers: [cluster.x-k8s.io/v1beta2, ipam.cluster.x-k8s.io/v1beta2]}
  - {version: v0.8.0-rc.0, date: 2026-03-20, contract: v1beta2, builtAgainst: v1.11.4, registers: [cluster.x-k8s.io/v1beta2, ipam.cluster.x-k8s.io/v1beta2]}
  - {version: v0.8.0, date: 2026-04-09, contract: v1beta2, builtAgainst: v1.11.7, registers: [cluster.x-k8s.io/v1beta2, ipam.cluster.x-k8s.io/v1beta2]}
  - {version: v0.8.1, date: 2026-04-16, contract: v1beta2, builtAgainst: v1.11.8, registers: [cluster.x-k8s.io/v1beta2, ipam.cluster.x-k8s.io/v1beta2]}
  - {version: v0.8.2, date: 2026-06-17, contract: v1beta2, builtAgainst: v1.11.8, registers: [cluster.x-k8s.io/v1beta2, ipam.cluster.x-k8s.io/v1beta2]}
  - {version: v0.9.0, date: 2026-06-29, contract: v1beta2, builtAgainst: v1.12.9, registers: [cluster.x-k8s.io/v1beta2, ipam.cluster.x-k8s.io/v1beta2]}
crds:
  - versions:
      - v0.1.0
      - v0.1.1
      - v0.2.0
      - v0.3.0
    crds:
      proxmoxclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      proxmoxmachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      proxmoxmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
  - versions:
      - v0.4.0
      - v0.5.0
      - v0.5.1
      - v0.6.0
      - v0.6.1
      - v0.6.2
      - v0.7.0
      - v0.7.1
      - v0.7.2
      - v0.7.3
      - v0.7.4
      - v0.7.5
      - v0.7.6
      - v0.7.7
    crds:
      proxmoxclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      proxmoxclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      proxmoxmachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      proxmoxmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
  - versions:
      - v0.8.0-alpha.0
      - v0.8.0-alpha.1
      - v0.8.0-alpha.2
      - v0.8.0-beta.0
      - v0.8.0-beta.1
      - v0.8.0-rc.0
      - v0.8.0
      - v0.8.1
      - v0.8.2
      - v0.9.0
    crds:
      proxmoxclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha2, lists: [v1alpha1, v1alpha2]}
      proxmoxclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha2, lists: [v1alpha1, v1alpha2]}
      proxmoxmachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha2, lists: [v1alpha1, v1alpha2]}
      proxmoxmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha2, lists: [v1alpha1, v1alpha2]}
