# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-scaleway
asOf: 2026-07-21
releases:
  - {version: v0.1.0, date: 2025-06-13, contract: v1beta1, builtAgainst: v1.10.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.1, date: 2025-07-21, contract: v1beta1, builtAgainst: v1.10.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.2, date: 2025-08-26, contract: v1beta1, builtAgainst: v1.10.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.3, date: 2025-09-09, contract: v1beta1, builtAgainst: v1.10.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.4, date: 2025-09-23, contract: v1beta1, builtAgainst: v1.10.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.5, date: 2026-03-26, contract: v1beta1, builtAgainst: v1.10.10, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.0, date: 2025-11-19, contract: v1beta2, builtAgainst: v1.11.3, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.2.1, date: 2026-03-25, contract: v1beta2, builtAgainst: v1.12.4, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.2.2, date: 2026-07-07, contract: v1beta2, builtAgainst: v1.13.3, registers: [cluster.x-k8s.io/v1beta2]}
crds:
  - versions:
      - v0.1.0
      - v0.1.1
      - v0.1.2
    crds:
      scalewayclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      scalewayclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      scalewaymachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      scalewaymachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
  - versions:
      - v0.1.3
      - v0.1.4
      - v0.1.5
    crds:
      scalewayclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      scalewayclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      scalewaymachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      scalewaymachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      scalewaymanagedclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      scalewaymanagedcontrolplanes.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      scalewaymanagedmachinepools.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
  - versions:
      - v0.2.0
      - v0.2.1
      - v0.2.2
    crds:
      scalewayclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha2, lists: [v1alpha1, v1alpha2]}
      scalewayclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha2, lists: [v1alpha1, v1alpha2]}
      scalewaymachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha2, lists: [v1alpha1, v1alpha2]}
      scalewaymachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha2, lists: [v1alpha1, v1alpha2]}
      scalewaymanagedclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha2, lists: [v1alpha1, v1alpha2]}
      scalewaymanagedcontrolplanes.infrastructure.cluster.x-k8s.io: {stores: v1alpha2, lists: [v1alpha1, v1alpha2]}
      scalewaymanagedmachinepools.infrastructure.cluster.x-k8s.io: {stores: v1alpha2, lists: [v1alpha1, v1alpha2]}
