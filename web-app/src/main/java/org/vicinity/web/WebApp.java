package org.vicinity.web;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.vicinity.chassis.ServiceConfiguration;
import org.vicinity.site.SiteSettings;
import org.vicinity.web.api.GatewayConnection;
import org.vicinity.web.request.WebSettings;

@SpringBootApplication(proxyBeanMethods = false)
@EnableConfigurationProperties({WebSettings.class, SiteSettings.class})
@EnableScheduling
@Import(ServiceConfiguration.class)
public class WebApp {
    public static void main(String[] args) {
        SpringApplication.run(WebApp.class, args);
    }

    @Bean
    GatewayConnection gateway(WebSettings settings, SiteSettings site) {
        return new GatewayConnection(settings.api(), site.name());
    }
}
