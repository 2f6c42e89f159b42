# For Compose, whose DNS answers a service's name with the address of every copy.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: vicinity
    metrics_path: /actuator/prometheus
    dns_sd_configs:
      - {type: A, port: 8081, refresh_interval: 15s, names: [api-gateway]}
      - type: A
        port: 8080
        refresh_interval: 15s
        names:
          - web-app
          - search-service
          - business-service
          - review-service
          - account-service
          - moderation-service
          - outbox-relay
          - rating-aggregator
          - indexer
          - cache-invalidator
          - operations-service
          - insights-service

# Alerts reach nobody until an Alertmanager is named here.
# alerting:
#   alertmanagers: [{static_configs: [{targets: ["alertmanager.example.org:9093"]}]}]
