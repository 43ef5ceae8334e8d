# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: addon-helm
asOf: 2026-08-05
releases:
  - {version: v0.1.0-alpha.0, date: 2023-02-28, problem: "no metadata.yaml at the tag", builtAgainst: v1.3.2}
  - {version: v0.1.0-alpha.1, date: 2023-03-15, problem: "no metadata.yaml at the tag", builtAgainst: v1.3.2}
  - {version: v0.1.0-alpha.2, date: 2023-03-31, contract: v1beta1, builtAgainst: v1.3.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.0-alpha.3, date: 2023-04-11, contract: v1beta1, builtAgainst: v1.4.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.0-alpha.4, date: 2023-04-11, contract: v1beta1, builtAgainst: v1.4.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.0-alpha.5, date: 2023-04-26, contract: v1beta1, builtAgainst: v1.4.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.0-alpha.6, date: 2023-05-16, contract: v1beta1, builtAgainst: v1.4.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.0-alpha.7, date: 2023-06-14, contract: v1beta1, builtAgainst: v1.4.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.0-alpha.8, date: 2023-07-21, contract: v1beta1, builtAgainst: v1.4.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.0-alpha.9, date: 2023-08-16, contract: v1beta1, builtAgainst: v1.5.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.0-alpha.10, date: 2023-10-17, contract: v1beta1, builtAgainst: v1.5.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.1-alpha.0, date: 2023-11-30, contract: v1beta1, builtAgainst: v1.5.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.1.1-alpha.1, date: 2024-02-09, contract: v1beta1, builtAgainst: v1.6.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.0, date: 2024-04-04, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.6.3}
  - {version: v0.2.1, date: 2024-04-09, contract: v1beta1, builtAgainst: v1.6.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.2, date: 2024-04-22, contract: v1beta1, builtAgainst: v1.6.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.3, date: 2024-05-29, contract: v1beta1, builtAgainst: v1.7.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.4, date: 2024-06-11, contract: v1beta1, builtAgainst: v1.7.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.5, date: 2024-08-26, contract: v1beta1, builtAgainst: v1.8.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.2.6, date: 2024-10-22, contract: v1beta1, builtAgainst: v1.8.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.3.0, date: 2025-01-30, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.9.4}
  - {version: v0.3.1, date: 2025-02-04, contract: v1beta1, builtAgainst: v1.9.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.3.2, date: 2025-07-02, contract: v1beta1, builtAgainst: v1.9.9, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.4.0, date: 2025-09-30, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.10.5}
  - {version: v0.4.1, date: 2025-10-01, contract: v1beta1, builtAgainst: v1.10.6, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.4.2, date: 2025-11-20, contract: v1beta1, builtAgainst: v1.10.8, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.0, date: 2025-11-25, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.11.3}
  - {version: v0.5.1, date: 2025-11-25, contract: v1beta2, builtAgainst: v1.11.3, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.5.2, date: 2025-12-02, contract: v1beta2, builtAgainst: v1.11.3, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.5.3, date: 2025-12-15, contract: v1beta2, builtAgainst: v1.11.4, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.6.0, date: 2026-01-21, contract: v1beta2, builtAgainst: v1.12.2, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.6.1, date: 2026-03-03, contract: v1beta2, builtAgainst: v1.12.3, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.6.2, date: 2026-04-02, contract: v1beta2, builtAgainst: v1.12.4, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.6.3, date: 2026-04-27, contract: v1beta2, builtAgainst: v1.13.0, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.6.4, date: 2026-04-27, contract: v1beta2, builtAgainst: v1.13.0, registers: [cluster.x-k8s.io/v1beta2]}
crds:
  - versions:
      - v0.1.0-alpha.2
      - v0.1.0-alpha.3
      - v0.1.0-alpha.4
      - v0.1.0-alpha.5
      - v0.1.0-alpha.6
      - v0.1.0-alpha.7
      - v0.1.0-alpha.8
      - v0.1.0-alpha.9
      - v0.1.0-alpha.10
      - v0.1.1-alpha.0
      - v0.1.1-alpha.1
      - v0.2.0
      - v0.2.1
      - v0.2.2
      - v0.2.3
      - v0.2.4
      - v0.2.5
      - v0.2.6
      - v0.3.0
      - v0.3.1
      - v0.3.2
      - v0.4.0
      - v0.4.1
      - v0.4.2
      - v0.5.0
      - v0.5.1
      - v0.5.2
      - v0.5.3
      - v0.6.0
      - v0.6.1
      - v0.6.2
      - v0.6.3
      - v0.6.4
    crds:
      helmchartproxies.addons.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      helmreleaseproxies.addons.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
