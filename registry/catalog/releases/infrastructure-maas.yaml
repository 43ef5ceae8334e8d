# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-maas
asOf: 2026-07-01
releases:
  - {version: v0.0.1, date: 2021-07-14, problem: "no metadata.yaml at the tag", builtAgainst: v0.3.14}
  - {version: v0.1.0, date: 2021-08-06, contract: v1alpha3, builtAgainst: v0.3.14, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.1, date: 2021-08-11, contract: v1alpha3, builtAgainst: v0.3.14, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.2.0, date: 2021-08-31, contract: v1alpha4, builtAgainst: v0.4.1, registers: [cluster.x-k8s.io/v1alpha4]}
  - {version: v0.3.0, date: 2021-12-10, contract: v1alpha4, builtAgainst: v0.4.1, registers: [cluster.x-k8s.io/v1alpha4]}
  - {version: v0.4.0, date: 2023-05-12, contract: v1beta1, builtAgainst: v1.1.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.0, date: 2023-11-24, contract: v1beta1, builtAgainst: v1.1.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.0, date: 2025-03-24, contract: v1beta1, builtAgainst: v1.9.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.1, date: 2025-04-09, contract: v1beta1, builtAgainst: v1.9.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.7.0, date: 2026-06-09, contract: v1beta1, builtAgainst: v1.9.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.8.0, date: 2026-06-19, contract: v1beta1, builtAgainst: v1.9.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.9.0, date: 2026-06-30, contract: v1beta2, builtAgainst: v1.13.2, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v1.0.0, date: 2025-02-12, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.9.4}
  - {version: v1.9.4, date: 2025-02-12, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.9.4}
crds:
  - versions:
      - v0.1.0
      - v0.1.1
    crds:
      maasclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha3]}
      maasmachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha3]}
      maasmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha3]}
  - versions:
      - v0.2.0
      - v0.3.0
    crds:
      maasclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha4, lists: [v1alpha3, v1alpha4]}
      maasmachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha4, lists: [v1alpha3, v1alpha4]}
      maasmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha4, lists: [v1alpha3, v1alpha4]}
  - versions:
      - v0.4.0
      - v0.5.0
    crds:
      maasclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha3, v1alpha4, v1beta1]}
      maasmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha3, v1alpha4, v1beta1]}
      maasmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha3, v1alpha4, v1beta1]}
  - versions:
      - v0.6.0
      - v0.6.1
      - v0.7.0
      - v0.8.0
      - v0.9.0
      - v1.0.0
      - v1.9.4
    crds:
      maasclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      maasmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      maasmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
