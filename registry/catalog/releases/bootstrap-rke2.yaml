# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: bootstrap-rke2
asOf: 2026-08-20
releases:
  - {version: v0.1.0-alpha.1, date: 2023-02-24, contract: v1beta1, builtAgainst: v1.3.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.0-alpha.2, date: 2023-03-28, contract: v1beta1, builtAgainst: v1.3.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.0-alpha.3, date: 2023-06-05, contract: v1beta1, builtAgainst: v1.4.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.0, date: 2023-06-16, contract: v1beta1, builtAgainst: v1.4.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.1, date: 2023-06-30, contract: v1beta1, builtAgainst: v1.4.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.0, date: 2023-11-17, contract: v1beta1, builtAgainst: v1.5.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.1, date: 2023-11-22, contract: v1beta1, builtAgainst: v1.5.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.2, date: 2023-11-30, contract: v1beta1, builtAgainst: v1.5.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.3, date: 2024-01-18, contract: v1beta1, builtAgainst: v1.5.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.4, date: 2024-01-26, contract: v1beta1, builtAgainst: v1.5.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.5, date: 2024-02-21, contract: v1beta1, builtAgainst: v1.5.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.6, date: 2024-02-27, contract: v1beta1, builtAgainst: v1.5.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.7, date: 2024-03-08, contract: v1beta1, builtAgainst: v1.5.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.8, date: 2024-10-11, contract: v1beta1, builtAgainst: v1.5.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.3.0-rc.1, date: 2024-05-21, contract: v1beta1, builtAgainst: v1.7.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.3.0, date: 2024-05-27, contract: v1beta1, builtAgainst: v1.7.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.4.0, date: 2024-07-08, contract: v1beta1, builtAgainst: v1.7.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.4.1, date: 2024-07-11, contract: v1beta1, builtAgainst: v1.7.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.0, date: 2024-07-30, contract: v1beta1, builtAgainst: v1.7.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.0, date: 2024-08-28, contract: v1beta1, builtAgainst: v1.7.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.1, date: 2024-08-30, contract: v1beta1, builtAgainst: v1.7.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.2, date: 2024-12-05, contract: v1beta1, builtAgainst: v1.7.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.7.0, date: 2024-09-23, contract: v1beta1, builtAgainst: v1.7.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.7.1, date: 2024-10-10, contract: v1beta1, builtAgainst: v1.7.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.8.0, date: 2024-10-25, contract: v1beta1, builtAgainst: v1.7.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.9.0, date: 2024-11-28, contract: v1beta1, builtAgainst: v1.8.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.10.0, date: 2024-12-24, contract: v1beta1, builtAgainst: v1.9.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.11.0, date: 2025-01-27, contract: v1beta1, builtAgainst: v1.9.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.12.0, date: 2025-02-21, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.13.0, date: 2025-03-24, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.13.1, date: 2025-05-27, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.14.0, date: 2025-04-23, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.14.1, date: 2025-05-27, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.15.0, date: 2025-05-13, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.15.1, date: 2025-05-14, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.16.0, date: 2025-05-27, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.16.1, date: 2025-05-30, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.16.2, date: 2025-06-05, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.16.3, date: 2025-06-30, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.17.0, date: 2025-06-24, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.17.1, date: 2025-06-30, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.18.0, date: 2025-07-21, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.18.1, date: 2025-07-29, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.19.0, date: 2025-08-18, contract: v1beta1, builtAgainst: v1.9.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.20.0, date: 2025-09-01, contract: v1beta1, builtAgainst: v1.10.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.20.1, date: 2025-09-05, contract: v1beta1, builtAgainst: v1.10.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.21.0, date: 2025-10-24, contract: v1beta1, builtAgainst: v1.10.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.21.1, date: 2025-11-04, contract: v1beta1, builtAgainst: v1.10.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.22.0, date: 2026-01-28, contract: v1beta2, builtAgainst: v1.11.5, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.22.1, date: 2026-02-12, contract: v1beta2, builtAgainst: v1.11.5, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.23.0, date: 2026-02-09, contract: v1beta2, builtAgainst: v1.12.2, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.23.1, date: 2026-02-12, contract: v1beta2, builtAgainst: v1.12.2, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.23.2, date: 2026-02-26, contract: v1beta2, builtAgainst: v1.12.3, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.24.0, date: 2026-03-02, contract: v1beta2, builtAgainst: v1.12.3, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.24.1, date: 2026-03-11, contract: v1beta2, builtAgainst: v1.12.3, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.24.2, date: 2026-04-07, contract: v1beta2, builtAgainst: v1.12.3, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.24.3, date: 2026-04-17, contract: v1beta2, builtAgainst: v1.12.3, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.24.4, date: 2026-05-14, contract: v1beta2, builtAgainst: v1.12.7, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.25.0, date: 2026-05-28, contract: v1beta2, builtAgainst: v1.13.2, registers: [cluster.x-k8s.io/v1beta2]}
crds:
  - versions:
      - v0.1.0-alpha.1
      - v0.1.0-alpha.2
      - v0.1.0-alpha.3
      - v0.1.0
      - v0.1.1
      - v0.2.0
      - v0.2.1
      - v0.2.2
      - v0.2.3
      - v0.2.4
      - v0.2.5
      - v0.2.6
      - v0.2.7
      - v0.2.8
    crds:
      rke2configs.bootstrap.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      rke2configtemplates.bootstrap.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
  - versions:
      - v0.3.0-rc.1
      - v0.3.0
      - v0.4.0
      - v0.4.1
      - v0.5.0
      - v0.6.0
      - v0.6.1
      - v0.6.2
      - v0.7.0
      - v0.7.1
      - v0.8.0
      - v0.9.0
      - v0.10.0
      - v0.11.0
      - v0.12.0
      - v0.13.0
      - v0.13.1
      - v0.14.0
      - v0.14.1
      - v0.15.0
      - v0.15.1
      - v0.16.0
      - v0.16.1
      - v0.16.2
      - v0.16.3
      - v0.17.0
      - v0.17.1
      - v0.18.0
      - v0.18.1
      - v0.19.0
      - v0.20.0
      - v0.20.1
      - v0.21.0
      - v0.21.1
    crds:
      rke2configs.bootstrap.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha1, v1beta1]}
      rke2configtemplates.bootstrap.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha1, v1beta1]}
  - versions:
      - v0.22.0
      - v0.22.1
      - v0.23.0
      - v0.23.1
      - v0.23.2
      - v0.24.0
      - v0.24.1
      - v0.24.2
      - v0.24.3
      - v0.24.4
      - v0.25.0
    crds:
      rke2configs.bootstrap.cluster.x-k8s.io: {stores: v1beta2, lists: [v1beta1, v1beta2]}
      rke2configtemplates.bootstrap.cluster.x-k8s.io: {stores: v1beta2, lists: [v1beta1, v1beta2]}
