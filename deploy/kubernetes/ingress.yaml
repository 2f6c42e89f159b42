# HTTPS under your own name, with cert-manager. To use it, replace example.org and the issuer's name here, and list this
# file in kustomization.yaml. See docs/running/https.md#kubernetes for what the ingress controller must do.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: site
  annotations: {cert-manager.io/cluster-issuer: letsencrypt}
spec:
  tls: [{hosts: [www.example.org], secretName: site-certificate}]
  rules:
    - host: www.example.org
      http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: api-gateway, port: {name: http}}}}
---
# cert-manager answers a challenge from a pod in this namespace, which network.yaml would close to the controller.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: certificate-challenges}
spec:
  podSelector: {matchLabels: {acme.cert-manager.io/http01-solver: "true"}}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 8089}]
