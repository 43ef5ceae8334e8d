schemaVersion: 1
provider: infrastructure-ibmcloud
rules:
  - id: constrains-cluster-api-v0.2
    versions: ">=0.2.0, <0.12.0"
    constrains: cluster-api
    range: ">=1.1.0, <1.11.0"
    level: warning
    evidence: "Only the column for core 1.1 to 1.10 is ticked. Series 0.12 and 0.13 are left out: their own end-to-end configuration runs on core v1.11 and v1.12."
    basis: matrix-with-blank-cells
    source: https://github.com/kubernetes-sigs/cluster-api-provider-ibmcloud/blob/290ac1e5b53a7c7008694732ed735cf42d483990/README.md

  - id: constrains-cluster-api-v0.14
    versions: ">=0.14.0, <0.16.0"
    constrains: cluster-api
    range: ">=1.11.0"
    level: warning
    evidence: "Only the v1beta2 column, from core 1.11, is ticked."
    basis: matrix-with-blank-cells
    source: https://github.com/kubernetes-sigs/cluster-api-provider-ibmcloud/blob/290ac1e5b53a7c7008694732ed735cf42d483990/README.md
