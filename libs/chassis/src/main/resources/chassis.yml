spring:
  config:
    import: classpath:telemetry.yml
  main:
    banner-mode: "off"
  threads:
    virtual:
      enabled: true
  lifecycle:
    timeout-per-shutdown-phase: 10s
  mvc:
    publish-request-handled-events: false
    formcontent:
      filter:
        enabled: false
    servlet:
      load-on-startup: 1
  servlet:
    multipart:
      enabled: false
  web:
    resources:
      add-mappings: false
server:
  # Above the gateway's own limit, so that the gateway is the one to refuse.
  max-http-request-header-size: 64KB
  tomcat:
    # The gateway may open a connection for each request of a burst, and one that finds no room waits a second to try again.
    accept-count: 1024
    max-keep-alive-requests: -1
management:
  endpoint:
    health:
      probes:
        enabled: true
  health:
    # A service stays up while a server is down, and answers 503 for just the requests that need it.
    db:
      enabled: false
    redis:
      enabled: false
logging:
  level:
    org.springframework.web.servlet.PageNotFound: error
    # It would quote the address of a malformed request, and a search holds the visitor's position.
    org.apache.coyote.http11.Http11Processor: warn
