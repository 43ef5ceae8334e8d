schemaVersion: 1
provider: infrastructure-linode-linode
rules:
  - id: requires-cluster-api-v0.10
    versions: ">=0.10.0"
    requires: cluster-api
    range: ">=1.11.0"
    level: warning
    evidence: "From 0.10 it works only with the v1beta2 generation of core, given as 1.11."
    basis: prose
    source: https://github.com/linode/cluster-api-provider-linode/blob/9d6f396142b53960b636be455172d7d698fa4f80/README.md

  - id: constrains-cluster-api
    versions: "<0.10.0"
    constrains: cluster-api
    range: ">=1.0.0"
    level: warning
    evidence: "Earlier releases work only with v1beta1; the text does not say whether a newer core that still serves v1beta1 counts."
    basis: prose
    source: https://github.com/linode/cluster-api-provider-linode/blob/9d6f396142b53960b636be455172d7d698fa4f80/README.md

  - id: tested-addon-helm-v0.2
    versions: ">=0.2.0"
    tested: addon-helm
    condition: "your flavor installs add-ons through Helm"
    evidence: "Most cluster flavors use the Helm add-on provider; no version is given."
    basis: install-instructions
    source: https://github.com/linode/cluster-api-provider-linode/blob/9d6f396142b53960b636be455172d7d698fa4f80/docs/src/topics/getting-started.md
