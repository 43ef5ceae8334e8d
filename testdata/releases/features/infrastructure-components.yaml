kind: Namespace
metadata: {name: cloud}
---
kind: CustomResourceDefinition
metadata:
  name: cloudclusters.infrastructure.cluster.x-k8s.io
  labels: {cluster.x-k8s.io/v1beta1: v1}
spec:
  group: infrastructure.cluster.x-k8s.io
  names: {kind: CloudCluster}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          x-kubernetes-validations:
          - rule: isCIDR(self.range)
---
kind: Deployment
metadata: {name: cloud}
spec:
  template:
    spec:
      containers:
        - {name: manager, image: "example.com/cloud:v1.2.0"}
