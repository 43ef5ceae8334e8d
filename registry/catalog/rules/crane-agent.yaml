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
