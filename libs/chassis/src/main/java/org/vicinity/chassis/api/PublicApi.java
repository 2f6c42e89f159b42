package org.vicinity.chassis.api;

import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.vicinity.chassis.Chassis;
import org.vicinity.tokens.AuthSettings;

/** Imported by the services that answer clients. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(AuthSettings.class)
@Import({
    Chassis.class,
    StrictJson.class,
    Problems.class,
    CacheHeaders.class,
    BusyRoutes.class,
    LeanDispatch.class,
    LeanTomcat.class,
    PhotoLinks.class
})
public class PublicApi implements WebMvcConfigurer {
    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new KnownParameters());
    }

    /** Everything is JSON whatever Accept says: a write must not land and then fail to word its answer. */
    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        negotiation.ignoreAcceptHeader(true).defaultContentType(MediaType.APPLICATION_JSON);
    }
}
