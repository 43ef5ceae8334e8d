# Public reports of failures. Each gets a finding with the code in `expect`, which goes once `fixedBy` is applied.
# The versions that a report does not state, and the codes, are model-labelled.
- source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/issues/567
  providers: {cluster-api: v1.11.2, bootstrap-kubeadm: v1.11.2, control-plane-kubeadm: v1.11.2, infrastructure-proxmox: v0.7.4, ipam-in-cluster: v1.0.3}
  options: {operator-version: v0.24.0}
  expect: operator
  fixedBy: {infrastructure-proxmox: v0.7.5, operator-version: v0.26.0}
- source: https://github.com/clastix/cluster-api-control-plane-provider-kamaji/issues/278
  providers: {cluster-api: v1.11.3, bootstrap-kubeadm: v1.11.3, control-plane-kamaji: v0.15.4}
  options: {operator-version: v0.24.0}
  expect: operator
  fixedBy: {control-plane-kamaji: v0.16.0, operator-version: v0.26.0}
- source: https://github.com/kubernetes-sigs/cluster-api-operator/issues/707
  providers: {cluster-api: v1.9.4, bootstrap-kubeadm: v1.9.4, control-plane-kubeadm: v1.9.4}
  options: {operator-version: v0.12.0, management-kubernetes-version: "1.31"}
  expect: crd-ca-bundle
  fixedBy: {operator-version: v0.14.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/pull/5865
  providers: {cluster-api: v1.12.2, bootstrap-kubeadm: v1.12.2, control-plane-kubeadm: v1.12.2, infrastructure-aws: v2.10.1}
  options: {kubernetes-version: "1.33"}
  expect: template-flag
  fixedBy: {infrastructure-aws: v2.11.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/pull/3365
  providers: {cluster-api: v1.9.5, bootstrap-kubeadm: v1.9.5, control-plane-kubeadm: v1.9.5, infrastructure-vsphere: v1.12.0}
  options: {kubernetes-version: "1.33"}
  expect: template-flag
  fixedBy: {infrastructure-vsphere: v1.12.1}
- source: https://github.com/kubernetes-sigs/cluster-api/pull/10947
  providers: {cluster-api: v1.7.4, bootstrap-kubeadm: v1.7.4, control-plane-kubeadm: v1.7.4}
  options: {kubernetes-version: "1.31"}
  expect: kubernetes
- source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/pull/5197
  providers: {cluster-api: v1.8.4, bootstrap-kubeadm: v1.8.4, control-plane-kubeadm: v1.8.4, infrastructure-aws: v2.7.1}
  options: {management-kubernetes-version: "1.31"}
  expect: crd-ca-bundle
  fixedBy: {infrastructure-aws: v2.8.1}
- source: https://github.com/kubernetes-sigs/cluster-api/pull/10972
  providers: {cluster-api: v1.7.4, bootstrap-kubeadm: v1.7.4, control-plane-kubeadm: v1.7.4}
  options: {management-kubernetes-version: "1.31"}
  expect: crd-ca-bundle
  fixedBy: {cluster-api: v1.7.5}
- source: https://github.com/spectrocloud/cluster-api/pull/241
  providers: {cluster-api: v1.10.4, bootstrap-kubeadm: v1.10.4, control-plane-kubeadm: v1.10.4}
  options: {coredns-version: v1.12.2}
  expect: coredns
  fixedBy: {control-plane-kubeadm: v1.10.8}
- source: https://github.com/kubernetes-sigs/cluster-api/issues/5448
  providers: {cluster-api: v1.0.0, bootstrap-kubeadm: v1.0.0, control-plane-kubeadm: v1.0.0, infrastructure-azure: v0.5.3}
  expect: contract
- source: https://github.com/kubernetes-retired/cluster-api-provider-nested/issues/225
  providers: {cluster-api: v1.0.0, bootstrap-kubeadm: v1.0.0, control-plane-kubeadm: v1.0.0, infrastructure-nested: v0.1.0}
  expect: contract
- source: https://github.com/siderolabs/sidero/issues/545
  providers: {cluster-api: v0.4.0, infrastructure-sidero: v0.3.1, bootstrap-talos: v0.2.0, control-plane-talos: v0.1.1}
  expect: contract
  fixedBy: {cluster-api: v0.3.22}
- source: https://github.com/kubernetes-sigs/cluster-api-addon-provider-helm/issues/355
  providers: {cluster-api: v1.9.4, bootstrap-kubeadm: v1.9.4, control-plane-kubeadm: v1.9.4, addon-helm: v0.3.0}
  expect: bad-metadata
  fixedBy: {addon-helm: v0.3.1}
