spring:
  application.name: account-service
  config.import: classpath:chassis.yml, classpath:store.yml
