# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-vcd
asOf: 2024-10-14
releases:
  - {version: v1.1.0-beta, date: 2023-06-26, contract: v1beta1, builtAgainst: v1.4.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.1.0, date: 2023-07-14, contract: v1beta1, builtAgainst: v1.4.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.1.1, date: 2023-10-13, contract: v1beta1, builtAgainst: v1.4.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.2.0, date: 2023-12-18, contract: v1beta1, builtAgainst: v1.4.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.3.0, date: 2024-03-07, contract: v1beta1, builtAgainst: v1.5.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.3.1, date: 2024-07-30, contract: v1beta1, builtAgainst: v1.5.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.3.2, date: 2024-10-08, contract: v1beta1, builtAgainst: v1.7.4, registers: [cluster.x-k8s.io/v1beta1]}
crds:
  - versions:
      - v1.1.0-beta
      - v1.1.0
      - v1.1.1
      - v1.2.0
      - v1.3.0
      - v1.3.1
    crds:
      vcdclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta2, lists: [v1alpha4, v1beta1, v1beta2]}
      vcdclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta2, lists: [v1beta2]}
      vcdmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta2, lists: [v1alpha4, v1beta1, v1beta2]}
      vcdmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta2, lists: [v1alpha4, v1beta1, v1beta2]}
  - versions:
      - v1.3.2
    crds:
      vcdclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta2, lists: [v1beta1, v1beta2]}
      vcdclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta2, lists: [v1beta2]}
      vcdmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta2, lists: [v1beta1, v1beta2]}
      vcdmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta2, lists: [v1beta1, v1beta2]}
