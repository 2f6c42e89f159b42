package org.vicinity.gateway;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.vicinity.pagecache.QuickRedis;
import org.vicinity.tokens.AuthSettings;

@SpringBootApplication(proxyBeanMethods = false)
@EnableConfigurationProperties({AuthSettings.class, Services.class, Limits.class})
@EnableScheduling
@Import(QuickRedis.class)
public class ApiGateway {
    public static void main(String[] args) {
        SpringApplication.run(ApiGateway.class, args);
    }
}
