# Connections out are not limited, since the servers' addresses are yours to choose.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: fleet-and-prometheus}
spec:
  podSelector: {}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: {}
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: monitoring}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: public-port}
spec:
  podSelector: {matchLabels: {app.kubernetes.io/name: api-gateway}}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 8080}]
