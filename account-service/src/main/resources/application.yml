spring:
  application.name: account-service
  config.import: classpath:chassis.yml, classpath:database.yml, classpath:events.yml
management.health.mail.enabled: false
vicinity.mail.from: vicinity@localhost
