spring:
  application.name: api-gateway
  config.import: classpath:telemetry.yml
  main.banner-mode: "off"
  task.scheduling.pool.size: 2
  lifecycle.timeout-per-shutdown-phase: 10s
  data.redis:
    connect-timeout: 1s
    timeout: 1s
    repositories.enabled: false
  netty.leak-detection: disabled
  # Its filter only rejects lb:// routes, of which there are none.
  autoconfigure.exclude: org.springframework.cloud.gateway.config.GatewayNoLoadBalancerClientAutoConfiguration
  cloud:
    refresh.enabled: false
    discovery.enabled: false
    gateway.server.webflux:
      route-filter-cache-enabled: true
      # ProxyFilter sends every request, after all other filters. These would send some before a route's filters.
      global-filter:
        netty-routing.enabled: false
        netty-write-response.enabled: false
        websocket-routing.enabled: false
        forward-routing.enabled: false
        forward-path.enabled: false
        route-to-request-url.enabled: false
        # No filter here caches a request's body.
        adapt-cached-body.enabled: false
        remove-cached-body.enabled: false
      predicate.weight.enabled: false
      metrics.enabled: false
      observability.enabled: false
      httpclient:
        connect-timeout: 2000
        # Longer than any service waits for a server, so that the service's own answer gets through.
        response-timeout: 20s
        pool:
          # Shorter than the services' keep-alive, so that no request is sent on a connection that is closing.
          max-idle-time: 30s
server:
  # Forwarding headers count only from vicinity.limits.trusted-proxies, whatever platform this runs on.
  forward-headers-strategy: none
  max-http-request-header-size: 32KB
  netty:
    max-initial-line-length: 16KB
management:
  server.port: 8081
  endpoint.health.probes.enabled: true
  observations.enable.http.server.requests: false
  health.redis.enabled: false
vicinity.traces.reads: 0.01
vicinity.gateway:
  allowed-origins: "*"
  max-in-flight: 512
