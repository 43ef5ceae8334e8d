schemaVersion: 1
provider: cert-manager
rules:
  - id: supports-v1.0
    versions: v1.0
    supports: kubernetes-management
    range: ">=1.11.0, <1.22.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.1
    versions: v1.1
    supports: kubernetes-management
    range: ">=1.11.0, <1.22.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.2
    versions: v1.2
    supports: kubernetes-management
    range: ">=1.16.0, <1.22.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.3
    versions: v1.3
    supports: kubernetes-management
    range: ">=1.16.0, <1.22.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.4
    versions: v1.4
    supports: kubernetes-management
    range: ">=1.16.0, <1.22.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.5
    versions: v1.5
    supports: kubernetes-management
    range: ">=1.16.0, <1.23.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.6
    versions: v1.6
    supports: kubernetes-management
    range: ">=1.17.0, <1.23.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.7
    versions: v1.7
    supports: kubernetes-management
    range: ">=1.18.0, <1.24.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.8
    versions: v1.8
    supports: kubernetes-management
    range: ">=1.19.0, <1.25.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.9
    versions: v1.9
    supports: kubernetes-management
    range: ">=1.20.0, <1.25.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.10
    versions: v1.10
    supports: kubernetes-management
    range: ">=1.20.0, <1.27.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.11
    versions: v1.11
    supports: kubernetes-management
    range: ">=1.21.0, <1.28.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.12
    versions: v1.12
    supports: kubernetes-management
    range: ">=1.22.0, <1.33.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.13
    versions: v1.13
    supports: kubernetes-management
    range: ">=1.21.0, <1.28.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.14
    versions: v1.14
    supports: kubernetes-management
    range: ">=1.24.0, <1.32.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.15
    versions: v1.15
    supports: kubernetes-management
    range: ">=1.25.0, <1.33.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.16
    versions: v1.16
    supports: kubernetes-management
    range: ">=1.25.0, <1.33.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.17
    versions: v1.17
    supports: kubernetes-management
    range: ">=1.29.0, <1.34.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.18
    versions: v1.18
    supports: kubernetes-management
    range: ">=1.29.0, <1.34.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.19
    versions: v1.19
    supports: kubernetes-management
    range: ">=1.31.0, <1.36.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.20
    versions: v1.20
    supports: kubernetes-management
    range: ">=1.32.0, <1.36.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: supports-v1.21
    versions: v1.21
    supports: kubernetes-management
    range: ">=1.33.0, <1.37.0"
    basis: primary
    source: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md

  - id: old-apis
    versions: ">=1.6"
    refuses: [cert-manager.io/v1alpha2, cert-manager.io/v1alpha3, cert-manager.io/v1beta1]
    basis: primary
    source: https://github.com/cert-manager/website/blob/89cc314652b6796fcf45915c7da7715c07057998/content/docs/releases/upgrading/upgrading-1.5-1.6.md
