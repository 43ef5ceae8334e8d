schemaVersion: 1
provider: clusternet-agent
releases:
  - {version: v0.16.0}
  - {version: v0.16.1}
  - {version: v0.17.0}
  - {version: v0.17.1}
  - {version: v0.17.2}
  - {version: v0.17.3}
  - {version: v0.17.4}
  - {version: v0.18.0}
  - {version: v0.18.1}
