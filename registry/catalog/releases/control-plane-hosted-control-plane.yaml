# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/.
schemaVersion: 1
provider: control-plane-hosted-control-plane
asOf: 2026-08-21
releases:
  - {version: v1.0.0, date: 2025-09-24, problem: "no metadata.yaml at the tag", builtAgainst: v1.11.1}
  - {version: v1.1.0, date: 2025-09-30, problem: "no metadata.yaml at the tag", builtAgainst: v1.11.1}
  - {version: v1.1.1, date: 2025-10-01, problem: "no metadata.yaml at the tag", builtAgainst: v1.11.1}
  - {version: v1.2.0, date: 2025-10-20, problem: "no metadata.yaml at the tag", builtAgainst: v1.11.1}
  - {version: v1.2.1, date: 2025-10-20, problem: "no metadata.yaml at the tag", builtAgainst: v1.11.1}
  - {version: v1.2.2, date: 2025-10-24, contract: v1beta2, builtAgainst: v1.11.1}
  - {version: v1.4.0, date: 2025-11-25, problem: "no metadata.yaml at the tag", builtAgainst: v1.11.1}
  - {version: v1.5.0, date: 2025-11-28, problem: "no metadata.yaml at the tag", builtAgainst: v1.11.1}
  - {version: v1.6.0, date: 2026-05-28, problem: "no metadata.yaml at the tag", builtAgainst: v1.12.4}
  - {version: v1.6.1, date: 2026-05-29, problem: "no metadata.yaml at the tag", builtAgainst: v1.12.4}
  - {version: v1.7.0, date: 2026-06-24, problem: "no metadata.yaml at the tag", builtAgainst: v1.12.4}
  - {version: v1.7.1, date: 2026-07-01, problem: "no metadata.yaml at the tag", builtAgainst: v1.12.4}
  - {version: v1.7.2, date: 2026-07-17, problem: "no metadata.yaml at the tag", builtAgainst: v1.13.3}
