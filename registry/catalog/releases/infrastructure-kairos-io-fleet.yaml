# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-kairos-io-fleet
asOf: 2026-08-22
releases:
  - {version: v0.1.0-beta.1, date: 2026-08-09, contract: v1beta2, builtAgainst: v1.13.4}
  - {version: v0.1.0, date: 2026-08-10, contract: v1beta2, builtAgainst: v1.13.4, registers: [cluster.x-k8s.io/v1beta2]}
  - {version: v0.1.1, date: 2026-08-10, contract: v1beta2, builtAgainst: v1.13.4, registers: [cluster.x-k8s.io/v1beta2]}
crds:
  - versions:
      - v0.1.0-beta.1
      - v0.1.0
      - v0.1.1
    crds:
      kairosfleetclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      kairosfleetclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      kairosfleetmachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      kairosfleetmachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
