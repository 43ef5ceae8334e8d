# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-gcp
asOf: 2026-07-02
releases:
  - {version: v0.1.0-alpha.1, date: 2019-10-01, problem: "no metadata.yaml at the tag", builtAgainst: v0.2.3-0.20190918140333-44491e485ce2}
  - {version: v0.2.0-alpha.2, date: 2019-10-16, problem: "no metadata.yaml at the tag", builtAgainst: v0.2.3-0.20190918140333-44491e485ce2}
  - {version: v0.3.0, date: 2020-12-03, contract: v1alpha3, builtAgainst: v0.3.10, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.3.1, date: 2021-06-09, contract: v1alpha3, builtAgainst: v0.3.17, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.4.0, date: 2021-10-10, contract: v1alpha4, builtAgainst: v0.4.4, registers: [cluster.x-k8s.io/v1alpha4]}
  - {version: v0.4.1, date: 2022-02-07, contract: v1alpha4, builtAgainst: v0.4.7, registers: [cluster.x-k8s.io/v1alpha4]}
  - {version: v0.4.2, date: 2022-03-11, contract: v1alpha4, builtAgainst: v0.4.8, registers: [cluster.x-k8s.io/v1alpha4]}
  - {version: v1.0.0, date: 2021-11-11, contract: v1beta1, builtAgainst: v1.0.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.0.1, date: 2022-02-07, contract: v1beta1, builtAgainst: v1.0.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.0.2, date: 2022-03-11, contract: v1beta1, builtAgainst: v1.0.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.1.0, date: 2022-06-21, contract: v1beta1, builtAgainst: v1.1.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.1.1, date: 2022-07-07, contract: v1beta1, builtAgainst: v1.1.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.1.2, date: 2022-09-19, contract: v1beta1, builtAgainst: v1.1.6, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.2.0, date: 2022-09-29, contract: v1beta1, builtAgainst: v1.2.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.2.1, date: 2022-11-28, contract: v1beta1, builtAgainst: v1.2.6, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.3.0, date: 2023-03-17, contract: v1beta1, builtAgainst: v1.3.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.3.1, date: 2023-06-08, contract: v1beta1, builtAgainst: v1.3.8, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.4.0, date: 2023-07-17, contract: v1beta1, builtAgainst: v1.4.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.4.1, date: 2023-10-27, contract: v1beta1, builtAgainst: v1.4.8, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.5.0, date: 2023-10-27, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.5.3}
  - {version: v1.6.0, date: 2024-02-29, contract: v1beta1, builtAgainst: v1.6.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.6.1, date: 2024-05-16, contract: v1beta1, builtAgainst: v1.6.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.7.0, date: 2024-06-24, contract: v1beta1, builtAgainst: v1.7.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.8.0, date: 2024-10-22, contract: v1beta1, builtAgainst: v1.8.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.8.1, date: 2025-01-17, contract: v1beta1, builtAgainst: v1.8.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.9.0, date: 2025-03-19, contract: v1beta1, builtAgainst: v1.9.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.10.0, date: 2025-06-27, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.10.1, date: 2026-05-06, contract: v1beta1, builtAgainst: v1.10.10, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.11.0-beta.0, date: 2025-11-18, contract: v1beta1, builtAgainst: v1.11.2, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v1.11.0, date: 2026-01-28, contract: v1beta1, builtAgainst: v1.11.2, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v1.11.1, date: 2026-03-10, contract: v1beta1, builtAgainst: v1.11.2, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v1.11.2, date: 2026-05-05, contract: v1beta1, builtAgainst: v1.11.8, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v1.12.0, date: 2026-05-18, contract: v1beta1, builtAgainst: v1.12.8, registers: [cluster.x-k8s.io/v1beta2]}
crds:
  - versions:
      - v0.3.0
      - v0.3.1
    crds:
      gcpclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha3]}
      gcpmachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha3]}
      gcpmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha3]}
  - versions:
      - v0.4.0
      - v0.4.1
      - v0.4.2
    crds:
      gcpclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha4, lists: [v1alpha3, v1alpha4]}
      gcpclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha4, lists: [v1alpha4]}
      gcpmachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha4, lists: [v1alpha3, v1alpha4]}
      gcpmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha4, lists: [v1alpha3, v1alpha4]}
  - versions:
      - v1.0.0
      - v1.0.1
      - v1.0.2
      - v1.1.0
      - v1.1.1
      - v1.1.2
      - v1.2.0
      - v1.2.1
    crds:
      gcpclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha3, v1alpha4, v1beta1]}
      gcpclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha4, v1beta1]}
      gcpmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha3, v1alpha4, v1beta1]}
      gcpmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha3, v1alpha4, v1beta1]}
  - versions:
      - v1.3.0
      - v1.3.1
      - v1.4.0
      - v1.4.1
      - v1.5.0
    crds:
      gcpclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha3, v1alpha4, v1beta1]}
      gcpclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha4, v1beta1]}
      gcpmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha3, v1alpha4, v1beta1]}
      gcpmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha3, v1alpha4, v1beta1]}
      gcpmanagedclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedcontrolplanes.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedmachinepools.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
  - versions:
      - v1.6.0
      - v1.6.1
      - v1.7.0
      - v1.8.0
      - v1.8.1
      - v1.9.0
      - v1.10.0
      - v1.10.1
    crds:
      gcpclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedcontrolplanes.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedmachinepools.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
  - versions:
      - v1.11.0-beta.0
      - v1.11.0
      - v1.11.1
      - v1.11.2
    crds:
      gcpclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedcontrolplanes.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedcontrolplanetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedmachinepools.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedmachinepooltemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gkeconfigs.bootstrap.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gkeconfigtemplates.bootstrap.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
  - versions:
      - v1.12.0
    crds:
      gcpclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmachinepools.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedcontrolplanes.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedcontrolplanetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedmachinepools.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gcpmanagedmachinepooltemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gkeconfigs.bootstrap.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      gkeconfigtemplates.bootstrap.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
