apiVersion: 1
providers:
  - name: vicinity
    type: file
    options: {path: /etc/grafana/dashboards}
