# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-tinkerbell-tinkerbell
asOf: 2026-06-26
releases:
  - {version: v0.1.0, date: 2021-10-18, contract: v1beta1, builtAgainst: v1.0.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.0-rc1, date: 2022-08-24, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.0.2}
  - {version: v0.2.0, date: 2022-08-24, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.0.2}
  - {version: v0.3.0-rc1, date: 2022-09-01, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.2.1}
  - {version: v0.3.0, date: 2022-09-01, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.2.1}
  - {version: v0.4.0-rc1, date: 2022-10-25, contract: v1beta1, builtAgainst: v1.2.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.4.0, date: 2022-10-25, contract: v1beta1, builtAgainst: v1.2.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.0, date: 2024-01-19, contract: v1beta1, builtAgainst: v1.6.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.1-rc1, date: 2024-03-07, contract: v1beta1, builtAgainst: v1.6.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.2, date: 2024-03-07, contract: v1beta1, builtAgainst: v1.6.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.3-rc1, date: 2024-05-17, contract: v1beta1, builtAgainst: v1.6.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.3, date: 2024-05-17, contract: v1beta1, builtAgainst: v1.6.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.0, date: 2024-11-25, contract: v1beta1, builtAgainst: v1.8.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.1, date: 2024-11-27, contract: v1beta1, builtAgainst: v1.8.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.2, date: 2025-01-03, contract: v1beta1, builtAgainst: v1.8.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.3, date: 2025-01-22, contract: v1beta1, builtAgainst: v1.8.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.4, date: 2025-01-23, contract: v1beta1, builtAgainst: v1.8.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.5, date: 2025-05-05, contract: v1beta1, builtAgainst: v1.8.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.6, date: 2025-09-24, contract: v1beta1, builtAgainst: v1.10.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.7, date: 2025-09-24, contract: v1beta1, builtAgainst: v1.10.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.8, date: 2025-12-09, contract: v1beta1, builtAgainst: v1.10.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.7.0, date: 2026-04-26, contract: v1beta2, builtAgainst: v1.12.5, registers: [cluster.x-k8s.io/v1beta2]}
crds:
  - versions:
      - v0.1.0
    crds:
      hardware.tinkerbell.org: {stores: v1alpha1, lists: [v1alpha1]}
      templates.tinkerbell.org: {stores: v1alpha1, lists: [v1alpha1]}
      tinkerbellclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      tinkerbellmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      tinkerbellmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      workflows.tinkerbell.org: {stores: v1alpha1, lists: [v1alpha1]}
  - versions:
      - v0.2.0-rc1
      - v0.2.0
      - v0.3.0-rc1
      - v0.3.0
      - v0.4.0-rc1
      - v0.4.0
      - v0.5.0
      - v0.5.1-rc1
      - v0.5.2
      - v0.5.3-rc1
      - v0.5.3
      - v0.6.0
      - v0.6.1
      - v0.6.2
      - v0.6.3
      - v0.6.4
      - v0.6.5
      - v0.6.6
      - v0.6.7
      - v0.6.8
      - v0.7.0
    crds:
      tinkerbellclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      tinkerbellmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      tinkerbellmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
