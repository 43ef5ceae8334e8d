schemaVersion: 1
provider: kube-proxy
rules:
  - id: service-proxy
    provides: [service-proxy]
    source: https://kubernetes.io/docs/reference/command-line-tools-reference/kube-proxy/

  - id: supports-v1.29
    versions: v1.29
    supports: kubernetes-workload
    range: ">=1.29.0, <1.33.0"
    evidence: "Computed from the skew policy: the API server is the same minor or up to three newer."
    basis: primary
    source: https://github.com/kubernetes/website/blob/01bc09751ea95187842d07b12453df0eba104622/content/en/releases/version-skew-policy.md

  - id: supports-v1.30
    versions: v1.30
    supports: kubernetes-workload
    range: ">=1.30.0, <1.34.0"
    evidence: "Computed from the skew policy: the API server is the same minor or up to three newer."
    basis: primary
    source: https://github.com/kubernetes/website/blob/01bc09751ea95187842d07b12453df0eba104622/content/en/releases/version-skew-policy.md

  - id: supports-v1.31
    versions: v1.31
    supports: kubernetes-workload
    range: ">=1.31.0, <1.35.0"
    evidence: "Computed from the skew policy: the API server is the same minor or up to three newer."
    basis: primary
    source: https://github.com/kubernetes/website/blob/01bc09751ea95187842d07b12453df0eba104622/content/en/releases/version-skew-policy.md

  - id: supports-v1.32
    versions: v1.32
    supports: kubernetes-workload
    range: ">=1.32.0, <1.36.0"
    evidence: "Computed from the skew policy: the API server is the same minor or up to three newer."
    basis: primary
    source: https://github.com/kubernetes/website/blob/01bc09751ea95187842d07b12453df0eba104622/content/en/releases/version-skew-policy.md

  - id: supports-v1.33
    versions: v1.33
    supports: kubernetes-workload
    range: ">=1.33.0, <1.37.0"
    evidence: "Computed from the skew policy: the API server is the same minor or up to three newer."
    basis: primary
    source: https://github.com/kubernetes/website/blob/01bc09751ea95187842d07b12453df0eba104622/content/en/releases/version-skew-policy.md

  - id: supports-v1.34
    versions: v1.34
    supports: kubernetes-workload
    range: ">=1.34.0, <1.38.0"
    evidence: "Computed from the skew policy: the API server is the same minor or up to three newer."
    basis: primary
    source: https://github.com/kubernetes/website/blob/01bc09751ea95187842d07b12453df0eba104622/content/en/releases/version-skew-policy.md

  - id: supports-v1.35
    versions: v1.35
    supports: kubernetes-workload
    range: ">=1.35.0, <1.39.0"
    evidence: "Computed from the skew policy: the API server is the same minor or up to three newer."
    basis: primary
    source: https://github.com/kubernetes/website/blob/01bc09751ea95187842d07b12453df0eba104622/content/en/releases/version-skew-policy.md

  - id: supports-v1.36
    versions: v1.36
    supports: kubernetes-workload
    range: ">=1.36.0, <1.40.0"
    evidence: "Computed from the skew policy: the API server is the same minor or up to three newer."
    basis: primary
    source: https://github.com/kubernetes/website/blob/01bc09751ea95187842d07b12453df0eba104622/content/en/releases/version-skew-policy.md
