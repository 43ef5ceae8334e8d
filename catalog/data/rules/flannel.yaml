schemaVersion: 1
provider: flannel
rules:
  - id: cni
    provides: [cni]
    source: https://github.com/flannel-io/flannel

  - id: supports-v0.21
    versions: v0.21
    supports: kubernetes-workload
    range: ">=1.17.0"
    evidence: "The README gives a floor for its manifest, no tested list, and nothing on replacing kube-proxy."
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/12f639c3e7262a83d9c3d13105e0deed08e48146/README.md

  - id: supports-v0.22
    versions: v0.22
    supports: kubernetes-workload
    range: ">=1.17.0"
    evidence: "The README gives a floor for its manifest, no tested list, and nothing on replacing kube-proxy."
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/49d0dd38267a3dbf2321dd19cb0ac6856fbebba1/README.md

  - id: supports-v0.23
    versions: v0.23
    supports: kubernetes-workload
    range: ">=1.17.0"
    evidence: "The README gives a floor for its manifest, no tested list, and nothing on replacing kube-proxy."
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/c498d00a87d394d9df16cd4fc303a8ea6d83063f/README.md

  - id: supports-v0.24
    versions: v0.24
    supports: kubernetes-workload
    range: ">=1.17.0"
    evidence: "The README gives a floor for its manifest, no tested list, and nothing on replacing kube-proxy."
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/4a496c918cb6cef539a85fe6e046420b4742c79c/README.md

  - id: supports-v0.25
    versions: v0.25
    supports: kubernetes-workload
    range: ">=1.17.0"
    evidence: "The README gives a floor for its manifest, no tested list, and nothing on replacing kube-proxy."
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/41d7069b8cfec1fc657adcd26e6a825879dab38f/README.md

  - id: supports-v0.26
    versions: v0.26
    supports: kubernetes-workload
    range: ">=1.17.0"
    evidence: "The README gives a floor for its manifest, no tested list, and nothing on replacing kube-proxy."
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/db296e3efd5368450c67bbd6ae21f42d357e8c83/README.md

  - id: supports-v0.27
    versions: v0.27
    supports: kubernetes-workload
    range: ">=1.17.0"
    evidence: "The README gives a floor for its manifest, no tested list, and nothing on replacing kube-proxy."
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/20bdda0b238784fbfa623a1cf4c469645f531efa/README.md

  - id: supports-v0.28
    versions: v0.28
    supports: kubernetes-workload
    range: ">=1.17.0"
    evidence: "The README gives a floor for its manifest, no tested list, and nothing on replacing kube-proxy."
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/5cd0d52648e891d73a6dcb9bb2c67d7c365cf7aa/README.md

  - id: needs-v0.21
    versions: v0.21
    needs: [cluster-rbac, daemonsets, host-access]
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/v0.21.0/Documentation/kube-flannel.yml

  - id: needs-v0.22
    versions: v0.22
    needs: [cluster-rbac, daemonsets, host-access]
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/v0.22.0/Documentation/kube-flannel.yml

  - id: needs-v0.23
    versions: v0.23
    needs: [cluster-rbac, daemonsets, host-access]
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/v0.23.0/Documentation/kube-flannel.yml

  - id: needs-v0.24
    versions: v0.24
    needs: [cluster-rbac, daemonsets, host-access]
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/v0.24.0/Documentation/kube-flannel.yml

  - id: needs-v0.25
    versions: v0.25
    needs: [cluster-rbac, daemonsets, host-access]
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/v0.25.0/Documentation/kube-flannel.yml

  - id: needs-v0.26
    versions: v0.26
    needs: [cluster-rbac, daemonsets, host-access]
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/v0.26.0/Documentation/kube-flannel.yml

  - id: needs-v0.27
    versions: v0.27
    needs: [cluster-rbac, daemonsets, host-access]
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/v0.27.0/Documentation/kube-flannel.yml

  - id: needs-v0.28
    versions: v0.28
    needs: [cluster-rbac, daemonsets, host-access]
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/v0.28.0/Documentation/kube-flannel.yml

  - id: chart
    versions: ">=0.21.5"
    chart:
      repository: https://flannel-io.github.io/flannel/
      name: flannel
      version: "v{version}"
      namespace: kube-flannel
    reason: "where Pod Security is enforced, label its namespace pod-security.kubernetes.io/enforce=privileged"
    evidence: "The chart repository starts with v0.21.5."
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/v0.28.9/README.md

  - id: values
    chartValues:
      set:
        podCidr: "{{ index .Cluster.spec.clusterNetwork.pods.cidrBlocks 0 }}"
    basis: primary
    source: https://github.com/flannel-io/flannel/blob/v0.28.9/README.md
