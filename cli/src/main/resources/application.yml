spring:
  config.import: classpath:store.yml, classpath:events.yml
  main:
    banner-mode: "off"
    web-application-type: none
    lazy-initialization: true
