# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-metal-stack
asOf: 2026-04-28
releases:
  - {version: v0.1.0, date: 2025-01-17, problem: "no metadata.yaml at the tag", builtAgainst: v1.8.4}
  - {version: v0.2.0, date: 2025-01-29, contract: v1beta1, builtAgainst: v1.9.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.3.0, date: 2025-02-03, contract: v1beta1, builtAgainst: v1.9.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.3.1, date: 2025-02-20, contract: v1beta1, builtAgainst: v1.9.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.4.0, date: 2025-03-05, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.0, date: 2025-04-22, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.9.5}
  - {version: v0.6.0, date: 2025-05-06, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.1, date: 2025-09-30, contract: v1beta1, builtAgainst: v1.10.6, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.2, date: 2025-10-27, contract: v1beta1, builtAgainst: v1.10.6, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.3, date: 2025-11-12, contract: v1beta1, builtAgainst: v1.10.6, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.7.0, date: 2025-11-26, contract: v1beta1, builtAgainst: v1.10.6, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.8.0-rc.0, date: 2026-01-15, contract: v1beta2, builtAgainst: v1.11.4, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.8.0, date: 2026-04-27, contract: v1beta2, builtAgainst: v1.11.4, registers: [cluster.x-k8s.io/v1beta2]}
crds:
  - versions:
      - v0.2.0
      - v0.3.0
      - v0.3.1
      - v0.4.0
      - v0.5.0
      - v0.6.0
      - v0.6.1
      - v0.6.2
      - v0.6.3
    crds:
      metalstackclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      metalstackmachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      metalstackmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
  - versions:
      - v0.7.0
      - v0.8.0-rc.0
      - v0.8.0
    crds:
      metalstackclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      metalstackfirewalldeployments.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      metalstackfirewalltemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      metalstackmachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      metalstackmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
