# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: bootstrap-kairos-io
asOf: 2026-07-02
releases:
  - {version: v0.1.0-alpha.1, date: 2026-05-18, problem: "metadata.yaml is not readable", builtAgainst: v1.8.0}
  - {version: v0.1.0-alpha.2, date: 2026-06-19, problem: "metadata.yaml is not readable", builtAgainst: v1.8.0}
crds:
  - versions:
      - v0.1.0-alpha.1
      - v0.1.0-alpha.2
    crds:
      kairosconfigs.bootstrap.cluster.x-k8s.io: {stores: v1beta2, lists: [v1beta2]}
      kairosconfigtemplates.bootstrap.cluster.x-k8s.io: {stores: v1beta2, lists: [v1beta2]}
