schemaVersion: 1
provider: clusternet-agent
rules:
  - id: supports-v0.16
    versions: v0.16
    supports: kubernetes-workload
    range: ">=1.17.0"
    evidence: "Runs as a Deployment inside the member cluster, with a ClusterRole."
    basis: primary
    source: https://github.com/clusternet/clusternet/blob/19245baa35587e3f5d8a02511915c85744b3d606/README.md

  - id: needs-v0.16
    versions: v0.16
    needs: [cluster-rbac]
    basis: primary
    source: https://github.com/clusternet/clusternet/blob/19245baa35587e3f5d8a02511915c85744b3d606/README.md

  - id: supports-v0.17
    versions: v0.17
    supports: kubernetes-workload
    range: ">=1.28.0"
    evidence: "Runs as a Deployment inside the member cluster, with a ClusterRole."
    basis: primary
    source: https://github.com/clusternet/clusternet/blob/19245baa35587e3f5d8a02511915c85744b3d606/README.md

  - id: needs-v0.17
    versions: v0.17
    needs: [cluster-rbac]
    basis: primary
    source: https://github.com/clusternet/clusternet/blob/19245baa35587e3f5d8a02511915c85744b3d606/README.md

  - id: supports-v0.18
    versions: v0.18
    supports: kubernetes-workload
    range: ">=1.30.0"
    evidence: "Runs as a Deployment inside the member cluster, with a ClusterRole."
    basis: primary
    source: https://github.com/clusternet/clusternet/blob/19245baa35587e3f5d8a02511915c85744b3d606/README.md

  - id: needs-v0.18
    versions: v0.18
    needs: [cluster-rbac]
    basis: primary
    source: https://github.com/clusternet/clusternet/blob/19245baa35587e3f5d8a02511915c85744b3d606/README.md
