package org.vicinity.gateway;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.vicinity.tokens.AuthSettings;

@SpringBootApplication(proxyBeanMethods = false)
@EnableConfigurationProperties({AuthSettings.class, Services.class})
public class ApiGateway {
    public static void main(String[] args) {
        SpringApplication.run(ApiGateway.class, args);
    }
}
