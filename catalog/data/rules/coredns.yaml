schemaVersion: 1
provider: coredns
rules:
  - id: dns
    provides: [dns]
    source: https://github.com/kubernetes/website/blob/06b373dba054ec35dd52ecec21fcb9f5218d98d8/content/en/docs/reference/setup-tools/kubeadm/kubeadm-init.md

  - id: bundled
    bundled:
      provider: control-plane-kubeadm
      phase: addon/coredns
      annotation: controlplane.cluster.x-k8s.io/skip-coredns
    evidence: "The phase is kubeadm's. The annotation is in https://github.com/kubernetes-sigs/cluster-api/blob/v1.13.0/docs/book/src/reference/api/labels-and-annotations.md."
    basis: primary
    source: https://github.com/kubernetes/website/blob/7716a60a1c6a9f6bc539c3b7a901629dcd11f3b4/content/en/docs/reference/setup-tools/kubeadm/generated/kubeadm_init/_index.md
