# A version with two numbers is a series whose patches are not known.
schemaVersion: 1
provider: cert-manager
releases:
  - {version: v1.0}
  - {version: v1.1}
  - {version: v1.2}
  - {version: v1.3}
  - {version: v1.4}
  - {version: v1.5}
  - {version: v1.6}
  - {version: v1.7}
  - {version: v1.8}
  - {version: v1.9}
  - {version: v1.10}
  - {version: v1.11}
  - {version: v1.12}
  - {version: v1.13}
  - {version: v1.14}
  - {version: v1.15}
  - {version: v1.16}
  - {version: v1.17}
  - {version: v1.18}
  - {version: v1.19}
  - {version: v1.20}
  - {version: v1.21}
