schemaVersion: 1
provider: crane-agent
rules:
  - id: supports-v0.10
    versions: v0.10
    supports: kubernetes-workload
    range: ">=1.18.0"
    evidence: "A node agent: a DaemonSet with host paths and a ClusterRole. Read from the main branch, not per series."
    basis: series-inferred
    source: https://github.com/gocrane/crane/tree/2b0ddae8ebbca49788d77ece632d73b252533ef9/deploy/crane-agent

  - id: needs-v0.10
    versions: v0.10
    needs: [cluster-rbac, daemonsets, host-access]
    basis: series-inferred
    source: https://github.com/gocrane/crane/tree/2b0ddae8ebbca49788d77ece632d73b252533ef9/deploy/crane-agent

  - id: supports-v0.11
    versions: v0.11
    supports: kubernetes-workload
    range: ">=1.18.0"
    evidence: "A node agent: a DaemonSet with host paths and a ClusterRole. Read from the main branch, not per series."
    basis: series-inferred
    source: https://github.com/gocrane/crane/tree/2b0ddae8ebbca49788d77ece632d73b252533ef9/deploy/crane-agent

  - id: needs-v0.11
    versions: v0.11
    needs: [cluster-rbac, daemonsets, host-access]
    basis: series-inferred
    source: https://github.com/gocrane/crane/tree/2b0ddae8ebbca49788d77ece632d73b252533ef9/deploy/crane-agent

  - id: chart-0.10.0
    versions: v0.10
    chart:
      repository: https://gocrane.github.io/helm-charts
      name: crane
      version: "0.10.0"
      namespace: crane-system
    reason: "the chart always installs craned too, which expects Prometheus"
    basis: primary
    source: https://github.com/gocrane/helm-charts/blob/a727100ac18de7a92b382437ac10f5db21e00f3e/README.md

  - id: chart-0.11.0
    versions: v0.11
    chart:
      repository: https://gocrane.github.io/helm-charts
      name: crane
      version: "0.11.0"
      namespace: crane-system
    reason: "the chart always installs craned too, which expects Prometheus"
    basis: primary
    source: https://github.com/gocrane/helm-charts/blob/a727100ac18de7a92b382437ac10f5db21e00f3e/README.md

  - id: values
    chartValues:
      set:
        craneAgent.enable: "true"
        cranedDashboard.enable: "false"
        metricAdapter.enable: "false"
    basis: primary
    source: https://github.com/gocrane/helm-charts/blob/crane-0.11.0/charts/crane/values.yaml

  - id: values-image
    versions: v0.10.1
    chartValues:
      set:
        craneAgent.image.tag: "v{version}"
    reason: "this release has no chart of its own, so its image goes into the nearest chart of its series"
    basis: primary
    source: https://github.com/gocrane/helm-charts/blob/crane-0.11.0/charts/crane/values.yaml
