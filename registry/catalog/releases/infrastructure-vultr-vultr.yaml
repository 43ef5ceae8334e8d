# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-vultr-vultr
asOf: 2025-12-04
releases:
  - {version: v0.1.0, date: 2024-08-22, contract: v1beta1, builtAgainst: v1.7.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.0, date: 2025-10-10, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.7.3}
  - {version: v0.2.1, date: 2025-10-14, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.7.3}
  - {version: v0.3.0, date: 2025-11-03, contract: v1beta1, builtAgainst: v1.10.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.4.0, date: 2025-12-04, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.10.5}
crds:
  - versions:
      - v0.1.0
      - v0.2.0
      - v0.2.1
      - v0.3.0
      - v0.4.0
    crds:
      vultrclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      vultrclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      vultrmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      vultrmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
