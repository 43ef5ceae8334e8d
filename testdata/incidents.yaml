# Sets that people reported broken. Each gets the level in `expect`, and passes once `fixedBy` is applied.
- source: https://github.com/rancher/turtles/issues/1804
  providers: {cluster-api: v1.10.6, infrastructure-vsphere: v1.14.0}
  expect: error
- source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/issues/2935
  providers: {cluster-api: v1.10.10, control-plane-kubeadm: v1.10.10, infrastructure-openstack: v0.13.0, bootstrap-kubeadm: v1.10.10}
  expect: error
- source: https://github.com/metal3-io/cluster-api-provider-metal3/issues/2654
  providers: {cluster-api: v1.9.6, infrastructure-metal3: v1.10.1}
  expect: error
  fixedBy: {infrastructure-metal3: v1.9.4}
- source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/pull/32
  providers: {cluster-api: v1.6.0, infrastructure-proxmox: v0.1.0}
  expect: error
  fixedBy: {cluster-api: v1.5.3}
- source: https://github.com/kubernetes-sigs/cluster-api/issues/5425
  providers: {cluster-api: v1.0.0, bootstrap-kubeadm: v1.0.0, control-plane-kubeadm: v1.0.0, infrastructure-openstack: v0.4.0}
  expect: error
- source: https://github.com/rancher/cluster-api-provider-rke2/issues/760
  providers: {control-plane-rke2: v0.20.1}
  kubernetes: v1.34.1
  expect: error
  fixedBy: {control-plane-rke2: v0.21.1}
- source: https://github.com/kubernetes-sigs/cluster-api/pull/13699
  providers: {cluster-api: v1.13.1, control-plane-kubeadm: v1.13.1, bootstrap-kubeadm: v1.13.1}
  kubernetes: v1.36.1
  expect: warning
  fixedBy: {cluster-api: v1.13.2, control-plane-kubeadm: v1.13.2, bootstrap-kubeadm: v1.13.2}
