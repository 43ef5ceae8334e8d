schemaVersion: 1
rules: [{constrains: cluster-api, range: "<1.11"}]
