logging.structured.format.console: ecs
management:
  endpoints.web.exposure.include: health, info, prometheus
  metrics.tags.service: ${spring.application.name}
