package org.vicinity.chassis.api;

import java.util.List;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.http.MediaType;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.vicinity.chassis.Chassis;
import org.vicinity.tokens.AuthSettings;
import org.vicinity.tokens.TokenVerifier;

/** Imported by the services that answer clients. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(AuthSettings.class)
@Import({Chassis.class, StrictJson.class, Problems.class, CacheHeaders.class, PhotoLinks.class})
public class PublicApi implements WebMvcConfigurer {
    private final TokenVerifier verifier;

    PublicApi(AuthSettings settings) {
        this.verifier = new TokenVerifier(settings);
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new RouteArguments(verifier));
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new KnownParameters()).addPathPatterns("/v1/**");
    }

    /** Everything is JSON whatever Accept says: a write must not land and then fail to word its answer. */
    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        negotiation.ignoreAcceptHeader(true).defaultContentType(MediaType.APPLICATION_JSON);
    }
}
