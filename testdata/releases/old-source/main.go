package main

import clusterv1 "sigs.k8s.io/cluster-api/api/v1beta1"

func main() { _ = clusterv1.AddToScheme(nil) }
