spring:
  application.name: cache-invalidator
  config.import: classpath:chassis.yml, classpath:events.yml
  # Nobody waits for these calls, so they get longer than a reader's.
  data.redis:
    timeout: 2s
    connect-timeout: 2s
    repositories.enabled: false
