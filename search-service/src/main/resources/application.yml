spring:
  application.name: search-service
  config.import: classpath:chassis.yml
vicinity.index.timeout: 5s
