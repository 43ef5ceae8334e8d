schemaVersion: 1
provider: infrastructure-metal-stack
rules:
  - id: requires-addon-helm-v0.6
    versions: ">=0.6.3"
    requires: addon-helm
    level: note
    condition: "you use the calico flavor"
    evidence: "One flavor depends on the Helm add-on provider; the default flavor does not."
    basis: prose
    source: https://github.com/metal-stack/cluster-api-provider-metal-stack/blob/9f72ff9c0b087a892f7d31862d9f9f30adea40cf/README.md
