# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-digitalocean
asOf: 2026-06-10
releases:
  - {version: v0.1.0, date: 2018-10-09, problem: "no metadata.yaml at the tag"}
  - {version: v0.2.0, date: 2018-10-09, problem: "no metadata.yaml at the tag"}
  - {version: v0.3.0, date: 2020-05-15, problem: "no metadata.yaml at the tag", builtAgainst: v0.2.9}
  - {version: v0.3.1, date: 2020-05-19, problem: "no metadata.yaml at the tag", builtAgainst: v0.2.9}
  - {version: v0.4.0-rc.0, date: 2020-10-09, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.4.0, date: 2020-10-09, contract: v1alpha3, builtAgainst: v0.3.9, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.4.1, date: 2021-01-08, contract: v1alpha3, builtAgainst: v0.3.12, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.4.2, date: 2021-03-19, contract: v1alpha3, builtAgainst: v0.3.14, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.4.3, date: 2021-05-06, contract: v1alpha3, builtAgainst: v0.3.14, registers: [cluster.x-k8s.io/v1alpha3]}
  - {version: v0.5.0, date: 2021-10-08, contract: v1alpha4, builtAgainst: v0.4.4, registers: [cluster.x-k8s.io/v1alpha4]}
  - {version: v0.5.1, date: 2022-02-07, contract: v1alpha4, builtAgainst: v0.4.7, registers: [cluster.x-k8s.io/v1alpha4]}
  - {version: v0.5.2, date: 2022-03-15, contract: v1alpha4, builtAgainst: v0.4.8, registers: [cluster.x-k8s.io/v1alpha4]}
  - {version: v1.0.0, date: 2021-11-11, contract: v1beta1, builtAgainst: v1.0.0, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.0.1, date: 2022-02-08, contract: v1beta1, builtAgainst: v1.0.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.0.2, date: 2022-03-15, contract: v1beta1, builtAgainst: v1.0.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.1.0, date: 2022-04-29, contract: v1beta1, builtAgainst: v1.1.3, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.1.1, date: 2022-06-21, contract: v1beta1, builtAgainst: v1.1.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.1.2, date: 2022-07-07, contract: v1beta1, builtAgainst: v1.1.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.1.3, date: 2022-09-19, contract: v1beta1, builtAgainst: v1.1.6, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.2.0, date: 2022-11-28, contract: v1beta1, builtAgainst: v1.2.4, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.3.0, date: 2023-06-08, contract: v1beta1, builtAgainst: v1.3.8, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.4.0, date: 2023-10-16, contract: v1beta1, builtAgainst: v1.4.5, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.4.1, date: 2023-10-27, contract: v1beta1, builtAgainst: v1.4.8, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.5.0, date: 2024-04-23, contract: v1beta1, builtAgainst: v1.5.2, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.6.0, date: 2024-04-28, contract: v1beta1, builtAgainst: v1.6.4, registers: [cluster.x-k8s.io/v1beta1]}
crds:
  - versions:
      - v0.4.0-rc.0
      - v0.4.0
      - v0.4.1
      - v0.4.2
      - v0.4.3
    crds:
      doclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha2, v1alpha3]}
      domachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha2, v1alpha3]}
      domachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha3, lists: [v1alpha2, v1alpha3]}
  - versions:
      - v0.5.0
      - v0.5.1
      - v0.5.2
    crds:
      doclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha4, lists: [v1alpha3, v1alpha4]}
      domachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha4, lists: [v1alpha3, v1alpha4]}
      domachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha4, lists: [v1alpha3, v1alpha4]}
  - versions:
      - v1.0.0
      - v1.0.1
      - v1.0.2
      - v1.1.0
      - v1.1.1
      - v1.1.2
      - v1.1.3
      - v1.2.0
      - v1.3.0
      - v1.4.0
      - v1.4.1
      - v1.5.0
    crds:
      doclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha3, v1alpha4, v1beta1]}
      doclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      domachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha3, v1alpha4, v1beta1]}
      domachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha3, v1alpha4, v1beta1]}
  - versions:
      - v1.6.0
    crds:
      doclusters.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha4, v1beta1]}
      doclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1beta1]}
      domachines.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha4, v1beta1]}
      domachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1beta1, lists: [v1alpha4, v1beta1]}
