schemaVersion: 1
provider: bootstrap-k3s
rules:
  - id: reviewed
    versions: ">=0.2.0, <=0.2.1 || >=0.3.0, <=0.3.1"
    reviewed: 2026-12-27
    evidence: "Model-labelled from the release notes, the guides, the commits between patches and excerpts of threads."
