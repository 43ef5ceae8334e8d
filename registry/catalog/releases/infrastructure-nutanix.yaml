# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-nutanix
asOf: 2026-08-21
releases:
  - {version: v0.2.1, date: 2022-03-31, contract: v1beta1, builtAgainst: v1.0.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.2, date: 2022-03-31, contract: v1beta1, builtAgainst: v1.0.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.3.0, date: 2022-04-12, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.0.0}
  - {version: v0.4.0, date: 2022-06-03, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.0.0}
  - {version: v0.5.0, date: 2022-09-12, contract: v1beta1, builtAgainst: v1.2.0-beta.0.0.20220823125924-6e30f66cc3df, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.1, date: 2022-09-27, contract: v1beta1, builtAgainst: v1.2.0-beta.0.0.20220823125924-6e30f66cc3df, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.2, date: 2022-09-30, contract: v1beta1, builtAgainst: v1.2.0-beta.0.0.20220823125924-6e30f66cc3df, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.0.0, date: 2022-10-20, contract: v1beta1, builtAgainst: v1.2.0-beta.0.0.20220823125924-6e30f66cc3df, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.0.1, date: 2022-10-31, contract: v1beta1, builtAgainst: v1.2.0-beta.0.0.20220823125924-6e30f66cc3df, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.1.0, date: 2022-11-30, contract: v1beta1, builtAgainst: v1.2.0-beta.0.0.20220823125924-6e30f66cc3df, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.1.1, date: 2023-01-17, contract: v1beta1, builtAgainst: v1.2.0-beta.0.0.20220823125924-6e30f66cc3df, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.1.2, date: 2023-01-30, contract: v1beta1, builtAgainst: v1.2.0-beta.0.0.20220823125924-6e30f66cc3df, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.1.3, date: 2023-02-27, contract: v1beta1, builtAgainst: v1.3.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.2.0, date: 2023-03-29, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.3.4}
  - {version: v1.2.1, date: 2023-04-19, contract: v1beta1, builtAgainst: v1.3.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.2.2, date: 2023-05-12, contract: v1beta1, builtAgainst: v1.3.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.2.3, date: 2023-05-20, contract: v1beta1, builtAgainst: v1.3.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.2.4, date: 2023-08-28, contract: v1beta1, builtAgainst: v1.3.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.2.5, date: 2024-05-08, contract: v1beta1, builtAgainst: v1.4.7, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.3.0, date: 2024-01-11, contract: v1beta1, builtAgainst: v1.3.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.3.1, date: 2024-02-09, contract: v1beta1, builtAgainst: v1.3.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.3.2, date: 2024-03-13, contract: v1beta1, builtAgainst: v1.3.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.3.3, date: 2024-04-16, contract: v1beta1, builtAgainst: v1.3.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.3.4, date: 2024-05-14, contract: v1beta1, builtAgainst: v1.4.7, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.3.5, date: 2024-06-03, contract: v1beta1, builtAgainst: v1.4.7, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.4.0-alpha.1, date: 2024-01-18, contract: v1beta1, builtAgainst: v1.3.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.4.0-alpha.2, date: 2024-04-08, contract: v1beta1, builtAgainst: v1.6.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.4.0, date: 2024-06-07, contract: v1beta1, builtAgainst: v1.6.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.5.0-beta.1, date: 2024-07-26, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.7.4}
  - {version: v1.5.0-beta.2, date: 2024-07-31, contract: v1beta1, builtAgainst: v1.7.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.5.0, date: 2024-08-02, contract: v1beta1, builtAgainst: v1.7.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.5.1, date: 2024-08-15, contract: v1beta1, builtAgainst: v1.7.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.5.2, date: 2024-08-25, contract: v1beta1, builtAgainst: v1.8.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.5.3, date: 2024-10-02, contract: v1beta1, builtAgainst: v1.8.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.5.4, date: 2025-05-06, contract: v1beta1, builtAgainst: v1.8.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.5.5, date: 2025-09-25, contract: v1beta1, builtAgainst: v1.8.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.6.0, date: 2025-04-03, contract: v1beta1, builtAgainst: v1.8.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.6.1, date: 2025-04-23, contract: v1beta1, builtAgainst: v1.8.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.6.2, date: 2025-09-29, contract: v1beta1, builtAgainst: v1.8.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.7.0-beta.1, date: 2025-06-16, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.8.1}
  - {version: v1.7.0-beta.2, date: 2025-07-03, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.7.0-beta.3, date: 2025-07-19, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.7.0-beta.4, date: 2025-07-23, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.7.0-beta.5, date: 2025-07-24, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.7.0, date: 2025-07-30, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.7.1, date: 2025-09-24, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.7.2, date: 2025-10-06, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.8.0-beta.1, date: 2025-10-31, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.8.0-beta.2, date: 2025-11-06, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.8.0-beta.3, date: 2025-11-06, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.8.0, date: 2025-11-18, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.8.1, date: 2025-11-22, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.8.2, date: 2025-12-04, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.8.3, date: 2025-12-05, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.8.4, date: 2026-04-14, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.8.5, date: 2026-07-09, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.8.6, date: 2026-07-13, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.9.0-alpha.1, date: 2026-02-03, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.10.3}
  - {version: v1.9.0-alpha.2, date: 2026-02-05, contract: v1beta1, builtAgainst: v1.10.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.9.0-alpha.3, date: 2026-02-16, contract: v1beta1, builtAgainst: v1.11.4, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v1.9.0, date: 2026-02-20, contract: v1beta1, builtAgainst: v1.11.4, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v1.9.1, date: 2026-03-23, contract: v1beta1, builtAgainst: v1.12.3, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v1.9.2, date: 2026-03-31, contract: v1beta1, builtAgainst: v1.12.3, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v1.9.3-alpha.1, date: 2026-04-01, contract: v1beta1, builtAgainst: v1.12.3, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v1.9.3, date: 2026-06-05, contract: v1beta1, builtAgainst: v1.12.3, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v1.10.0, date: 2026-06-22, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.12.3}
  - {version: v1.10.1, date: 2026-06-24, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.12.3}
  - {version: v1.10.2, date: 2026-06-26, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.13.1}
  - {version: v1.10.3, date: 2026-07-14, contract: v1beta1, builtAgainst: v1.13.1, registers: [cluster.x-k8s.io/v1beta2]}
crds:
  - versions:
      - v0.2.1
      - v0.2.2
      - v0.3.0
      - v0.4.0
      - v0.5.0
      - v0.5.1
      - v0.5.2
      - v1.0.0
      - v1.0.1
      - v1.1.0
      - v1.1.1
      - v1.1.2
      - v1.1.3
      - v1.2.0
      - v1.2.1
      - v1.2.2
      - v1.2.3
      - v1.2.4
      - v1.2.5
      - v1.3.0
      - v1.3.1
      - v1.3.2
      - v1.3.3
      - v1.3.4
      - v1.3.5
    crds:
      nutanixclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha4, v1beta1]}
      nutanixmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha4, v1beta1]}
      nutanixmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha4, v1beta1]}
  - versions:
      - v1.4.0-alpha.1
      - v1.4.0-alpha.2
      - v1.4.0
    crds:
      nutanixclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha4, v1beta1]}
      nutanixclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha4, v1beta1]}
      nutanixmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha4, v1beta1]}
  - versions:
      - v1.5.0-beta.1
      - v1.5.0-beta.2
      - v1.5.0
      - v1.5.1
      - v1.5.2
      - v1.5.3
      - v1.5.4
      - v1.5.5
      - v1.6.0
      - v1.6.1
      - v1.6.2
    crds:
      nutanixclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
  - versions:
      - v1.7.0-beta.1
      - v1.7.0-beta.2
      - v1.7.0-beta.3
      - v1.7.0-beta.4
      - v1.7.0-beta.5
      - v1.7.0
      - v1.7.1
      - v1.7.2
      - v1.8.0-beta.1
      - v1.8.0-beta.2
      - v1.8.0-beta.3
      - v1.8.0
      - v1.8.1
      - v1.8.2
      - v1.8.3
      - v1.8.4
      - v1.8.5
      - v1.8.6
      - v1.9.0-alpha.1
      - v1.9.0-alpha.2
      - v1.9.0-alpha.3
      - v1.9.0
      - v1.9.1
      - v1.9.2
      - v1.9.3
    crds:
      nutanixclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixfailuredomains.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
  - versions:
      - v1.9.3-alpha.1
      - v1.10.0
      - v1.10.1
      - v1.10.2
      - v1.10.3
    crds:
      nutanixclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixfailuredomains.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixmachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixmetros.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixmetrosites.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      nutanixvirtualhadomains.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
