kind: Namespace
metadata: {name: cloud}
---
kind: CustomResourceDefinition
metadata:
  name: cloudclusters.infrastructure.cluster.x-k8s.io
  labels: {cluster.x-k8s.io/v1beta2: v1}
spec:
  group: infrastructure.cluster.x-k8s.io
  names: {kind: CloudCluster}
  conversion: {strategy: Webhook, webhook: {clientConfig: {caBundle: Cg==}}}
  versions:
    - name: v1
      served: true
      storage: true
---
apiVersion: cert-manager.io/v1alpha2
kind: Certificate
---
kind: Deployment
metadata: {name: cloud}
spec:
  template:
    spec:
      containers:
        - {name: manager, image: "example.com/cloud:v1.2.0"}
        - {name: proxy, image: "gcr.io/kubebuilder/kube-rbac-proxy:v0.8.0"}
