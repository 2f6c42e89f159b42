spring:
  application.name: indexer
  config.import: classpath:chassis.yml, classpath:store.yml, classpath:events.yml
management.endpoint.health.group.readiness.include: readinessState, generations
