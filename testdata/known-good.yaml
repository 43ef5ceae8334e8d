# Sets that providers' end-to-end suites and distributions pin. None may get an error.
- source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/de756c7a98f9876c928e510deaf8ddae94d11ec9/test/e2e/data/e2e_eks_conf.yaml
  providers: {cluster-api: v0.4.7, infrastructure-aws: v0.7.3}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-gcp/blob/e89673d4b4f0cdfb45d3be4988007baf6d1a0a89/test/e2e/config/gcp-ci.yaml
  providers: {cluster-api: v0.4.8, bootstrap-kubeadm: v0.4.8, control-plane-kubeadm: v0.4.8, infrastructure-gcp: v0.4.2}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-digitalocean/blob/04bcb57fd2da4f8943ee1a68cfa4773dde569e17/test/e2e/config/digitalocean-ci.yaml
  providers: {cluster-api: v0.4.8, bootstrap-kubeadm: v0.4.8, control-plane-kubeadm: v0.4.8, infrastructure-digitalocean: v0.5.2}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/1352fa2be39e1431f6beb62ecaa014471435b5ca/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.1.2, bootstrap-kubeadm: v1.1.2, control-plane-kubeadm: v1.1.2, infrastructure-azure: v1.2.1}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/4a53842ec20f3a9fcdfcbb6605d5a32c4737ea49/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.1.2, bootstrap-kubeadm: v1.1.2, control-plane-kubeadm: v1.1.2, infrastructure-azure: v1.1.3}
- source: https://github.com/oracle/cluster-api-provider-oci/blob/07fb85a16ce1f91b2d981717fcaaa1df7cfb030b/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.1.0, bootstrap-kubeadm: v1.1.0, control-plane-kubeadm: v1.1.0, infrastructure-oci: v0.2.0}
- source: https://github.com/aws/eks-anywhere/blob/6d48f13def7f1b6c873f0394ef78e0e440a19e4b/release/pkg/test/testdata/main-bundle-release.yaml
  providers: {cluster-api: v1.1.3, bootstrap-kubeadm: v1.1.3, control-plane-kubeadm: v1.1.3, infrastructure-docker: v1.1.3, infrastructure-vsphere: v1.1.1, infrastructure-cloudstack: v0.4.3-RC1, infrastructure-tinkerbell-tinkerbell: v0.1.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/fa0033d3b74098ef982601de8edfff1de23abcc2/test/e2e/config/vsphere-ci.yaml
  providers: {cluster-api: v1.1.0, bootstrap-kubeadm: v1.1.0, control-plane-kubeadm: v1.1.0, infrastructure-vsphere: v1.2.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/3b28324e5533947a2036f2bee85ba095ebed7b68/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.1.4, bootstrap-kubeadm: v1.1.4, control-plane-kubeadm: v1.1.4, infrastructure-azure: v1.3.2}
- source: https://github.com/aws/eks-anywhere/blob/732aabfbc66f44bab2879d4d1561d14933dddcb0/release/pkg/test/testdata/main-bundle-release.yaml
  providers: {cluster-api: v1.1.3, bootstrap-kubeadm: v1.1.3, control-plane-kubeadm: v1.1.3, infrastructure-docker: v1.1.3, infrastructure-vsphere: v1.1.1, infrastructure-cloudstack: v0.4.5-rc4, infrastructure-tinkerbell-tinkerbell: v0.1.0}
- source: https://github.com/smartxworks/cluster-api-provider-virtink/blob/ac4b63e1a57bea9aa9ce8a9b5234c9d3597f5911/test/e2e/config/virtink.yaml
  providers: {cluster-api: v1.2.0, bootstrap-kubeadm: v1.2.0, control-plane-kubeadm: v1.2.0, infrastructure-virtink: v0.4.0}
- source: https://github.com/nutanix-cloud-native/cluster-api-provider-nutanix/blob/eb706dd5107a823bee38580ed40c11ed93ec5366/test/e2e/config/nutanix.yaml
  providers: {cluster-api: v1.2.0, bootstrap-kubeadm: v1.2.0, control-plane-kubeadm: v1.2.0, infrastructure-nutanix: v0.5.2}
- source: https://github.com/oracle/cluster-api-provider-oci/blob/7b59f48d86eae03e6ae31b88bc6bd56ed7ac418f/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.2.1, bootstrap-kubeadm: v1.2.1, control-plane-kubeadm: v1.2.1, infrastructure-oci: v0.6.0}
- source: https://github.com/aws/eks-anywhere/blob/16c7ed90fa53a96f977384a123174154d1309db3/release/pkg/test/testdata/main-bundle-release.yaml
  providers: {cluster-api: v1.2.0, bootstrap-kubeadm: v1.2.0, control-plane-kubeadm: v1.2.0, infrastructure-docker: v1.2.0, infrastructure-vsphere: v1.3.1, infrastructure-cloudstack: v0.4.8-rc4, infrastructure-nutanix: v0.5.2, infrastructure-tinkerbell-tinkerbell: v0.1.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/5045d5d997757ebd80f89723a3816d51ffde52b8/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.1.4, bootstrap-kubeadm: v1.1.4, control-plane-kubeadm: v1.1.4, infrastructure-azure: v1.4.5}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-ibmcloud/blob/e9ce6d8563a6654efe1bd6f2b01d141ebcffb1e3/test/e2e/config/ibmcloud-e2e-powervs.yaml
  providers: {cluster-api: v1.2.5, bootstrap-kubeadm: v1.2.5, control-plane-kubeadm: v1.2.5, infrastructure-ibmcloud: v0.3.1}
- source: https://github.com/smartxworks/cluster-api-provider-virtink/blob/9abbf24488d2eab70f9706309a9ffbec02c4189c/test/e2e/config/virtink.yaml
  providers: {cluster-api: v1.2.0, bootstrap-kubeadm: v1.2.0, control-plane-kubeadm: v1.2.0, infrastructure-virtink: v0.5.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-gcp/blob/7698c67b91aa3f9bc095ef227032ce7420cbdac4/test/e2e/config/gcp-ci.yaml
  providers: {cluster-api: v1.2.6, bootstrap-kubeadm: v1.2.6, control-plane-kubeadm: v1.2.6, infrastructure-gcp: v1.2.1}
- source: https://github.com/outscale/cluster-api-provider-outscale/blob/dd8db377fb442700b2ab2e4181de6b7fb433adc4/test/e2e/config/outscale-ci.yaml
  providers: {cluster-api: v1.1.4, bootstrap-kubeadm: v1.1.4, control-plane-kubeadm: v1.1.4, infrastructure-outscale: v0.1.4}
- source: https://github.com/aws/eks-anywhere/blob/d7e09bbdc957bde6a5570b2e5146f4ae45b015e4/release/pkg/test/testdata/main-bundle-release.yaml
  providers: {cluster-api: v1.2.0, bootstrap-kubeadm: v1.2.0, control-plane-kubeadm: v1.2.0, infrastructure-docker: v1.2.0, infrastructure-vsphere: v1.3.1, infrastructure-cloudstack: v0.4.9-rc2, infrastructure-nutanix: v1.1.0, infrastructure-tinkerbell-tinkerbell: v0.1.0}
- source: https://github.com/aws/eks-anywhere/blob/f2c9262cb608916eb1cb2dc8e229644a85390053/release/pkg/test/testdata/main-bundle-release.yaml
  providers: {cluster-api: v1.2.0, bootstrap-kubeadm: v1.2.0, control-plane-kubeadm: v1.2.0, infrastructure-docker: v1.2.0, infrastructure-vsphere: v1.3.1, infrastructure-cloudstack: v0.4.9-rc3, infrastructure-nutanix: v1.1.0, infrastructure-tinkerbell-tinkerbell: v0.1.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-ibmcloud/blob/7399387ba30858517ae5e76a251625dcb2b03705/test/e2e/config/ibmcloud-e2e-powervs.yaml
  providers: {cluster-api: v1.3.3, bootstrap-kubeadm: v1.3.3, control-plane-kubeadm: v1.3.3, infrastructure-ibmcloud: v0.4.0}
- source: https://github.com/nutanix-cloud-native/cluster-api-provider-nutanix/blob/88b216fd1deebe945496e28bbb317bce754f0055/test/e2e/config/nutanix.yaml
  providers: {cluster-api: v1.3.2, bootstrap-kubeadm: v1.3.2, control-plane-kubeadm: v1.3.2, infrastructure-nutanix: v1.1.3}
- source: https://github.com/oracle/cluster-api-provider-oci/blob/535d6efc48bca0aaa932dbdf526b3ca109d3696c/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.3.3, bootstrap-kubeadm: v1.3.3, control-plane-kubeadm: v1.3.3, infrastructure-oci: v0.8.1}
- source: https://github.com/smartxworks/cluster-api-provider-virtink/blob/cf3d5668db51a8ff1674c53a4e1df715631d7ce4/test/e2e/config/virtink.yaml
  providers: {cluster-api: v1.2.0, bootstrap-kubeadm: v1.2.0, control-plane-kubeadm: v1.2.0, infrastructure-virtink: v0.7.0}
- source: https://github.com/aws/eks-anywhere/blob/2cac88c98590826af82837f5d50269f28eb0a793/release/pkg/test/testdata/main-bundle-release.yaml
  providers: {cluster-api: v1.4.2, bootstrap-kubeadm: v1.4.2, control-plane-kubeadm: v1.4.2, infrastructure-docker: v1.4.2, infrastructure-vsphere: v1.3.1, infrastructure-cloudstack: v0.4.9-rc5, infrastructure-nutanix: v1.2.1, infrastructure-tinkerbell-tinkerbell: v0.4.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/blob/e4ed9f6e7a6fec9644507ce5a863e343466af4e6/test/e2e/data/e2e_conf.yaml
  providers: {cluster-api: v1.3.1, bootstrap-kubeadm: v1.3.1, control-plane-kubeadm: v1.3.1, infrastructure-openstack: v0.7.3}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/afe04026493a4b41e2adfb4683e222f47f776489/test/e2e/data/e2e_conf.yaml
  providers: {cluster-api: v1.4.1, bootstrap-kubeadm: v1.4.1, control-plane-kubeadm: v1.4.1, infrastructure-aws: v2.1.4}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-digitalocean/blob/4c8467efe576c9e29bad996d4e94724d7f4dcded/test/e2e/config/digitalocean-ci.yaml
  providers: {cluster-api: v1.3.8, bootstrap-kubeadm: v1.3.8, control-plane-kubeadm: v1.3.8, infrastructure-digitalocean: v1.3.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-gcp/blob/5cecdd5488b0d028a1aa4a83476b17a62f2765db/test/e2e/config/gcp-ci.yaml
  providers: {cluster-api: v1.3.8, bootstrap-kubeadm: v1.3.8, control-plane-kubeadm: v1.3.8, infrastructure-gcp: v1.3.1}
- source: https://github.com/oracle/cluster-api-provider-oci/blob/d3d1b85758b8e49403e1bac1603df472efd70f7c/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.4.3, bootstrap-kubeadm: v1.4.3, control-plane-kubeadm: v1.4.3, infrastructure-oci: v0.10.0}
- source: https://github.com/rancher/cluster-api-provider-rke2/blob/af4782bb2cb3a6492cb082ce90a70f283b0e452a/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.3.0, control-plane-rke2: v0.1.1, bootstrap-rke2: v0.1.1}
- source: https://github.com/aws/eks-anywhere/blob/a45257888100cd9a9112c9c0834cdd2fc1cc6399/release/pkg/test/testdata/main-bundle-release.yaml
  providers: {cluster-api: v1.4.3, bootstrap-kubeadm: v1.4.3, control-plane-kubeadm: v1.4.3, infrastructure-docker: v1.4.3, infrastructure-vsphere: v1.7.0, infrastructure-cloudstack: v0.4.9-rc6, infrastructure-nutanix: v1.2.3, infrastructure-tinkerbell-tinkerbell: v0.4.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/a4507c2bac1f9295371080db93564e0298b22907/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.4.6, bootstrap-kubeadm: v1.4.6, control-plane-kubeadm: v1.4.6, infrastructure-azure: v1.9.8}
- source: https://github.com/outscale/cluster-api-provider-outscale/blob/10c442cab15b4b290a39b4444f513c0f73f68475/test/e2e/config/outscale-ci.yaml
  providers: {cluster-api: v1.1.4, bootstrap-kubeadm: v1.1.4, control-plane-kubeadm: v1.1.4, infrastructure-outscale: v0.2.4}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/c058fc552ee339c89e8ba5cbfe3cbcdc5fd272da/test/e2e/config/vsphere-ci.yaml
  providers: {cluster-api: v1.3.0, bootstrap-kubeadm: v1.3.0, control-plane-kubeadm: v1.3.0, infrastructure-vsphere: v1.6.3}
- source: https://github.com/vmware-tanzu/cluster-api-provider-bringyourownhost/blob/1ee488c8f386e67a90e96aa3bc265db64d94ab5c/test/e2e/config/provider.yaml
  providers: {cluster-api: v1.4.4, bootstrap-kubeadm: v1.4.4, control-plane-kubeadm: v1.4.4, infrastructure-byoh: v0.5.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-gcp/blob/f5a3c985b486dedbd66212661e2450069dbb7d36/test/e2e/config/gcp-ci.yaml
  providers: {cluster-api: v1.4.8, bootstrap-kubeadm: v1.4.8, control-plane-kubeadm: v1.4.8, infrastructure-gcp: v1.4.1}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-cloudstack/blob/c89545decba795c3112c2558c0bb6adbf30fe47f/test/e2e/config/cloudstack.yaml
  providers: {cluster-api: v1.2.12, bootstrap-kubeadm: v1.2.12, control-plane-kubeadm: v1.2.12, infrastructure-cloudstack: v0.4.9}
- source: https://github.com/oracle/cluster-api-provider-oci/blob/3e14e22e6741e77583e279563a75bed5d93233ce/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.6.0, bootstrap-kubeadm: v1.6.0, control-plane-kubeadm: v1.6.0, infrastructure-oci: v0.14.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/e0bb05a34d0588b6a2a86d60d7e2de5c175121cd/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.5.5, bootstrap-kubeadm: v1.5.5, control-plane-kubeadm: v1.5.5, infrastructure-azure: v1.11.8}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/0c1bf765c9523c084e39922b6ee612c34398be07/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.6.0-beta.1, bootstrap-kubeadm: v1.6.0-beta.1, control-plane-kubeadm: v1.6.0-beta.1, infrastructure-azure: v1.12.4, addon-helm: v0.1.0-alpha.10}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/a9013c3003354cb5d3831250726c5ff8cddd196d/test/e2e/data/e2e_conf.yaml
  providers: {cluster-api: v1.5.3, bootstrap-kubeadm: v1.5.3, control-plane-kubeadm: v1.5.3, infrastructure-aws: v2.3.5}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-digitalocean/blob/f822be9db770746b14203b6f89a20056d5ec72dd/test/e2e/config/digitalocean-ci.yaml
  providers: {cluster-api: v1.6.4, bootstrap-kubeadm: v1.6.4, control-plane-kubeadm: v1.6.4, infrastructure-digitalocean: v1.6.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/7cc0dce91f36282d58b5fff3a1b0fd007d056516/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.6.4, bootstrap-kubeadm: v1.6.4, control-plane-kubeadm: v1.6.4, infrastructure-azure: v1.13.6, addon-helm: v0.1.0-alpha.10}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-gcp/blob/83cdaed0d4fb62273922817500e926787c6af4ab/test/e2e/config/gcp-ci.yaml
  providers: {cluster-api: v1.6.5, bootstrap-kubeadm: v1.6.5, control-plane-kubeadm: v1.6.5, infrastructure-gcp: v1.6.1}
- source: https://github.com/rancher/cluster-api-provider-rke2/blob/3f6e61830b721027552135253ff7ada474753c25/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.7.0, infrastructure-docker: v1.7.0, control-plane-rke2: v0.3.0, bootstrap-rke2: v0.3.0}
- source: https://github.com/nutanix-cloud-native/cluster-api-provider-nutanix/blob/16120ffd25de8ee61faa34538e538fd5979eff53/test/e2e/config/nutanix.yaml
  providers: {cluster-api: v1.4.9, bootstrap-kubeadm: v1.4.9, control-plane-kubeadm: v1.4.9, infrastructure-nutanix: v1.3.5}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-gcp/blob/93bb59d1b0bade32db1625aa128ce6d9d6877d75/test/e2e/config/gcp-ci.yaml
  providers: {cluster-api: v1.7.3, bootstrap-kubeadm: v1.7.3, control-plane-kubeadm: v1.7.3, infrastructure-gcp: v1.7.0}
- source: https://github.com/nutanix-cloud-native/cluster-api-runtime-extensions-nutanix/blob/2d2a3f7914366beaba7798d3cf09f65a9f42c50d/test/e2e/config/caren.yaml
  providers: {cluster-api: v1.7.3, bootstrap-kubeadm: v1.7.3, control-plane-kubeadm: v1.7.3, infrastructure-nutanix: v1.4.0, addon-helm: v0.2.4, runtime-extension-nutanix: v0.10.0}
- source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/1cfdf0bac81bbb977564c7c171c95226b9f33eb1/test/e2e/config/proxmox-ci.yaml
  providers: {cluster-api: v1.7.2, bootstrap-kubeadm: v1.7.2, control-plane-kubeadm: v1.7.2, ipam-in-cluster: v0.1.0, infrastructure-proxmox: v0.5.1}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/390b274a5edebb098a16c2ee176cd3f833ab05e9/test/e2e/config/vsphere-ci.yaml
  providers: {cluster-api: v1.5.2, bootstrap-kubeadm: v1.5.2, control-plane-kubeadm: v1.5.2, infrastructure-vsphere: v1.8.10}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/0ba74d0b7919da65eafb17dcb800a7d93fb90281/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.6.7, bootstrap-kubeadm: v1.6.7, control-plane-kubeadm: v1.6.7, infrastructure-azure: v1.14.7, addon-helm: v0.1.1-alpha.1}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/fb5f4e78c4bf21671b862f1d807e34c2e55d93e6/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.7.4, bootstrap-kubeadm: v1.7.4, control-plane-kubeadm: v1.7.4, infrastructure-azure: v1.15.3, addon-helm: v0.1.1-alpha.1}
- source: https://github.com/ionos-cloud/cluster-api-provider-ionoscloud/blob/bab1e1c2e191e40baa8a9b5278be1491e36efd88/test/e2e/config/ionoscloud.yaml
  providers: {cluster-api: v1.7.4, bootstrap-kubeadm: v1.7.4, control-plane-kubeadm: v1.7.4, infrastructure-ionoscloud-ionoscloud: v0.3.0}
- source: https://github.com/rancher/cluster-api-provider-rke2/blob/2b9f73cf6ed663996583e98e53d78e401732b7f0/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.7.2, infrastructure-docker: v1.7.2, control-plane-rke2: v0.5.0, bootstrap-rke2: v0.5.0}
- source: https://github.com/ionos-cloud/cluster-api-provider-ionoscloud/blob/7b133fc465b6059b33cbc5e052528cdf1dda8889/test/e2e/config/ionoscloud.yaml
  providers: {cluster-api: v1.7.4, bootstrap-kubeadm: v1.7.4, control-plane-kubeadm: v1.7.4, infrastructure-ionoscloud-ionoscloud: v0.4.0}
- source: https://github.com/nutanix-cloud-native/cluster-api-runtime-extensions-nutanix/blob/e2e4a68f12fef8b13f03020380df5c4c2740fc5b/test/e2e/config/caren.yaml
  providers: {cluster-api: v1.8.1, bootstrap-kubeadm: v1.8.1, control-plane-kubeadm: v1.8.1, infrastructure-nutanix: v1.5.2, addon-helm: v0.2.4, runtime-extension-nutanix: v0.15.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/blob/80473c6eaa1602c4fe85f4ede0ca1ac4364afbbf/test/e2e/data/e2e_conf.yaml
  providers: {cluster-api: v1.6.0, bootstrap-kubeadm: v1.6.0, control-plane-kubeadm: v1.6.0, infrastructure-openstack: v0.9.2}
- source: https://github.com/canonical/cluster-api-k8s/blob/b5323148a7e0f2c0776243ddd3da152f92dab51e/test/e2e/config/ck8s-docker.yaml
  providers: {cluster-api: v1.6.2, bootstrap-canonical-kubernetes: v0.1.2, control-plane-canonical-kubernetes: v0.1.2}
- source: https://github.com/k3s-io/cluster-api-k3s/blob/429d5697830047d030e019b52f8ffa42eade1e4e/test/e2e/config/k3s-docker.yaml
  providers: {cluster-api: v1.8.1, infrastructure-docker: v1.8.1, bootstrap-k3s: v0.2.1, control-plane-k3s: v0.2.1}
- source: https://github.com/rancher/cluster-api-provider-rke2/blob/5414115e9c8ed3cadc1bb55d97f67aa941a532d4/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.7.2, infrastructure-docker: v1.7.2, control-plane-rke2: v0.7.1, bootstrap-rke2: v0.7.1}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/a3d29f8197cec9899e9600998418f315d940cc19/test/e2e/config/vsphere.yaml
  providers: {cluster-api: v1.7.7, bootstrap-kubeadm: v1.7.7, control-plane-kubeadm: v1.7.7, ipam-in-cluster: v0.1.0, infrastructure-vsphere: v1.10.4}
- source: https://github.com/kubernetes-sigs/cluster-api-addon-provider-helm/blob/8c307b2fded1e8d9ab996cc3c3dc379942f0f3fb/test/e2e/config/helm.yaml
  providers: {cluster-api: v1.7.4, bootstrap-kubeadm: v1.7.4, control-plane-kubeadm: v1.7.4, infrastructure-docker: v1.7.4, addon-helm: v0.2.6}
- source: https://github.com/canonical/cluster-api-k8s/blob/d65af9e374a99d84fc2b693fff94186e313c684f/test/e2e/config/ck8s-aws.yaml
  providers: {cluster-api: v1.8.4, infrastructure-aws: v2.6.1, bootstrap-canonical-kubernetes: v0.2.0, control-plane-canonical-kubernetes: v0.2.0}
- source: https://github.com/rancher/cluster-api-provider-rke2/blob/75b3d07caa5504445656c87ca351a61fffbbec71/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.8.5, infrastructure-docker: v1.8.5, control-plane-rke2: v0.9.0, bootstrap-rke2: v0.9.0}
- source: https://github.com/rancher/turtles/blob/06c602794e01b2c1a11d20fa981a09caba819c13/internal/controllers/clusterctl/config.yaml
  providers: {cluster-api: v1.8.4, infrastructure-aws: v2.6.1, infrastructure-azure: v1.17.0, infrastructure-gcp: v1.8.0, infrastructure-vsphere: v1.11.2, infrastructure-docker: v1.8.4, bootstrap-kubeadm: v1.8.4, bootstrap-rke2: v0.9.0, control-plane-kubeadm: v1.8.4, control-plane-rke2: v0.9.0, addon-rancher-fleet: v0.4.0}
- source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/3a69087d4d61d4d1f29c7ad1051c47205bb8288f/test/e2e/config/proxmox-ci.yaml
  providers: {cluster-api: v1.8.2, bootstrap-kubeadm: v1.8.2, control-plane-kubeadm: v1.8.2, ipam-in-cluster: v0.1.0, infrastructure-proxmox: v0.6.2}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-gcp/blob/737b73763cba7995686580c18fe5a44c92f5a195/test/e2e/config/gcp-ci.yaml
  providers: {cluster-api: v1.8.3, bootstrap-kubeadm: v1.8.3, control-plane-kubeadm: v1.8.3, infrastructure-gcp: v1.8.1}
- source: https://github.com/ionos-cloud/cluster-api-provider-ionoscloud/blob/77bb231e23fb0e4dbc61b5dd8a2c32e4120d885a/test/e2e/config/ionoscloud.yaml
  providers: {cluster-api: v1.8.1, bootstrap-kubeadm: v1.8.1, control-plane-kubeadm: v1.8.1, ipam-in-cluster: v1.0.0, infrastructure-ionoscloud-ionoscloud: v0.5.1}
- source: https://github.com/rancher/cluster-api-provider-rke2/blob/a9d4352990beafc93a8555e379b33d0cafdbb3c8/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.9.3, infrastructure-docker: v1.9.3, control-plane-rke2: v0.11.0, bootstrap-rke2: v0.11.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/blob/fcf6f1f866d8f08b788223382a8dc0f799136034/test/e2e/data/e2e_conf.yaml
  providers: {cluster-api: v1.6.0, bootstrap-kubeadm: v1.6.0, control-plane-kubeadm: v1.6.0, infrastructure-openstack: v0.10.8}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/6655878f4cb5eb4fe24901fd4f18f0f972525c2d/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.7.9, bootstrap-kubeadm: v1.7.9, control-plane-kubeadm: v1.7.9, infrastructure-azure: v1.16.5, addon-helm: v0.1.1-alpha.1}
- source: https://github.com/canonical/cluster-api-k8s/blob/e61162ff4395e1ca74b076f0ca5878e562aeb4d2/test/e2e/config/ck8s-docker.yaml
  providers: {cluster-api: v1.8.4, infrastructure-docker: v1.8.4, bootstrap-canonical-kubernetes: v0.3.0, control-plane-canonical-kubernetes: v0.3.0}
- source: https://github.com/k0rdent/kcm/blob/a30a2c508cf6509506f8c2f822c0183d7f090fda/templates/provider/kcm-templates/files/release.yaml
  providers: {infrastructure-aws: v2.7.1, infrastructure-azure: v1.17.3, infrastructure-openstack: v0.11.4, infrastructure-vsphere: v1.12.0, cluster-api: v1.9.4, infrastructure-k0sproject-k0smotron: v1.4.1, bootstrap-k0sproject-k0smotron: v1.4.1, control-plane-k0sproject-k0smotron: v1.4.1}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-ibmcloud/blob/0c35eacd0620806d47b8524bceb0a9a6d677849f/test/e2e/config/ibmcloud-e2e-powervs.yaml
  providers: {cluster-api: v1.9.4, bootstrap-kubeadm: v1.9.4, control-plane-kubeadm: v1.9.4, infrastructure-ibmcloud: v0.10.0}
- source: https://github.com/aws/eks-anywhere/blob/4929f37405b824e392e7a9e7f61ac969fc5351bc/release/cli/pkg/operations/testdata/main-bundle-release.yaml
  providers: {cluster-api: v1.9.4, bootstrap-kubeadm: v1.9.4, control-plane-kubeadm: v1.9.4, infrastructure-docker: v1.9.4, infrastructure-vsphere: v1.12.0, infrastructure-cloudstack: v0.5.0, infrastructure-nutanix: v1.5.3, infrastructure-tinkerbell-tinkerbell: v0.6.4}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-gcp/blob/b822ce21be80ff1845d68a73160d3272b391a209/test/e2e/config/gcp-ci.yaml
  providers: {cluster-api: v1.9.4, bootstrap-kubeadm: v1.9.4, control-plane-kubeadm: v1.9.4, infrastructure-gcp: v1.9.0}
- source: https://github.com/outscale/cluster-api-provider-outscale/blob/13228556986e55cbaa487fef6b282e73e6d8be8a/test/e2e/config/outscale.yaml
  providers: {cluster-api: v1.8.10, bootstrap-kubeadm: v1.8.10, control-plane-kubeadm: v1.8.10, infrastructure-outscale: v0.4.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/9283e64f6dd0095e8027f85ea953a45a0a974c1c/test/e2e/data/e2e_conf.yaml
  providers: {cluster-api: v1.8.6, bootstrap-kubeadm: v1.8.6, control-plane-kubeadm: v1.8.6, infrastructure-aws: v2.7.2}
- source: https://github.com/rancher/turtles/blob/d841ef3ffd405cb6c59598218e641e9684571834/internal/controllers/clusterctl/config.yaml
  providers: {cluster-api: v1.9.5, infrastructure-aws: v2.8.1, infrastructure-azure: v1.19.1, infrastructure-gcp: v1.9.0, infrastructure-vsphere: v1.12.0, infrastructure-docker: v1.9.5, bootstrap-kubeadm: v1.9.5, bootstrap-rke2: v0.13.0, control-plane-kubeadm: v1.9.5, control-plane-rke2: v0.13.0, addon-rancher-fleet: v0.7.4}
- source: https://github.com/rancher/turtles/blob/4524e24f4b9bda6b6a7940a79152dc20e6d03312/internal/controllers/clusterctl/config.yaml
  providers: {cluster-api: v1.9.5, infrastructure-aws: v2.8.1, infrastructure-azure: v1.19.1, infrastructure-gcp: v1.9.0, infrastructure-vsphere: v1.12.0, infrastructure-docker: v1.9.5, bootstrap-kubeadm: v1.9.5, bootstrap-rke2: v0.14.0, control-plane-kubeadm: v1.9.5, control-plane-rke2: v0.14.0, addon-rancher-fleet: v0.8.1}
- source: https://github.com/k0rdent/kcm/blob/3f33c21fc09ebaa730ef344c0dc790094479b197/templates/provider/kcm-templates/files/release.yaml
  providers: {infrastructure-aws: v2.8.2, infrastructure-azure: v1.19.2, infrastructure-docker: v1.9.6, infrastructure-gcp: v1.8.1, infrastructure-k0sproject-k0smotron: v1.5.2, bootstrap-k0sproject-k0smotron: v1.5.2, control-plane-k0sproject-k0smotron: v1.5.2, infrastructure-openstack: v0.12.2, infrastructure-vsphere: v1.12.0, cluster-api: v1.9.7}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/13ed92e32bd31afaaaa1b84b2f7f59a7eb08c6ae/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.9.6, bootstrap-kubeadm: v1.9.6, control-plane-kubeadm: v1.9.6, infrastructure-azure: v1.18.5, addon-helm: v0.2.5}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-ibmcloud/blob/93699093513435478789be98ac0c8b0747095257/test/e2e/config/ibmcloud-e2e-powervs.yaml
  providers: {cluster-api: v1.10.1, bootstrap-kubeadm: v1.10.1, control-plane-kubeadm: v1.10.1, infrastructure-ibmcloud: v0.11.0}
- source: https://github.com/rancher/cluster-api-provider-rke2/blob/814af2b4b89aaac2527e3673f60e3618e15930fa/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.9.5, infrastructure-docker: v1.9.5, control-plane-rke2: v0.15.1, bootstrap-rke2: v0.15.1}
- source: https://github.com/canonical/cluster-api-k8s/blob/dad1d76b711947decaa18a5ba7b03204cc8564e5/test/e2e/config/ck8s-aws.yaml
  providers: {cluster-api: v1.8.4, infrastructure-aws: v2.6.1, bootstrap-canonical-kubernetes: v0.4.2, control-plane-canonical-kubernetes: v0.4.2}
- source: https://github.com/canonical/cluster-api-k8s/blob/dad1d76b711947decaa18a5ba7b03204cc8564e5/test/e2e/config/ck8s-docker.yaml
  providers: {cluster-api: v1.9.6, bootstrap-canonical-kubernetes: v0.4.2, control-plane-canonical-kubernetes: v0.4.2}
- source: https://github.com/k0rdent/kcm/blob/36488ab15ca7e95bcc16eeb038632f907c4ba739/templates/provider/kcm-templates/files/release.yaml
  providers: {infrastructure-aws: v2.8.2, infrastructure-azure: v1.19.4, infrastructure-docker: v1.9.6, infrastructure-gcp: v1.8.1, ipam-in-cluster: v1.0.0, infrastructure-k0sproject-k0smotron: v1.5.2, bootstrap-k0sproject-k0smotron: v1.5.2, control-plane-k0sproject-k0smotron: v1.5.2, infrastructure-openstack: v0.12.3, infrastructure-vsphere: v1.13.0, cluster-api: v1.10.1}
- source: https://github.com/rancher/cluster-api-provider-rke2/blob/68dbafb6155859efaae20a35970efbc5d7e8ec93/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.9.5, infrastructure-docker: v1.9.5, control-plane-rke2: v0.13.1, bootstrap-rke2: v0.13.1}
- source: https://github.com/rancher/turtles/blob/158fd5df6b57f68ee72a775ab32ebfadb43c4ca2/internal/controllers/clusterctl/config.yaml
  providers: {cluster-api: v1.9.5, infrastructure-aws: v2.8.1, infrastructure-azure: v1.19.1, infrastructure-gcp: v1.9.0, infrastructure-vsphere: v1.12.0, infrastructure-docker: v1.9.5, bootstrap-kubeadm: v1.9.5, bootstrap-rke2: v0.16.0, control-plane-kubeadm: v1.9.5, control-plane-rke2: v0.16.0, addon-rancher-fleet: v0.10.0}
- source: https://github.com/nutanix-cloud-native/cluster-api-runtime-extensions-nutanix/blob/022b84834fc393a29d04f331045b3777d03f2e4c/test/e2e/config/caren.yaml
  providers: {cluster-api: v1.10.3, bootstrap-kubeadm: v1.10.3, control-plane-kubeadm: v1.10.3, infrastructure-nutanix: v1.6.1, addon-helm: v0.3.1, runtime-extension-nutanix: v0.30.0}
- source: https://github.com/rancher/cluster-api-provider-rke2/blob/6af67b4c8cd049a3db6ae30692be58be3b35fb5f/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.9.5, infrastructure-docker: v1.9.5, control-plane-rke2: v0.17.1, bootstrap-rke2: v0.17.1}
- source: https://github.com/rancher/turtles/blob/995a8f67908baea991a6d87a5f57dab9da95adeb/internal/controllers/clusterctl/config.yaml
  providers: {cluster-api: v1.9.5, infrastructure-aws: v2.8.1, infrastructure-azure: v1.19.1, infrastructure-gcp: v1.9.0, infrastructure-vsphere: v1.12.0, infrastructure-docker: v1.9.5, bootstrap-kubeadm: v1.9.5, bootstrap-rke2: v0.17.1, control-plane-kubeadm: v1.9.5, control-plane-rke2: v0.17.1, addon-rancher-fleet: v0.11.0}
- source: https://github.com/outscale/cluster-api-provider-outscale/blob/c753cebb6e0897d8278a69a3c6fca0765d381227/test/e2e/config/outscale.yaml
  providers: {cluster-api: v1.8.10, bootstrap-kubeadm: v1.8.10, control-plane-kubeadm: v1.8.10, infrastructure-outscale: v1.0.0}
- source: https://github.com/k0rdent/kcm/blob/99905754218abc8a71cebdeff6dcd18f2e96b283/templates/provider/kcm-templates/files/release.yaml
  providers: {infrastructure-aws: v2.8.3, infrastructure-azure: v1.19.4, infrastructure-docker: v1.9.6, infrastructure-gcp: v1.9.0, ipam-in-cluster: v1.0.2, infrastructure-k0sproject-k0smotron: v1.5.4, bootstrap-k0sproject-k0smotron: v1.5.4, control-plane-k0sproject-k0smotron: v1.5.4, infrastructure-openstack: v0.12.3, infrastructure-vsphere: v1.13.0, cluster-api: v1.10.3}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/ff96a8845f1af221e033fcc5a29b7cfd2c10a680/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.9.10, bootstrap-kubeadm: v1.9.10, control-plane-kubeadm: v1.9.10, infrastructure-azure: v1.19.6, addon-helm: v0.2.5}
- source: https://github.com/k0rdent/kcm/blob/217e199c123b6dcebcd37bb64f910265ff157864/templates/provider/kcm-templates/files/release.yaml
  providers: {infrastructure-aws: v2.8.4, infrastructure-azure: v1.20.1, infrastructure-docker: v1.9.6, infrastructure-gcp: v1.10.0, ipam-in-cluster: v1.0.2, infrastructure-k0sproject-k0smotron: v1.6.0, bootstrap-k0sproject-k0smotron: v1.6.0, control-plane-k0sproject-k0smotron: v1.6.0, infrastructure-openstack: v0.12.4, infrastructure-vsphere: v1.13.1, cluster-api: v1.10.4}
- source: https://github.com/rancher/cluster-api-provider-rke2/blob/8598e7f3d6885096e9d71e92b11d15728d44acba/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.9.5, infrastructure-docker: v1.9.5, control-plane-rke2: v0.19.0, bootstrap-rke2: v0.19.0}
- source: https://github.com/rancher/turtles/blob/1a2f6eb737265f0da9150a63129c9fe29ea0c905/internal/controllers/clusterctl/config.yaml
  providers: {cluster-api: v1.9.5, infrastructure-aws: v2.8.1, infrastructure-azure: v1.20.1, infrastructure-gcp: v1.10.0, infrastructure-vsphere: v1.12.0, infrastructure-docker: v1.9.5, bootstrap-kubeadm: v1.9.5, bootstrap-rke2: v0.19.0, control-plane-kubeadm: v1.9.5, control-plane-rke2: v0.19.0, addon-rancher-fleet: v0.11.0}
- source: https://github.com/k0rdent/kcm/blob/b809ba8a1c84d1e6b7b70ee9c5fe35349f8612d4/templates/provider/kcm-templates/files/release.yaml
  providers: {infrastructure-aws: v2.8.4, infrastructure-azure: v1.20.2, infrastructure-docker: v1.9.6, infrastructure-gcp: v1.10.0, ipam-in-cluster: v1.0.2, infrastructure-k0sproject-k0smotron: v1.6.2, bootstrap-k0sproject-k0smotron: v1.6.2, control-plane-k0sproject-k0smotron: v1.6.2, infrastructure-openstack: v0.12.4, infrastructure-vsphere: v1.13.1, cluster-api: v1.10.4}
- source: https://github.com/oracle/cluster-api-provider-oci/blob/305c79aedcb612de255f1df80722c5827e02dbfc/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.7.0, bootstrap-kubeadm: v1.7.0, control-plane-kubeadm: v1.7.0, infrastructure-oci: v0.20.5}
- source: https://github.com/k0sproject/k0smotron/blob/867ee4cde95b4f660f4fe610fb2545ea5971657d/e2e/config/docker.yaml
  providers: {cluster-api: v1.10.6, infrastructure-docker: v1.10.6, control-plane-k0sproject-k0smotron: v1.6.3, bootstrap-k0sproject-k0smotron: v1.6.3}
- source: https://github.com/outscale/cluster-api-provider-outscale/blob/92075cb305c5c52c80fc87bcf2c29c7e052f8d6f/test/e2e/config/outscale.yaml
  providers: {cluster-api: v1.8.10, bootstrap-kubeadm: v1.8.10, control-plane-kubeadm: v1.8.10, infrastructure-outscale: v1.1.1}
- source: https://github.com/nutanix-cloud-native/cluster-api-provider-nutanix/blob/e06a537f1ec51bb8cd13d6f0a47161caa305922e/test/e2e/config/nutanix.yaml
  providers: {cluster-api: v1.8.3, bootstrap-kubeadm: v1.8.3, control-plane-kubeadm: v1.8.3, infrastructure-nutanix: v1.6.2}
- source: https://github.com/k0rdent/kcm/blob/f7130057c6e95d9ab45d482ebb8b57a196b24e65/templates/provider/kcm-templates/files/release.yaml
  providers: {infrastructure-aws: v2.9.1, infrastructure-azure: v1.21.0, infrastructure-docker: v1.9.6, infrastructure-gcp: v1.10.0, ipam-in-cluster: v1.0.2, infrastructure-k0sproject-k0smotron: v1.6.2, bootstrap-k0sproject-k0smotron: v1.6.2, control-plane-k0sproject-k0smotron: v1.6.2, infrastructure-vsphere: v1.13.1, cluster-api: v1.10.5}
- source: https://github.com/nutanix-cloud-native/cluster-api-provider-nutanix/blob/906acff1230ca2e57e125dd14a4d59b9245629e9/test/e2e/config/nutanix.yaml
  providers: {cluster-api: v1.10.3, bootstrap-kubeadm: v1.10.3, control-plane-kubeadm: v1.10.3, infrastructure-nutanix: v1.7.2}
- source: https://github.com/nutanix-cloud-native/cluster-api-runtime-extensions-nutanix/blob/e059bb5819b0f5ee4f6cf4f1e726c1ecd53638a5/test/e2e/config/caren.yaml
  providers: {cluster-api: v1.10.4, bootstrap-kubeadm: v1.10.4, control-plane-kubeadm: v1.10.4, infrastructure-nutanix: v1.7.0, addon-helm: v0.4.1, runtime-extension-nutanix: v0.35.1}
- source: https://github.com/k0sproject/k0smotron/blob/3d36b96fcc5d708496412e507e12aa16a318144e/e2e/config/docker.yaml
  providers: {cluster-api: v1.10.7, infrastructure-docker: v1.10.7, control-plane-k0sproject-k0smotron: v1.8.1, bootstrap-k0sproject-k0smotron: v1.8.1}
- source: https://github.com/k0rdent/kcm/blob/5f5522f7cf9d4158d0df77bbc2252f6517a076c9/templates/provider/kcm-templates/files/release.yaml
  providers: {infrastructure-aws: v2.9.1, infrastructure-azure: v1.21.0, infrastructure-docker: v1.11.2, infrastructure-gcp: v1.10.0, ipam-in-cluster: v1.1.0-rc.1, infrastructure-k0sproject-k0smotron: v1.9.0, bootstrap-k0sproject-k0smotron: v1.9.0, control-plane-k0sproject-k0smotron: v1.9.0, infrastructure-vsphere: v1.14.0, cluster-api: v1.11.2}
- source: https://github.com/rancher/cluster-api-provider-rke2/blob/67ffa4212a1d6bc441607b07d65c15330206e04e/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.10.5, infrastructure-docker: v1.10.5, control-plane-rke2: v0.21.1, bootstrap-rke2: v0.21.1}
- source: https://github.com/nutanix-cloud-native/cluster-api-runtime-extensions-nutanix/blob/33fd40f7e53be858792293d1c8986a549e34c7a2/test/e2e/config/caren.yaml
  providers: {cluster-api: v1.10.4, bootstrap-kubeadm: v1.10.4, control-plane-kubeadm: v1.10.4, infrastructure-nutanix: v1.8.1, addon-helm: v0.4.2, runtime-extension-nutanix: v0.40.0}
- source: https://github.com/kubernetes-sigs/cluster-api-addon-provider-helm/blob/7ce2b4381297c7fa4582efb92d58d7128cc9ba73/test/e2e/config/helm.yaml
  providers: {cluster-api: v1.11.4, bootstrap-kubeadm: v1.11.4, control-plane-kubeadm: v1.11.4, infrastructure-docker: v1.11.4, addon-helm: v0.5.3}
- source: https://github.com/canonical/cluster-api-k8s/blob/fdf925d76a0b71dbb8af3b0deb29e6939a2cd17f/test/e2e/config/ck8s-docker.yaml
  providers: {cluster-api: v1.9.6, bootstrap-canonical-kubernetes: v0.5.1, control-plane-canonical-kubernetes: v0.5.1}
- source: https://github.com/k0rdent/kcm/blob/dcb8b7e18fc001160ea862f0224859b29cb33d91/templates/provider/kcm-templates/files/release.yaml
  providers: {infrastructure-aws: v2.10.0, infrastructure-azure: v1.21.1, infrastructure-docker: v1.11.3, infrastructure-gcp: v1.10.0, ipam-in-cluster: v1.1.0-rc.1, infrastructure-k0sproject-k0smotron: v1.10.1, bootstrap-k0sproject-k0smotron: v1.10.1, control-plane-k0sproject-k0smotron: v1.10.1, infrastructure-kubevirt: v0.11.0, infrastructure-vsphere: v1.15.1, cluster-api: v1.12.2}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-ibmcloud/blob/93d5b502ab4b956e6323006ff579139a2b8c96ef/test/e2e/config/ibmcloud-e2e-powervs.yaml
  providers: {cluster-api: v1.12.0, bootstrap-kubeadm: v1.12.0, control-plane-kubeadm: v1.12.0, infrastructure-ibmcloud: v0.13.1}
- source: https://github.com/rancher/cluster-api-provider-rke2/blob/e7c3d5c1c0bf9a5e2e78660ce52fea9b629b09b1/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.12.3, infrastructure-docker: v1.12.3, control-plane-rke2: v0.23.2, bootstrap-rke2: v0.23.2}
- source: https://github.com/aws/eks-anywhere/blob/8fc1c3a6a16b1cf7885750ae7e648fc5152aac5b/release/cli/pkg/operations/testdata/main-bundle-release.yaml
  providers: {cluster-api: v1.12.2, bootstrap-kubeadm: v1.12.2, control-plane-kubeadm: v1.12.2, infrastructure-docker: v1.12.2, infrastructure-vsphere: v1.15.2, infrastructure-cloudstack: v0.6.1, infrastructure-nutanix: v1.6.1, infrastructure-tinkerbell-tinkerbell: v0.6.6}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/2f01b109a5bac8e2815b7ffac4e54c02b146e69e/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.10.9, bootstrap-kubeadm: v1.10.9, control-plane-kubeadm: v1.10.9, infrastructure-azure: v1.21.3, addon-helm: v0.3.2}
- source: https://github.com/outscale/cluster-api-provider-outscale/blob/d9b9405a4cd36daef17fd4b4b972205d41638482/test/e2e/config/outscale.yaml
  providers: {cluster-api: v1.10.8, bootstrap-kubeadm: v1.10.8, control-plane-kubeadm: v1.10.8, infrastructure-outscale: v1.3.2}
- source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/2616078a563ae8e72b17a3885843130d71647d95/test/e2e/config/proxmox-ci.yaml
  providers: {cluster-api: v1.10.4, bootstrap-kubeadm: v1.10.4, control-plane-kubeadm: v1.10.4, ipam-in-cluster: v1.0.2, infrastructure-proxmox: v0.7.7}
- source: https://github.com/outscale/cluster-api-provider-outscale/blob/3c136ad7bbd8e82653cda0ab9c27c294efcac3e5/test/e2e/config/outscale.yaml
  providers: {cluster-api: v1.10.8, bootstrap-kubeadm: v1.10.8, control-plane-kubeadm: v1.10.8, infrastructure-outscale: v1.4.0}
- source: https://github.com/scaleway/cluster-api-provider-scaleway/blob/64bd7f28d824464afd1b0689c282098b97635ac9/test/e2e/config/scaleway.yaml
  providers: {cluster-api: v1.10.3, bootstrap-kubeadm: v1.10.3, control-plane-kubeadm: v1.10.3, infrastructure-scaleway: v0.1.5}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-ibmcloud/blob/c135dbb8b910a04d7a1c08038efe689f04885d47/test/e2e/config/ibmcloud-e2e-powervs.yaml
  providers: {cluster-api: v1.11.8, bootstrap-kubeadm: v1.11.8, control-plane-kubeadm: v1.11.8, infrastructure-ibmcloud: v0.12.2}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/eaa4c99b64d76179cb37e465808f6f00360d0bcc/test/e2e/data/e2e_conf.yaml
  providers: {cluster-api: v1.11.1, bootstrap-kubeadm: v1.11.1, control-plane-kubeadm: v1.11.1, infrastructure-aws: v2.11.1}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/71ab8f32ad05a74324b3f924bc27f2b5b5e260e5/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.11.10, bootstrap-kubeadm: v1.11.10, control-plane-kubeadm: v1.11.10, infrastructure-azure: v1.22.4, addon-helm: v0.5.2}
- source: https://github.com/k0rdent/kcm/blob/4ff48cacc5124b218da1b95bbf5db4cb1911c68b/templates/provider/kcm-templates/files/release.yaml
  providers: {infrastructure-aws: v2.11.0, infrastructure-azure: v1.23.0, infrastructure-docker: v1.12.5, infrastructure-gcp: v1.11.1, ipam-in-cluster: v1.1.0-rc.1, infrastructure-k0sproject-k0smotron: v1.10.6, bootstrap-k0sproject-k0smotron: v1.10.6, control-plane-k0sproject-k0smotron: v1.10.6, infrastructure-kubevirt: v0.11.0, infrastructure-vsphere: v1.15.1, cluster-api: v1.12.5}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/5b57d1db50a72f8d7ac605f9860f18d517215b4d/test/e2e/config/vsphere.yaml
  providers: {cluster-api: v1.13.1, bootstrap-kubeadm: v1.13.1, control-plane-kubeadm: v1.13.1, ipam-in-cluster: v1.0.3, infrastructure-vsphere: v1.16.1}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-ibmcloud/blob/5d081d1caea01b531f48092f0a784ceaa4298b64/test/e2e/config/ibmcloud-e2e-powervs.yaml
  providers: {cluster-api: v1.13.1, bootstrap-kubeadm: v1.13.1, control-plane-kubeadm: v1.13.1, infrastructure-ibmcloud: v0.14.0}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-gcp/blob/b9b055d15a5c10f9e04c1ec395c3d14d56bae831/test/e2e/config/gcp-ci.yaml
  providers: {cluster-api: v1.12.8, bootstrap-kubeadm: v1.12.8, control-plane-kubeadm: v1.12.8, infrastructure-gcp: v1.12.0}
- source: https://github.com/rancher/cluster-api-provider-rke2/blob/dcfa2e0efbcb0488543efe586f8b1dadfe36ff56/test/e2e/config/e2e_conf.yaml
  providers: {cluster-api: v1.13.2, infrastructure-docker: v1.13.2, control-plane-rke2: v0.25.0, bootstrap-rke2: v0.25.0}
- source: https://github.com/outscale/cluster-api-provider-outscale/blob/f505cfa8d2bcc452b7a733879f27307859188ed3/test/e2e/config/outscale.yaml
  providers: {cluster-api: v1.10.8, bootstrap-kubeadm: v1.10.8, control-plane-kubeadm: v1.10.8, infrastructure-outscale: v1.5.0}
- source: https://github.com/nutanix-cloud-native/cluster-api-provider-nutanix/blob/e3dfd45162a85b96105b0d6e067d9ea39cfe16f2/test/e2e/config/nutanix.yaml
  providers: {cluster-api: v1.12.2, bootstrap-kubeadm: v1.12.2, control-plane-kubeadm: v1.12.2, infrastructure-nutanix: v1.9.3}
- source: https://github.com/k0rdent/kcm/blob/b2ae8b31c3c3a90de333862e1c6415cbc28ef26f/templates/provider/kcm-templates/files/release.yaml
  providers: {infrastructure-aws: v2.11.1, infrastructure-azure: v1.24.1, infrastructure-docker: v1.13.2, infrastructure-gcp: v1.11.2, ipam-in-cluster: v1.1.0-rc.1, infrastructure-k0sproject-k0smotron: v1.10.6, bootstrap-k0sproject-k0smotron: v1.10.6, control-plane-k0sproject-k0smotron: v1.10.6, infrastructure-kubevirt: v0.11.2, infrastructure-openstack: v0.14.4, infrastructure-vsphere: v1.16.1, cluster-api: v1.13.2}
- source: https://github.com/rancher/turtles/blob/6b73d02110fedebd83ae42753931f4d5dff72922/internal/controllers/clusterctl/config-prime.yaml
  providers: {cluster-api: v1.10.5, infrastructure-aws: v2.9.1, infrastructure-azure: v1.21.0, infrastructure-gcp: v1.10.0, infrastructure-vsphere: v1.13.1, infrastructure-docker: v1.10.5, bootstrap-kubeadm: v1.10.5, bootstrap-rke2: v0.20.1, control-plane-kubeadm: v1.10.5, control-plane-rke2: v0.20.1, addon-rancher-fleet: v0.11.0}
- source: https://github.com/k0sproject/k0smotron/blob/2fcadabc528c8a8964f6313b920f9fab2cd49dbc/e2e/config/aws.yaml
  providers: {cluster-api: v1.11.11, infrastructure-aws: v2.9.0, control-plane-k0sproject-k0smotron: v1.10.9, bootstrap-k0sproject-k0smotron: v1.10.9}
- source: https://github.com/k0sproject/k0smotron/blob/2fcadabc528c8a8964f6313b920f9fab2cd49dbc/e2e/config/docker.yaml
  providers: {cluster-api: v1.11.11, infrastructure-docker: v1.10.10, control-plane-k0sproject-k0smotron: v1.10.9, bootstrap-k0sproject-k0smotron: v1.10.9}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/cacc13004a7f95104a6b7dceb4048ec193f4c279/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.12.9, bootstrap-kubeadm: v1.12.9, control-plane-kubeadm: v1.12.9, infrastructure-azure: v1.23.3, addon-helm: v0.6.1}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/b382f9be663a4b6816724d5fa6a40e9ca4718a4f/test/e2e/config/azure-dev.yaml
  providers: {cluster-api: v1.13.3, bootstrap-kubeadm: v1.13.3, control-plane-kubeadm: v1.13.3, infrastructure-azure: v1.25.1, addon-helm: v0.6.2}
- source: https://github.com/scaleway/cluster-api-provider-scaleway/blob/9b9300e1666dfdb18f20dba20ec76cfdcf76f46c/test/e2e/config/scaleway.yaml
  providers: {cluster-api: v1.13.3, bootstrap-kubeadm: v1.13.3, control-plane-kubeadm: v1.13.3, infrastructure-scaleway: v0.2.2}
- source: https://github.com/nutanix-cloud-native/cluster-api-provider-nutanix/blob/f21351bfeb9ab661e5ce218796aa6f31f30cab62/test/e2e/config/nutanix.yaml
  providers: {cluster-api: v1.13.1, bootstrap-kubeadm: v1.13.1, control-plane-kubeadm: v1.13.1, infrastructure-nutanix: v1.10.3}
- source: https://github.com/aws/eks-anywhere/blob/72bb6824554d5046922049e32d9b2ec361aa7548/release/cli/pkg/operations/testdata/main-bundle-release.yaml
  providers: {cluster-api: v1.13.2, bootstrap-kubeadm: v1.13.2, control-plane-kubeadm: v1.13.2, infrastructure-docker: v1.13.2, infrastructure-vsphere: v1.16.1, infrastructure-nutanix: v1.6.1, infrastructure-tinkerbell-tinkerbell: v0.6.6}
- source: https://github.com/rancher/turtles/blob/0987109f9cc5d2efb72c13ec2ab720222f448b4f/internal/controllers/clusterctl/config-prime.yaml
  providers: {cluster-api: v1.12.7, infrastructure-aws: v2.11.1, infrastructure-azure: v1.22.0, infrastructure-gcp: v1.11.1, infrastructure-vsphere: v1.15.2, infrastructure-docker: v1.12.7, bootstrap-kubeadm: v1.12.7, bootstrap-rke2: v0.24.4, control-plane-kubeadm: v1.12.7, control-plane-rke2: v0.24.4}
- source: https://github.com/rancher/turtles/blob/9bb0d864641e712198022d6b423ab22c0a315956/internal/controllers/clusterctl/config-prime.yaml
  providers: {cluster-api: v1.10.6, infrastructure-aws: v2.9.1, infrastructure-azure: v1.21.0, infrastructure-gcp: v1.10.0, infrastructure-vsphere: v1.13.1, infrastructure-docker: v1.10.6, bootstrap-kubeadm: v1.10.6, bootstrap-rke2: v0.21.1, control-plane-kubeadm: v1.10.6, control-plane-rke2: v0.21.1, addon-rancher-fleet: v0.12.0}
- source: https://github.com/syself/cluster-api-provider-hetzner/blob/b2cbc5986e347fb4dde542d3a8cc17ae1a1638ff/test/e2e/config/hetzner.yaml
  providers: {cluster-api: v1.13.4, bootstrap-kubeadm: v1.13.4, control-plane-kubeadm: v1.13.4, infrastructure-hetzner: v1.1.8}
- source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/blob/a4694b46b3fd2b31e3e6fb08f8ada6bc09be2643/test/e2e/data/e2e_conf.yaml
  providers: {cluster-api: v1.12.10, bootstrap-kubeadm: v1.12.10, control-plane-kubeadm: v1.12.10, infrastructure-openstack: v0.14.7}
- source: https://github.com/k0rdent/kcm/blob/3a1f69fcf80ca565156ec39402d59d7776877197/templates/provider/kcm-templates/files/release.yaml
  providers: {infrastructure-azure: v1.26.0, infrastructure-docker: v1.13.4, infrastructure-gcp: v1.12.0, infrastructure-k0sproject-k0smotron: v2.0.4, bootstrap-k0sproject-k0smotron: v2.0.4, control-plane-k0sproject-k0smotron: v2.0.4, infrastructure-kubevirt: v0.11.2, infrastructure-openstack: v0.14.6, infrastructure-vsphere: v1.16.1, cluster-api: v1.13.4, ipam-in-cluster: v1.1.0}
