package org.vicinity.gateway;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.vicinity.pagecache.RedisClientConfiguration;
import org.vicinity.telemetry.TelemetryConfiguration;
import org.vicinity.tokens.AuthSettings;
import reactor.netty.ReactorNetty;

/** The API gateway: the fleet's public entry point, which checks, rate-limits and proxies requests to the services. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableConfigurationProperties(AuthSettings.class)
@EnableScheduling
@Import({RedisClientConfiguration.class, TelemetryConfiguration.class})
public class ApiGateway {
    public static void main(String[] args) {
        // One event loop per core. The default is at least four, which on fewer cores only compete for the CPU.
        System.getProperties()
                .putIfAbsent(
                        ReactorNetty.IO_WORKER_COUNT,
                        String.valueOf(Runtime.getRuntime().availableProcessors()));
        // A dedicated acceptor thread, because a busy event loop would leave a new client waiting for seconds.
        System.getProperties().putIfAbsent(ReactorNetty.IO_SELECT_COUNT, "1");
        // Netty's default, the adaptive allocator, takes more processor time for each request.
        System.getProperties().putIfAbsent("io.netty.allocator.type", "pooled");
        SpringApplication.run(ApiGateway.class, args);
    }
}
