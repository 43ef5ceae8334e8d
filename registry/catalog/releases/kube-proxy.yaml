# A version with two numbers is a series whose patches are not known.
schemaVersion: 1
provider: kube-proxy
releases:
  - {version: v1.29}
  - {version: v1.30}
  - {version: v1.31}
  - {version: v1.32}
  - {version: v1.33}
  - {version: v1.34}
  - {version: v1.35}
  - {version: v1.36}
