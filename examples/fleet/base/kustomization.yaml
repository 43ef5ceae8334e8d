resources: [providers.yaml]
