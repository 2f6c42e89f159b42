spring:
  data:
    redis:
      # Its caller waits anyway, and a plain socket costs a fraction of handing each call to an event loop.
      client-type: jedis
      jedis.pool:
        max-active: 16
        max-idle: 16
        max-wait: 50ms
      # A slow answer counts as a miss.
      timeout: 50ms
      connect-timeout: 200ms
      repositories:
        enabled: false
