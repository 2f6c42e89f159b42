spring:
  application.name: search-service
  config.import: classpath:chassis.yml
  kafka.properties.enable.metrics.push: false
vicinity.index.timeout: 5s
logging.level:
  org.apache.kafka: warn
  # Says so many times a second while a broker is away.
  org.apache.kafka.clients.NetworkClient: error
