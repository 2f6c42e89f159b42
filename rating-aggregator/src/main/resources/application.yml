spring:
  application.name: rating-aggregator
  config.import: classpath:chassis.yml, classpath:store.yml, classpath:events.yml
