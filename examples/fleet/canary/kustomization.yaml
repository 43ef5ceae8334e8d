resources: [../base]
patches:
  - target: {kind: (Core|Bootstrap|ControlPlane)Provider}
    patch: '[{"op": "replace", "path": "/spec/version", "value": "v1.13.5"}]'
