# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-opennebula
asOf: 2025-09-29
releases:
  - {version: v0.1.0, date: 2025-02-05, contract: v1beta1, builtAgainst: v1.9.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.1, date: 2025-04-01, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.2, date: 2025-04-04, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.3, date: 2025-04-09, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.4, date: 2025-04-22, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.5, date: 2025-04-24, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.6, date: 2025-05-30, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.7, date: 2025-06-26, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
crds:
  - versions:
      - v0.1.0
      - v0.1.1
      - v0.1.2
      - v0.1.3
      - v0.1.4
      - v0.1.5
      - v0.1.6
      - v0.1.7
    crds:
      oneclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      onemachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      onemachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
