# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: infrastructure-hivelocity-hivelocity
asOf: 2024-04-03
releases:
  - {version: v0.1.0-alpha.3, date: 2024-02-17, problem: "its release series is missing from metadata.yaml", builtAgainst: v1.4.1}
  - {version: v1.0.0-alpha.0, date: 2023-05-16, contract: v1alpha1, builtAgainst: v1.4.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.0.0-alpha.1, date: 2023-05-16, contract: v1alpha1, builtAgainst: v1.4.1, registers: [cluster.x-k8s.io/v1beta1]}
  - {version: v1.0.0-alpha.2, date: 2023-07-20, contract: v1beta1, builtAgainst: v1.4.1, registers: [cluster.x-k8s.io/v1beta1]}
crds:
  - versions:
      - v0.1.0-alpha.3
      - v1.0.0-alpha.0
      - v1.0.0-alpha.1
      - v1.0.0-alpha.2
    crds:
      hivelocityclusters.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      hivelocityclustertemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      hivelocitymachines.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      hivelocitymachinetemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      hivelocityremediations.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
      hivelocityremediationtemplates.infrastructure.cluster.x-k8s.io: {stores: v1alpha1, lists: [v1alpha1]}
