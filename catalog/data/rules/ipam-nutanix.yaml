schemaVersion: 1
provider: ipam-nutanix
rules:
  - id: ipam
    provides: [ipam]
    source: https://github.com/nutanix-cloud-native/cluster-api-ipam-provider-nutanix
