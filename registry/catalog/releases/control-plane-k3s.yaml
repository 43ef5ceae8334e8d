# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: control-plane-k3s
asOf: 2026-04-10
releases:
  - {version: v0.1.5, date: 2022-12-23, problem: "no metadata.yaml at the tag", builtAgainst: v1.2.2}
  - {version: v0.1.6, date: 2023-08-08, problem: "no metadata.yaml at the tag", builtAgainst: v1.4.3}
  - {version: v0.1.7, date: 2023-10-02, problem: "no metadata.yaml at the tag", builtAgainst: v1.4.3}
  - {version: v0.1.8, date: 2023-10-14, contract: v1beta1, builtAgainst: v1.4.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.9, date: 2023-11-27, contract: v1beta1, builtAgainst: v1.4.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.0, date: 2024-06-17, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.7.1}
  - {version: v0.2.1, date: 2024-10-17, contract: v1beta1, builtAgainst: v1.8.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.3.0, date: 2025-06-24, contract: v1beta1, builtAgainst: v1.10.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.3.1, date: 2026-03-12, contract: v1beta1, builtAgainst: v1.10.1, registers: [cluster.x-k8s.io/v1beta1]}
crds:
  - versions:
      - v0.1.8
      - v0.1.9
    crds:
      kthreescontrolplanes.controlplane.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
  - versions:
      - v0.2.0
      - v0.2.1
      - v0.3.0
      - v0.3.1
    crds:
      kthreescontrolplanes.controlplane.cluster.x-k8s.io: {stores: v1beta2, lists: [v1beta1, v1beta2]}
      kthreescontrolplanetemplates.controlplane.cluster.x-k8s.io: {stores: v1beta2, lists: [v1beta2]}
