# For a Prometheus in the cluster that may get, list and watch the pods of the vicinity namespace.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: vicinity
    metrics_path: /actuator/prometheus
    kubernetes_sd_configs:
      - {role: pod, namespaces: {names: [vicinity]}}
    relabel_configs:
      # Each port of a pod is a target. The annotation names the one that has the metrics.
      - action: keep
        source_labels: [__meta_kubernetes_pod_annotation_prometheus_io_port, __meta_kubernetes_pod_container_port_number]
        regex: 8080;8080|8081;8081
      - {action: keep, source_labels: [__meta_kubernetes_pod_phase], regex: Running}
      - {source_labels: [__meta_kubernetes_pod_name], target_label: instance}
