# Public reports of failures. Each gets a finding with the code in `expect`, which goes once `fixedBy` is applied.
# With `from` it is an upgrade, and `rule` names the advisory.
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
  # The kubeadm providers of v1.7.4 have the placeholder too.
  fixedBy: {cluster-api: v1.7.5, bootstrap-kubeadm: v1.7.5, control-plane-kubeadm: v1.7.5}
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
- source: https://github.com/k-orc/openstack-resource-controller/issues/196
  providers: {cluster-api: v1.9.4, bootstrap-kubeadm: v1.9.4, control-plane-kubeadm: v1.9.4, infrastructure-openstack: v0.12.0}
  options: {management-kubernetes-version: v1.28.15}
  expect: advisory
  rule: infrastructure-openstack/orc-crds-need-kubernetes-1-29
  fixedBy: {management-kubernetes-version: "1.29"}
- source: https://github.com/SovereignCloudStack/k8s-cluster-api-provider/pull/124
  providers: {cluster-api: v1.0.3, bootstrap-kubeadm: v1.0.3, control-plane-kubeadm: v1.0.3}
  expect: advisory
  rule: cluster-api/cert-manager-moved-repository
  fixedBy: {cluster-api: v1.0.4}
- source: https://github.com/kubernetes-sigs/cluster-api/pull/7156
  providers: {cluster-api: v1.2.2, bootstrap-kubeadm: v1.2.2, control-plane-kubeadm: v1.2.2}
  options: {kubernetes-version: "1.25", cni: "calico:v3.21.6"}
  expect: advisory
  rule: calico/pdb-v1beta1
  fixedBy: {cni: "calico:v3.24.1"}
- source: https://github.com/projectcalico/calico/issues/12978
  providers: {cluster-api: v1.13.2, bootstrap-kubeadm: v1.13.2, control-plane-kubeadm: v1.13.2}
  options: {kubernetes-version: "1.36", cni: "calico:v3.32.0"}
  expect: advisory
  rule: calico/v3-crds-chart-admission-v1beta1
- source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/issues/1863
  providers: {cluster-api: v1.4.1, infrastructure-vsphere: v1.6.0, bootstrap-talos: v0.5.6, control-plane-talos: v0.4.11}
  expect: advisory
  rule: infrastructure-vsphere/needs-kubeadm-control-plane-crd
  fixedBy: {infrastructure-vsphere: v1.6.1}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/pull/5209
  providers: {cluster-api: v1.9.4, infrastructure-aws: v2.7.1}
  expect: advisory
  rule: infrastructure-aws/eks-machineset-preflight-blocks-scale-up
- source: https://github.com/clastix/cluster-api-control-plane-provider-kamaji/issues/233
  providers: {cluster-api: v1.10.3, bootstrap-kubeadm: v1.10.3, control-plane-kamaji: v0.15.3}
  expect: advisory
  rule: control-plane-kamaji/manifest-installs-older-image
  fixedBy: {control-plane-kamaji: v0.16.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/pull/5739
  providers: {cluster-api: v1.10.8, bootstrap-kubeadm: v1.10.8, control-plane-kubeadm: v1.10.8, infrastructure-aws: v2.9.2}
  expect: advisory
  rule: infrastructure-aws/conversion-keeps-api-version
  fixedBy: {infrastructure-aws: v2.9.3}
- source: https://github.com/rancher/cluster-api-provider-rke2/issues/919
  providers: {cluster-api: v1.13.2, bootstrap-rke2: v0.25.0, control-plane-rke2: v0.25.0}
  options: {kubernetes-version: v1.35.5+rke2r1}
  expect: advisory
  rule: control-plane-rke2/stale-etcd-client-certificate
- source: https://github.com/kubernetes-sigs/cluster-api/issues/13017
  providers: {cluster-api: v1.11.3, bootstrap-kubeadm: v1.11.3, control-plane-kubeadm: v1.11.3, infrastructure-docker: v1.11.3}
  from: {cluster-api: v1.10.8, bootstrap-kubeadm: v1.10.8, control-plane-kubeadm: v1.10.8, infrastructure-docker: v1.10.8}
  expect: advisory
  rule: control-plane-kubeadm/timeout-conversion-rolls-machines
  fixedBy: {control-plane-kubeadm: v1.11.4}
- source: https://github.com/kubernetes-sigs/cluster-api/pull/14167
  providers: {cluster-api: v1.13.5, bootstrap-kubeadm: v1.13.5, control-plane-kubeadm: v1.13.5}
  from: {cluster-api: v1.11.11, bootstrap-kubeadm: v1.11.11, control-plane-kubeadm: v1.11.11}
  expect: advisory
  rule: control-plane-kubeadm/join-mistaken-for-init-rolls-machines
