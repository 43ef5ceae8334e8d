# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-virtink
asOf: 2023-05-23
releases:
  - {version: v0.1.0, date: 2022-06-23, problem: "no metadata.yaml at the tag", builtAgainst: v1.1.3}
  - {version: v0.2.0, date: 2022-07-07, contract: v1beta1, builtAgainst: v1.1.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.1, date: 2022-07-07, contract: v1beta1, builtAgainst: v1.1.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.3.0, date: 2022-07-15, contract: v1beta1, builtAgainst: v1.1.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.4.0, date: 2022-09-23, contract: v1beta1, builtAgainst: v1.2.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.0, date: 2022-11-18, contract: v1beta1, builtAgainst: v1.2.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.0, date: 2022-12-05, contract: v1beta1, builtAgainst: v1.2.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.7.0, date: 2023-05-23, contract: v1beta1, builtAgainst: v1.3.0, registers: [cluster.x-k8s.io/v1beta1]}
crds:
  - versions:
      - v0.2.0
      - v0.2.1
      - v0.3.0
      - v0.4.0
      - v0.5.0
    crds:
      virtinkclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      virtinkmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      virtinkmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
  - versions:
      - v0.6.0
      - v0.7.0
    crds:
      virtinkclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      virtinkclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      virtinkmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      virtinkmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
