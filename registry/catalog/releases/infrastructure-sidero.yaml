# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-sidero
asOf: 2026-05-02
releases:
  - {version: v0.1.0-alpha.0, date: 2020-08-17, contract: v1alpha3, builtAgainst: v0.3.6, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.0-alpha.1, date: 2020-08-25, contract: v1alpha3, builtAgainst: v0.3.6, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.0-alpha.2, date: 2020-09-28, contract: v1alpha3, builtAgainst: v0.3.6, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.0-alpha.3, date: 2020-10-09, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.0-alpha.4, date: 2020-10-19, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.0-alpha.5, date: 2020-10-21, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.0-alpha.6, date: 2020-10-21, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.0-alpha.7, date: 2020-10-31, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.0-alpha.8, date: 2020-11-07, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.0-alpha.9, date: 2020-11-10, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.0-alpha.10, date: 2020-11-17, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.0-alpha.11, date: 2020-11-30, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.0-alpha.12, date: 2020-12-02, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.0-beta.0, date: 2020-12-23, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.1.0, date: 2021-01-15, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.2.0-alpha.0, date: 2021-04-06, problem: "its release series is missing from metadata.yaml", builtAgainst: v0.3.9}
  - {version: v0.2.0-alpha.1, date: 2021-04-06, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.2.0-beta.0, date: 2021-04-08, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.2.0, date: 2021-04-09, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.3.0-alpha.0, date: 2021-05-13, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.3.0-alpha.1, date: 2021-05-20, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.3.0-beta.0, date: 2021-06-02, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.3.0, date: 2021-06-21, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.3.1, date: 2021-08-06, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.3.2, date: 2021-09-17, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.3.3, date: 2021-12-06, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.4.0-alpha.0, date: 2021-07-19, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.4.0-alpha.1, date: 2021-08-05, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.4.0-alpha.2, date: 2021-10-13, contract: v1alpha4, builtAgainst: v0.4.3, registers: [cluster.x-k8s.io/v1alpha4]}
  - {version: v0.4.0, date: 2021-10-18, contract: v1alpha4, builtAgainst: v0.4.3, registers: [cluster.x-k8s.io/v1alpha4]}
  - {version: v0.4.1-beta.0, date: 2021-12-09, contract: v1alpha4, builtAgainst: v0.4.3, registers: [cluster.x-k8s.io/v1alpha4]}
  - {version: v0.4.1, date: 2021-12-16, contract: v1alpha4, builtAgainst: v0.4.3, registers: [cluster.x-k8s.io/v1alpha4]}
  - {version: v0.5.0-alpha.0, date: 2021-12-16, contract: v1alpha4, builtAgainst: v0.4.3, registers: [cluster.x-k8s.io/v1alpha4]}
  - {version: v0.5.0-alpha.1, date: 2022-01-11, contract: v1beta1, builtAgainst: v1.0.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.0-alpha.2, date: 2022-02-04, contract: v1beta1, builtAgainst: v1.0.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.0, date: 2022-02-14, contract: v1beta1, builtAgainst: v1.0.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.1, date: 2022-05-18, contract: v1beta1, builtAgainst: v1.1.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.2, date: 2022-07-19, contract: v1beta1, builtAgainst: v1.1.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.3, date: 2022-07-25, contract: v1beta1, builtAgainst: v1.1.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.4, date: 2022-08-24, contract: v1beta1, builtAgainst: v1.1.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.5, date: 2022-09-02, contract: v1beta1, builtAgainst: v1.2.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.6, date: 2022-11-17, contract: v1beta1, builtAgainst: v1.2.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.7, date: 2022-12-16, contract: v1beta1, builtAgainst: v1.3.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.5.8, date: 2022-12-19, contract: v1beta1, builtAgainst: v1.3.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.0-alpha.0, date: 2023-04-20, contract: v1beta1, builtAgainst: v1.4.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.0-beta.0, date: 2023-08-25, contract: v1beta1, builtAgainst: v1.5.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.0, date: 2023-08-29, contract: v1beta1, builtAgainst: v1.5.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.1, date: 2023-10-12, contract: v1beta1, builtAgainst: v1.5.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.2, date: 2023-12-15, contract: v1beta1, builtAgainst: v1.6.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.3, date: 2024-01-23, contract: v1beta1, builtAgainst: v1.6.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.4, date: 2024-04-19, contract: v1beta1, builtAgainst: v1.7.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.5, date: 2024-05-23, contract: v1beta1, builtAgainst: v1.7.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.6, date: 2024-09-24, contract: v1beta1, builtAgainst: v1.8.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.7, date: 2024-12-20, contract: v1beta1, builtAgainst: v1.9.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.8, date: 2025-05-01, contract: v1beta1, builtAgainst: v1.10.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.9, date: 2025-05-02, contract: v1beta1, builtAgainst: v1.10.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.10, date: 2025-06-11, contract: v1beta1, builtAgainst: v1.10.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.11, date: 2025-09-02, contract: v1beta1, builtAgainst: v1.10.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.12, date: 2025-12-24, contract: v1beta1, builtAgainst: v1.10.9, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v0.6.13, date: 2026-04-28, contract: v1beta1, builtAgainst: v1.10.9, registers: [cluster.x-k8s.io/v1beta1]}
crds:
  - versions:
      - v0.1.0-alpha.0
      - v0.1.0-alpha.1
      - v0.1.0-alpha.2
      - v0.1.0-alpha.3
      - v0.1.0-alpha.4
      - v0.1.0-alpha.5
      - v0.1.0-alpha.6
      - v0.1.0-alpha.7
      - v0.1.0-alpha.8
      - v0.1.0-alpha.9
      - v0.1.0-alpha.10
      - v0.1.0-alpha.11
    crds:
      environments.metal.sidero.dev: {stores: v1alpha1, lists: [v1alpha1]}
      metalclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha2, v1alpha3]}
      metalmachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha2, v1alpha3]}
      metalmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha2, v1alpha3]}
      serverclasses.metal.sidero.dev: {stores: v1alpha1, lists: [v1alpha1]}
      servers.metal.sidero.dev: {stores: v1alpha1, lists: [v1alpha1]}
  - versions:
      - v0.1.0-alpha.12
      - v0.1.0-beta.0
      - v0.1.0
      - v0.2.0-alpha.0
      - v0.2.0-alpha.1
      - v0.2.0-beta.0
      - v0.2.0
      - v0.3.0-alpha.0
      - v0.3.0-alpha.1
      - v0.3.0-beta.0
      - v0.3.0
      - v0.3.1
      - v0.3.2
      - v0.3.3
      - v0.4.0-alpha.0
      - v0.4.0-alpha.1
      - v0.4.0-alpha.2
      - v0.4.0
      - v0.4.1-beta.0
      - v0.4.1
      - v0.5.0-alpha.0
      - v0.5.0-alpha.1
      - v0.5.0-alpha.2
      - v0.5.0
      - v0.5.1
      - v0.5.2
      - v0.5.3
      - v0.5.4
      - v0.5.5
      - v0.5.6
      - v0.5.7
      - v0.5.8
    crds:
      environments.metal.sidero.dev: {stores: v1alpha1, lists: [v1alpha1]}
      metalclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha2, v1alpha3]}
      metalmachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha2, v1alpha3]}
      metalmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha2, v1alpha3]}
      serverbindings.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha3]}
      serverclasses.metal.sidero.dev: {stores: v1alpha1, lists: [v1alpha1]}
      servers.metal.sidero.dev: {stores: v1alpha1, lists: [v1alpha1]}
  - versions:
      - v0.6.0-alpha.0
      - v0.6.0-beta.0
      - v0.6.0
      - v0.6.1
      - v0.6.2
      - v0.6.3
      - v0.6.4
      - v0.6.5
      - v0.6.6
      - v0.6.7
      - v0.6.8
      - v0.6.9
      - v0.6.10
      - v0.6.11
      - v0.6.12
      - v0.6.13
    crds:
      environments.metal.sidero.dev: {stores: v1alpha2, lists: [v1alpha1, v1alpha2]}
      metalclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha2, v1alpha3]}
      metalmachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha2, v1alpha3]}
      metalmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha2, v1alpha3]}
      serverbindings.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha3]}
      serverclasses.metal.sidero.dev: {stores: v1alpha2, lists: [v1alpha1, v1alpha2]}
      servers.metal.sidero.dev: {stores: v1alpha2, lists: [v1alpha1, v1alpha2]}
