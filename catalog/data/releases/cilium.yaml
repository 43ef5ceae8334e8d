# A version with two numbers is a series whose patches are not known.
schemaVersion: 1
provider: cilium
releases:
  - {version: v1.13}
  - {version: v1.14}
  - {version: v1.15}
  - {version: v1.16}
  - {version: v1.17}
  - {version: v1.18}
  - {version: v1.19}
  - {version: v1.20}
