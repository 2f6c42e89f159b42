package org.vicinity.gateway;

import java.time.Duration;
import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.reactive.CorsWebFilter;

/**
 * Any site may call the API by default. That is safe because it takes no cookies: a page has to hold the token. The web
 * app does take them, so no other site may read it.
 */
@Component
final class CrossOrigin extends CorsWebFilter implements Ordered {
    CrossOrigin(@Value("${vicinity.gateway.allowed-origins}") List<String> origins) {
        super(source(origins));
    }

    /** First, so that a browser's script can read a refusal too. */
    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    private static org.springframework.web.cors.reactive.CorsConfigurationSource source(List<String> origins) {
        CorsConfiguration cors = new CorsConfiguration();
        cors.setAllowedOrigins(origins);
        cors.addAllowedMethod(CorsConfiguration.ALL);
        cors.addAllowedHeader(CorsConfiguration.ALL);
        cors.setExposedHeaders(List.of(HttpHeaders.ETAG, HttpHeaders.LOCATION, HttpHeaders.RETRY_AFTER));
        cors.setMaxAge(Duration.ofHours(2));
        return exchange -> exchange.getRequest().getPath().value().matches("/v1/.*|/openapi\\..*") ? cors : null;
    }
}
