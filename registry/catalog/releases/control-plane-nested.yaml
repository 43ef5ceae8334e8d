# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: control-plane-nested
asOf: 2023-11-22
releases:
  - {version: v0.1.0, date: 2021-06-09, contract: v1alpha4, builtAgainst: v0.3.11-0.20201112165251-91b70900dbaf, registers: [cluster.x-k8s.io/v1alpha4]}
crds:
  - versions:
      - v0.1.0
    crds:
      nestedapiservers.controlplane.cluster.x-k8s.io: {stores: v1alpha4, lists: [v1alpha4]}
      nestedcontrollermanagers.controlplane.cluster.x-k8s.io: {stores: v1alpha4, lists: [v1alpha4]}
      nestedcontrolplanes.controlplane.cluster.x-k8s.io: {stores: v1alpha4, lists: [v1alpha4]}
      nestedetcds.controlplane.cluster.x-k8s.io: {stores: v1alpha4, lists: [v1alpha4]}
