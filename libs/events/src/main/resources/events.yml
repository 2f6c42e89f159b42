spring:
  kafka:
    consumer:
      auto-offset-reset: earliest
      enable-auto-commit: false
      max-poll-records: 500
      properties:
        allow.auto.create.topics: false
        # How long a killed copy keeps its partitions.
        session.timeout.ms: 6000
        heartbeat.interval.ms: 2000
        # A fetch returns as soon as there is an event, so this only sets how often an idle consumer asks.
        fetch.max.wait.ms: 3000
    producer:
      acks: all
      properties:
        max.block.ms: 5000
        request.timeout.ms: 5000
        delivery.timeout.ms: 10000
    admin:
      auto-create: false
      properties:
        request.timeout.ms: 5000
        default.api.timeout.ms: 5000
    properties:
      enable.metrics.push: false
logging:
  level:
    org.apache.kafka: warn
    # Says so many times a second while a broker is away; the callers say it once for each try.
    org.apache.kafka.clients.NetworkClient: error
