# What `clusterctl init` v1.14.0 accepts, from Test_providerInstaller_Validate and from reading installer.go.
# A core with the contract v1beta2 also admits v1beta1.
- source: init-fresh-all-current
  providers: {cluster-api: v1.0.0, infrastructure-ash: v1.0.0}
  contracts: {cluster-api: v1beta2, infrastructure-ash: v1beta2}
  expect: accept
- source: init-fresh-compatible-infra
  providers: {cluster-api: v1.0.0, infrastructure-cedar: v1.0.0}
  contracts: {cluster-api: v1beta2, infrastructure-cedar: v1beta1}
  expect: accept
- source: init-add-second-infra
  providers: {cluster-api: v1.0.0, infrastructure-ash: v1.0.0, infrastructure-birch: v1.0.0}
  contracts: {cluster-api: v1beta2, infrastructure-ash: v1beta2, infrastructure-birch: v1beta2}
  expect: accept
- source: init-add-compatible-infra
  providers: {cluster-api: v1.0.0, infrastructure-ash: v1.0.0, infrastructure-cedar: v1.0.0}
  contracts: {cluster-api: v1beta2, infrastructure-ash: v1beta2, infrastructure-cedar: v1beta1}
  expect: accept
- source: init-retired-core
  providers: {cluster-api: v0.9.0, infrastructure-ash: v1.0.0}
  contracts: {cluster-api: v1alpha4, infrastructure-ash: v1beta2}
  expect: reject
- source: init-add-retired-infra
  providers: {cluster-api: v1.0.0, infrastructure-ash: v0.9.0}
  contracts: {cluster-api: v1beta2, infrastructure-ash: v1alpha4}
  expect: reject
- source: init-future-infra
  providers: {cluster-api: v1.0.0, infrastructure-ash: v2.0.0}
  contracts: {cluster-api: v1beta2, infrastructure-ash: v99}
  expect: reject
- source: init-core-on-compatible-contract
  providers: {cluster-api: v1.10.0, infrastructure-ash: v2.0.0}
  contracts: {cluster-api: v1beta1, infrastructure-ash: v1beta1}
  expect: accept
- source: init-compatibility-is-one-way
  providers: {cluster-api: v1.10.0, infrastructure-ash: v2.0.0}
  contracts: {cluster-api: v1beta1, infrastructure-ash: v1beta2}
  expect: reject
