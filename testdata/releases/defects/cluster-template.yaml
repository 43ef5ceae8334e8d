apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
spec: {kubeadmConfigSpec: {clusterConfiguration: {apiServer: {extraArgs: {cloud-provider: external}}}}}
