schemaVersion: 1
provider: runtime-extension-nutanix
rules:
  - id: tested-addon-helm-v0.9
    versions: ">=0.9.0"
    tested: addon-helm
    evidence: "The documented install command includes the Helm add-on provider, unpinned."
    basis: install-instructions
    source: https://github.com/nutanix-cloud-native/cluster-api-runtime-extensions-nutanix/blob/a3310a6093808c8dd9c58f5c53f5de0884263f8b/docs/content/getting-started/deployment/via-clusterctl.md
