schemaVersion: 1
provider: crane-agent
releases:
  - {version: v0.10.0}
  - {version: v0.10.1}
  - {version: v0.11.0}
