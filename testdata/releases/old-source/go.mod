module example.com/cloud

require sigs.k8s.io/cluster-api v1.2.0
