# The same fleet as `./vicinity up`, on the makers' images. See docs/running/compose.md.

# deploy/start turns DEFAULT_NAME into NAME unless deploy/settings.env has set that. Compose would let this file win.
x-settings:
  store: &store
    DEFAULT_VICINITY_STORE_GLOBAL: jdbc:postgresql://postgres-global:5432/vicinity
    DEFAULT_VICINITY_STORE_SHARDS: jdbc:postgresql://postgres-shard-0:5432/vicinity,jdbc:postgresql://postgres-shard-1:5432/vicinity
    DEFAULT_VICINITY_STORE_USERNAME: vicinity
  redis: &redis
    DEFAULT_SPRING_DATA_REDIS_HOST: redis
    DEFAULT_SPRING_DATA_REDIS_PORT: "6379"
  kafka: &kafka
    DEFAULT_SPRING_KAFKA_BOOTSTRAPSERVERS: kafka:9092
    DEFAULT_SPRING_KAFKA_SECURITY_PROTOCOL: SASL_PLAINTEXT
    DEFAULT_SPRING_KAFKA_PROPERTIES_SASL_MECHANISM: PLAIN
  index: &index
    DEFAULT_VICINITY_INDEX_URL: http://elasticsearch:9200
    DEFAULT_VICINITY_INDEX_USERNAME: elastic
  objects: &objects
    DEFAULT_VICINITY_OBJECTS_ENDPOINT: http://s3:9000
    DEFAULT_VICINITY_OBJECTS_ACCESSKEY: vicinity
  backups: &backups
    DEFAULT_VICINITY_BACKUPS_FOLDER: /backups
  site-folder: &site-folder
    DEFAULT_VICINITY_SITE_FOLDER: /site
  site: &site
    # VICINITY_URL, or else https://DOMAIN with any port, or else the gateway on loopback.
    DEFAULT_VICINITY_PUBLICURL: &url ${VICINITY_URL:-http${VICINITY_DOMAIN:+s}://${VICINITY_DOMAIN:-127.0.0.1:8080}${VICINITY_DOMAIN:+${VICINITY_HTTPS_PORT:+:${VICINITY_HTTPS_PORT:-}}}}
  routes: &routes
    DEFAULT_VICINITY_GATEWAY_SEARCH: http://search-service:8080
    DEFAULT_VICINITY_GATEWAY_BUSINESS: http://business-service:8080
    DEFAULT_VICINITY_GATEWAY_REVIEW: http://review-service:8080
    DEFAULT_VICINITY_GATEWAY_ACCOUNT: http://account-service:8080
    DEFAULT_VICINITY_GATEWAY_MODERATION: http://moderation-service:8080
    DEFAULT_VICINITY_GATEWAY_WEB: http://web-app:8080
    DEFAULT_VICINITY_GATEWAY_OPERATIONS: http://operations-service:8080
    DEFAULT_VICINITY_GATEWAY_INSIGHTS: http://insights-service:8080
  api: &api
    DEFAULT_VICINITY_WEB_API: http://api-gateway:8080
  # From .env. Caddy uses them once `migrate` has checked them.
  https: &https
    DEFAULT_VICINITY_PUBLICURL: *url
    DEFAULT_VICINITY_DOMAIN: ${VICINITY_DOMAIN:-}
    DEFAULT_VICINITY_HTTP_PORT: ${VICINITY_HTTP_PORT:-80}
    DEFAULT_VICINITY_HTTPS_PORT: ${VICINITY_HTTPS_PORT:-443}
    DEFAULT_VICINITY_HTTPS_ADDRESS: ${VICINITY_HTTPS_ADDRESS:-}
    DEFAULT_VICINITY_HTTPS_EMAIL: ${VICINITY_HTTPS_EMAIL:-}
    DEFAULT_VICINITY_HTTPS_ISSUER: ${VICINITY_HTTPS_ISSUER:-}
    DEFAULT_VICINITY_HTTPS_HSTSSECONDS: ${VICINITY_HTTPS_HSTSSECONDS:-}
  # Each file of each mounted secrets volume is a setting. A container mounts only those that it needs.
  secrets: &secrets
    DEFAULT_SPRING_CONFIG_IMPORT: configtree:/secrets/*/

x-server: &server
  restart: unless-stopped
  init: true
  # As long as the launcher waits. With Compose's 10 s, a database would be killed during its last checkpoint.
  stop_grace_period: 30s
  logging: {driver: local}
  depends_on:
    secrets: {condition: service_completed_successfully}

x-checks: &checks {interval: 5s, timeout: 5s, retries: 6, start_period: 180s}

x-postgres: &postgres
  <<: *server
  image: postgres:17
  # The launcher's settings: see PostgresSettings.
  command: >-
    postgres --max_connections=200 --max_wal_size=1GB --shared_buffers=256MB --fsync=on --synchronous_commit=on
    --jit=off --log_error_verbosity=terse --log_checkpoints=off
  shm_size: 256m
  environment:
    POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --data-checksums
    POSTGRES_USER: vicinity
    POSTGRES_PASSWORD_FILE: /secrets/store/vicinity.store.password
  # Over TCP, which the server that only sets the database up does not listen on.
  healthcheck: {<<: *checks, test: [CMD, pg_isready, -h, 127.0.0.1, -U, vicinity]}

x-program: &program
  env_file: [{path: deploy/settings.env, required: false}]

x-service: &service
  <<: [*program, *server]
  mem_limit: 768m
  healthcheck: {<<: *checks, test: [CMD, /opt/vicinity/ready, "8080"]}
  depends_on:
    migrate: {condition: service_completed_successfully}

# The container `secrets` builds this image, so `up --build` renews it for all three, and `run` never prints a build log.
x-cli: &cli
  <<: *program
  image: ${COMPOSE_PROJECT_NAME:-vicinity}-cli
  pull_policy: never

x-monitor: &monitor
  profiles: [monitoring]
  restart: unless-stopped
  logging: {driver: local}

services:
  secrets:
    <<: *cli
    build: {context: ., dockerfile: deploy/Dockerfile, args: {PROGRAM: cli}}
    user: root
    command: [secrets, /secrets]
    volumes:
      - secret-store:/secrets/store
      - secret-redis:/secrets/redis
      - secret-kafka:/secrets/kafka
      - secret-index:/secrets/index
      - secret-objects:/secrets/objects
      - secret-secret:/secrets/secret
      - secret-public-key:/secrets/public-key
      - secret-private-key:/secrets/private-key

  postgres-global:
    <<: *postgres
    volumes: [secret-store:/secrets/store:ro, postgres-global:/var/lib/postgresql/data]

  postgres-shard-0:
    <<: *postgres
    volumes: [secret-store:/secrets/store:ro, postgres-shard-0:/var/lib/postgresql/data]

  postgres-shard-1:
    <<: *postgres
    volumes: [secret-store:/secrets/store:ro, postgres-shard-1:/var/lib/postgresql/data]

  redis:
    <<: *server
    image: redis:7.4
    user: redis
    command:
      - sh
      - -c
      - |
        echo "requirepass $$(cat /secrets/redis/spring.data.redis.password)" > /tmp/redis.conf
        exec redis-server /tmp/redis.conf --save '' --maxmemory 256mb --maxmemory-policy allkeys-lru
    volumes: [secret-redis:/secrets/redis:ro]
    healthcheck:
      <<: *checks
      test: REDISCLI_AUTH=$$(cat /secrets/redis/spring.data.redis.password) redis-cli ping | grep -q PONG

  elasticsearch:
    <<: *server
    image: elasticsearch:8.19.21
    # Not ELASTIC_PASSWORD_FILE, which wants a file that only its own user can read.
    entrypoint:
      - bash
      - -c
      - ELASTIC_PASSWORD=$$(cat /secrets/index/vicinity.index.password) exec /usr/local/bin/docker-entrypoint.sh eswrapper
    environment:
      discovery.type: single-node
      xpack.security.enabled: "true"
      xpack.security.http.ssl.enabled: "false"
      xpack.ml.enabled: "false"
      # By default it stops taking writes on a disk that is 95% full, however large.
      cluster.routing.allocation.disk.watermark.low: 200mb
      cluster.routing.allocation.disk.watermark.high: 150mb
      cluster.routing.allocation.disk.watermark.flood_stage: 100mb
      ES_JAVA_OPTS: -Xms1g -Xmx1g
    volumes: [secret-index:/secrets/index:ro, elasticsearch:/usr/share/elasticsearch/data]
    healthcheck:
      <<: *checks
      test: curl -fs -u "elastic:$$(cat /secrets/index/vicinity.index.password)" 'http://127.0.0.1:9200/_cluster/health?wait_for_status=yellow&timeout=2s'

  kafka:
    <<: *server
    build: {context: ., dockerfile: deploy/Dockerfile, target: kafka, args: {KAFKA: "apache/kafka:4.4.0"}}
    command:
      - bash
      - -c
      - |
        login=$$(cat /secrets/kafka/spring.kafka.properties.sasl.jaas.config)
        export KAFKA_LISTENER_NAME_BROKER_PLAIN_SASL_JAAS_CONFIG="$${login%;} user_vicinity=\"$$(cat /secrets/kafka/kafka-password)\";"
        exec /etc/kafka/docker/run
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENERS: BROKER://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: BROKER://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: BROKER:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: BROKER
      KAFKA_SASL_ENABLED_MECHANISMS: PLAIN
      KAFKA_SASL_MECHANISM_INTER_BROKER_PROTOCOL: PLAIN
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      # With no replica to fall back on, an acknowledged event has to be on disk.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: "1"
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: "0"
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: "2"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      # Activity is counted in transactions, whose log would otherwise want three nodes.
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: "1"
    volumes: [secret-kafka:/secrets/kafka:ro, kafka:/var/lib/kafka/data]
    healthcheck: {<<: *checks, test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/9092"]}

  s3:
    <<: *server
    image: andrewgaul/s3proxy:4.1.1
    entrypoint:
      - sh
      - -c
      - S3PROXY_CREDENTIAL=$$(cat /secrets/objects/vicinity.objects.secret-key) exec /opt/s3proxy/run-docker-container.sh
    environment:
      S3PROXY_ENDPOINT: http://0.0.0.0:9000
      S3PROXY_AUTHORIZATION: aws-v4
      S3PROXY_IDENTITY: vicinity
      JCLOUDS_PROVIDER: filesystem-nio2
      JCLOUDS_FILESYSTEM_BASEDIR: /data
    volumes: [secret-objects:/secrets/objects:ro, s3:/data]
    healthcheck: {<<: *checks, test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/9000"]}

  migrate:
    <<: *cli
    command: [migrate]
    environment: {<<: [*secrets, *store, *objects, *backups, *site-folder, *https]}
    volumes: [backups:/backups, ./site:/site:ro, secret-store:/secrets/store:ro, secret-objects:/secrets/objects:ro]
    depends_on:
      s3: {condition: service_healthy}
      postgres-global: {condition: service_healthy}
      postgres-shard-0: {condition: service_healthy}
      postgres-shard-1: {condition: service_healthy}

  # docker compose run --rm cli --help
  cli:
    <<: *cli
    profiles: [tools]
    working_dir: /import
    environment: {<<: [*secrets, *store, *redis, *kafka, *index, *objects, *backups, *site-folder, *api]}
    volumes:
      - ./import:/import:ro
      - ./site:/site:ro
      # A new volume takes its owner from the image. A folder of the host's would belong to someone else.
      - backups:/backups
      - secret-store:/secrets/store:ro
      - secret-redis:/secrets/redis:ro
      - secret-objects:/secrets/objects:ro
      - secret-kafka:/secrets/kafka:ro
      - secret-index:/secrets/index:ro
      - secret-public-key:/secrets/public-key:ro
      - secret-private-key:/secrets/private-key:ro

  caddy:
    <<: *server
    image: caddy:2.10
    # 01 with a domain, and 0 without. Unlike a profile, this also removes the container when the domain is dropped.
    deploy: {replicas: "0${VICINITY_DOMAIN:+1}"}
    entrypoint: [sh, /etc/caddy/start, run]
    environment: *https
    # Not on IPv6 by default, where Docker's proxy would hide every visitor's address behind its own.
    ports:
      - "${VICINITY_HTTPS_ADDRESS:-0.0.0.0}:${VICINITY_HTTP_PORT:-80}:${VICINITY_HTTP_PORT:-80}"
      - "${VICINITY_HTTPS_ADDRESS:-0.0.0.0}:${VICINITY_HTTPS_PORT:-443}:${VICINITY_HTTPS_PORT:-443}"
    volumes: [./deploy/caddy:/etc/caddy:ro, https:/data]
    healthcheck: {<<: *checks, test: "nc -z 127.0.0.1 ${VICINITY_HTTPS_PORT:-443}"}
    depends_on:
      migrate: {condition: service_completed_successfully}

  api-gateway:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile, args: {PROGRAM: api-gateway}}
    ports: ["${VICINITY_LISTEN:-127.0.0.1:8080}:8080"]
    environment:
      <<: [*secrets, *redis, *routes]
      # A proxy on the host, or in a container beside these, reaches the gateway from Compose's network.
      DEFAULT_VICINITY_LIMITS_TRUSTEDPROXIES: own-networks
    volumes:
      - secret-redis:/secrets/redis:ro
      - secret-public-key:/secrets/public-key:ro
      - secret-secret:/secrets/secret:ro
    healthcheck: {<<: *checks, test: [CMD, /opt/vicinity/ready, "8081"]}

  web-app:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile, args: {PROGRAM: web-app}}
    environment: {<<: [*site, *site-folder, *api]}
    volumes: [./site:/site:ro]

  search-service:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile, args: {PROGRAM: search-service}}
    mem_limit: 2g
    environment: {<<: [*secrets, *index, *kafka, *site]}
    volumes:
      - secret-kafka:/secrets/kafka:ro
      - secret-index:/secrets/index:ro
      - secret-public-key:/secrets/public-key:ro
      - secret-secret:/secrets/secret:ro

  business-service:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile, args: {PROGRAM: business-service}}
    mem_limit: 1280m
    environment: {<<: [*secrets, *store, *redis, *site]}
    volumes:
      - secret-secret:/secrets/secret:ro
      - secret-store:/secrets/store:ro
      - secret-redis:/secrets/redis:ro
      - secret-public-key:/secrets/public-key:ro

  review-service:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile, args: {PROGRAM: review-service}}
    mem_limit: 1536m
    environment: {<<: [*secrets, *store, *redis, *kafka, *objects, *site]}
    volumes:
      - secret-objects:/secrets/objects:ro
      - secret-store:/secrets/store:ro
      - secret-redis:/secrets/redis:ro
      - secret-kafka:/secrets/kafka:ro
      - secret-public-key:/secrets/public-key:ro
      - secret-secret:/secrets/secret:ro

  account-service:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile, args: {PROGRAM: account-service}}
    environment: {<<: [*secrets, *store, *kafka, *objects, *site], DEFAULT_VICINITY_MAIL_FOLDER: /mail}
    volumes:
      - mail:/mail
      - secret-objects:/secrets/objects:ro
      - secret-kafka:/secrets/kafka:ro
      - secret-store:/secrets/store:ro
      - secret-public-key:/secrets/public-key:ro
      - secret-private-key:/secrets/private-key:ro
      - secret-secret:/secrets/secret:ro

  moderation-service:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile, args: {PROGRAM: moderation-service}}
    mem_limit: 1280m
    environment: {<<: [*secrets, *store, *redis, *kafka, *site]}
    volumes:
      - secret-store:/secrets/store:ro
      - secret-redis:/secrets/redis:ro
      - secret-kafka:/secrets/kafka:ro
      - secret-public-key:/secrets/public-key:ro
      - secret-secret:/secrets/secret:ro

  outbox-relay:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile, args: {PROGRAM: outbox-relay}}
    environment: {<<: [*secrets, *store, *kafka]}
    volumes: [secret-store:/secrets/store:ro, secret-kafka:/secrets/kafka:ro]

  rating-aggregator:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile, args: {PROGRAM: rating-aggregator}}
    environment: {<<: [*secrets, *store, *kafka]}
    volumes: [secret-store:/secrets/store:ro, secret-kafka:/secrets/kafka:ro]

  indexer:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile, args: {PROGRAM: indexer}}
    environment: {<<: [*secrets, *store, *kafka, *index]}
    volumes: [secret-store:/secrets/store:ro, secret-kafka:/secrets/kafka:ro, secret-index:/secrets/index:ro]

  cache-invalidator:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile, args: {PROGRAM: cache-invalidator}}
    environment: {<<: [*secrets, *redis, *kafka]}
    volumes: [secret-redis:/secrets/redis:ro, secret-kafka:/secrets/kafka:ro]

  operations-service:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile, args: {PROGRAM: operations-service}}
    environment: {<<: [*secrets, *store, *redis, *kafka, *index, *objects, *backups, *site-folder, *site, *routes]}
    volumes:
      - ./site:/site:ro
      - backups:/backups
      - secret-objects:/secrets/objects:ro
      - secret-store:/secrets/store:ro
      - secret-redis:/secrets/redis:ro
      - secret-kafka:/secrets/kafka:ro
      - secret-index:/secrets/index:ro
      - secret-public-key:/secrets/public-key:ro

  # Kafka Streams keeps its state in /tmp, and restores it from Kafka in a new container.
  insights-service:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile, args: {PROGRAM: insights-service}}
    mem_limit: 1536m
    environment: {<<: [*secrets, *store, *kafka, *objects, *site]}
    volumes:
      - secret-store:/secrets/store:ro
      - secret-kafka:/secrets/kafka:ro
      - secret-objects:/secrets/objects:ro
      - secret-public-key:/secrets/public-key:ro
      - secret-secret:/secrets/secret:ro

  # None of these three asks who you are, so their ports stay on loopback.
  prometheus:
    <<: *monitor
    image: prom/prometheus:v3.5.0
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=35d
      - --storage.tsdb.retention.size=5GB
    ports: ["127.0.0.1:9090:9090"]
    volumes: [./deploy/monitoring:/etc/prometheus:ro, prometheus:/prometheus]

  grafana:
    <<: *monitor
    image: grafana/grafana:12.1.0
    ports: ["127.0.0.1:3000:3000"]
    environment:
      # There is no account, and so no password. Everyone may look, and changes are made in the files.
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_AUTH_BASIC_ENABLED: "false"
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_ANONYMOUS_ORG_ROLE: Viewer
      GF_SNAPSHOTS_ENABLED: "false"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/requests.json
    volumes:
      - ./deploy/monitoring/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/monitoring/grafana/dashboards:/etc/grafana/dashboards:ro

  # It keeps traces in memory, and gets them once deploy/settings.env names it.
  jaeger:
    <<: *monitor
    image: jaegertracing/jaeger:2.8.0
    mem_limit: 1g
    ports: ["127.0.0.1:16686:16686"]

volumes:
  postgres-global:
  postgres-shard-0:
  postgres-shard-1:
  elasticsearch:
  kafka:
  s3:
  mail:
  backups:
  https:
  prometheus:
  secret-store:
  secret-objects:
  secret-redis:
  secret-kafka:
  secret-index:
  secret-secret:
  secret-public-key:
  secret-private-key:
