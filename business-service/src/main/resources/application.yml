spring:
  application.name: business-service
  config.import: classpath:chassis.yml, classpath:store.yml, classpath:page-cache.yml
