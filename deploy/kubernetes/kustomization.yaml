# The one file to edit: replace every example.org. See docs/running/production.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: vicinity

# A pod gets only the groups that it needs, and is replaced when one of them changes. See docs/running/settings.md.
configMapGenerator:
  - name: store
    literals:
      - VICINITY_STORE_GLOBAL=jdbc:postgresql://global.example.org:5432/vicinity?sslmode=verify-full&sslrootcert=/secrets/store-ca
      - VICINITY_STORE_SHARDS=jdbc:postgresql://shard-0.example.org:5432/vicinity?sslmode=verify-full&sslrootcert=/secrets/store-ca,jdbc:postgresql://shard-1.example.org:5432/vicinity?sslmode=verify-full&sslrootcert=/secrets/store-ca
      - VICINITY_STORE_USERNAME=vicinity
  - name: redis
    literals:
      - SPRING_DATA_REDIS_HOST=redis.example.org
      - SPRING_DATA_REDIS_PORT=6379
      - SPRING_DATA_REDIS_SSL_ENABLED=true
  - name: kafka
    literals:
      - SPRING_KAFKA_BOOTSTRAPSERVERS=kafka.example.org:9093
      - SPRING_KAFKA_SECURITY_PROTOCOL=SASL_SSL
      - SPRING_KAFKA_PROPERTIES_SASL_MECHANISM=PLAIN
  - name: index
    literals:
      - VICINITY_INDEX_URL=https://elasticsearch.example.org:9200
      - VICINITY_INDEX_USERNAME=vicinity
  - name: objects
    literals:
      - VICINITY_OBJECTS_ENDPOINT=https://s3.example.org
      - VICINITY_OBJECTS_ACCESSKEY=vicinity
  - name: backups
    literals:
      - VICINITY_BACKUPS_FOLDER=/backups
  - name: public-url
    literals:
      - VICINITY_PUBLICURL=https://www.example.org
  # See docs/running/your-site.md, also for the ConfigMaps site-files and site-pages. Those are not generated here, since
  # a change to them would then replace the pods.
  - name: site
    literals:
      - VICINITY_SITE_NAME=Vicinity
  - name: site-folder
    literals:
      - VICINITY_SITE_FOLDER=/site
  - name: mail
    literals:
      - SPRING_MAIL_HOST=smtp.example.org
      - SPRING_MAIL_PORT=587
      - VICINITY_MAIL_FROM=vicinity@example.org
      # Used only without a host, and lost with the pod.
      - VICINITY_MAIL_FOLDER=/tmp/mail
  - name: shared
    literals:
      # The ranges of your ingress and CDN, such as 10.42.0.0/16; nothing, for a balancer that keeps visitors' addresses.
      # No value is safe everywhere, so the gateway does not start on this one.
      - VICINITY_LIMITS_TRUSTEDPROXIES=ingress.example.org
      # - VICINITY_TRACES_ENDPOINT=http://jaeger.monitoring:4318/v1/traces
      - SPRING_CONFIG_IMPORT=optional:configtree:/secrets/
      # On Kubernetes, Spring Boot would believe the forwarding headers of any private address.
      - SERVER_FORWARDHEADERSSTRATEGY=none
      # A Service balances connections, not requests. Unless they end, a new pod gets no work.
      - SERVER_TOMCAT_MAXKEEPALIVEREQUESTS=1000
      - SERVER_NETTY_MAXKEEPALIVEREQUESTS=1000
  - name: routes
    literals:
      - VICINITY_GATEWAY_SEARCH=http://search-service:8080
      - VICINITY_GATEWAY_BUSINESS=http://business-service:8080
      - VICINITY_GATEWAY_REVIEW=http://review-service:8080
      - VICINITY_GATEWAY_ACCOUNT=http://account-service:8080
      - VICINITY_GATEWAY_MODERATION=http://moderation-service:8080
      - VICINITY_GATEWAY_WEB=http://web-app:8080
      - VICINITY_GATEWAY_OPERATIONS=http://operations-service:8080
      - VICINITY_GATEWAY_INSIGHTS=http://insights-service:8080
  - name: api
    literals:
      - VICINITY_WEB_API=http://api-gateway:8080

images:
  - {name: vicinity.invalid/cli, newName: registry.example.org/vicinity/cli, newTag: &release "0.3.0"}
  - {name: vicinity.invalid/api-gateway, newName: registry.example.org/vicinity/api-gateway, newTag: *release}
  - {name: vicinity.invalid/web-app, newName: registry.example.org/vicinity/web-app, newTag: *release}
  - {name: vicinity.invalid/search-service, newName: registry.example.org/vicinity/search-service, newTag: *release}
  - {name: vicinity.invalid/business-service, newName: registry.example.org/vicinity/business-service, newTag: *release}
  - {name: vicinity.invalid/review-service, newName: registry.example.org/vicinity/review-service, newTag: *release}
  - {name: vicinity.invalid/account-service, newName: registry.example.org/vicinity/account-service, newTag: *release}
  - {name: vicinity.invalid/moderation-service, newName: registry.example.org/vicinity/moderation-service, newTag: *release}
  - {name: vicinity.invalid/outbox-relay, newName: registry.example.org/vicinity/outbox-relay, newTag: *release}
  - {name: vicinity.invalid/rating-aggregator, newName: registry.example.org/vicinity/rating-aggregator, newTag: *release}
  - {name: vicinity.invalid/indexer, newName: registry.example.org/vicinity/indexer, newTag: *release}
  - {name: vicinity.invalid/cache-invalidator, newName: registry.example.org/vicinity/cache-invalidator, newTag: *release}
  - {name: vicinity.invalid/operations-service, newName: registry.example.org/vicinity/operations-service, newTag: *release}
  - {name: vicinity.invalid/insights-service, newName: registry.example.org/vicinity/insights-service, newTag: *release}

resources:
  - namespace.yaml
  - network.yaml
  # - ingress.yaml
  - migrate.yaml
  - backup.yaml
  - cli.yaml
  - services/api-gateway.yaml
  - services/web-app.yaml
  - services/search-service.yaml
  - services/business-service.yaml
  - services/review-service.yaml
  - services/account-service.yaml
  - services/moderation-service.yaml
  - services/outbox-relay.yaml
  - services/rating-aggregator.yaml
  - services/indexer.yaml
  - services/cache-invalidator.yaml
  - services/operations-service.yaml
  - services/insights-service.yaml
