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

  - id: chart-0.13.0
    versions: v0.16
    chart:
      repository: https://clusternet.github.io/charts
      name: clusternet-agent
      version: "0.13.0"
      namespace: clusternet-system
    basis: primary
    source: https://github.com/clusternet/charts/blob/clusternet-agent-0.13.0/charts/clusternet-agent/Chart.yaml

  - id: chart-0.14.0
    versions: ">=0.17.0, <=0.17.1"
    chart:
      repository: https://clusternet.github.io/charts
      name: clusternet-agent
      version: "0.14.0"
      namespace: clusternet-system
    basis: primary
    source: https://github.com/clusternet/charts/blob/clusternet-agent-0.14.0/charts/clusternet-agent/Chart.yaml

  - id: chart-0.14.1
    versions: ">=0.17.2, <0.18"
    chart:
      repository: https://clusternet.github.io/charts
      name: clusternet-agent
      version: "0.14.1"
      namespace: clusternet-system
    basis: primary
    source: https://github.com/clusternet/charts/blob/clusternet-agent-0.14.1/charts/clusternet-agent/Chart.yaml

  - id: chart-0.15.0
    versions: v0.18
    chart:
      repository: https://clusternet.github.io/charts
      name: clusternet-agent
      version: "0.15.0"
      namespace: clusternet-system
    basis: primary
    source: https://github.com/clusternet/charts/blob/clusternet-agent-0.15.0/charts/clusternet-agent/Chart.yaml

  - id: values
    chartValues:
      ask: [parentURL, registrationToken]
    basis: primary
    source: https://github.com/clusternet/charts/blob/cb07da7098608c1fe9858ee95a582dd84940db32/charts/clusternet-agent/README.md

  - id: values-image
    versions: "0.16.1 || 0.17.0 || 0.17.3 || 0.17.4 || 0.18.1"
    chartValues:
      set:
        image.tag: "v{version}"
    reason: "this release has no chart of its own, so its image goes into the nearest chart of its series"
    basis: primary
    source: https://github.com/clusternet/charts/blob/cb07da7098608c1fe9858ee95a582dd84940db32/charts/clusternet-agent/README.md
