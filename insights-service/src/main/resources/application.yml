spring:
  application.name: insights-service
  config.import: classpath:chassis.yml, classpath:store.yml, classpath:events.yml, classpath:page-cache.yml
  task.scheduling.pool.size: 4
