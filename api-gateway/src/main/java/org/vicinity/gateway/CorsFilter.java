package org.vicinity.gateway;

import java.time.Duration;
import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.reactive.CorsConfigurationSource;
import org.springframework.web.cors.reactive.CorsUtils;
import org.springframework.web.cors.reactive.CorsWebFilter;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilterChain;
import org.vicinity.errors.TextValidator;
import org.vicinity.gateway.limits.UploadAdmissionFilter;
import reactor.core.publisher.Mono;

/**
 * Applies the CORS policy. By default any site may call the API, which is safe because the API takes bearer tokens and
 * no cookies. The web app does use cookies, so no other site may read it.
 */
@Component
final class CorsFilter extends CorsWebFilter implements Ordered {
    private static final String VARY_HEADERS = "Origin, Access-Control-Request-Method, Access-Control-Request-Headers";

    CorsFilter(@Value("${vicinity.gateway.allowed-origins}") List<String> origins) {
        super(configurationSource(origins));
    }

    /**
     * A request without {@code Origin} skips the CORS check, but still gets {@code Vary}, since the response to one
     * with an origin would differ.
     */
    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        String origin = exchange.getRequest().getHeaders().getOrigin();
        if (origin != null && !hasValidOrigin(exchange)) {
            return GatewayErrorHandler.send(
                    exchange,
                    HttpStatus.BAD_REQUEST,
                    "Origin must be a scheme and a host, such as https://example.org, but is "
                            + TextValidator.quoted(origin));
        }
        if (origin != null || !isApiPath(exchange)) {
            return super.filter(exchange, chain);
        }
        exchange.getResponse().getHeaders().add(HttpHeaders.VARY, VARY_HEADERS);
        return chain.filter(exchange);
    }

    /** Runs first, so that a browser's script can read error responses too. */
    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    /** Uploads are allowed from any origin: their signature authorises them, as with an object store. */
    private static CorsConfigurationSource configurationSource(List<String> origins) {
        CorsConfiguration api = allowing(origins);
        CorsConfiguration uploads = allowing(List.of(CorsConfiguration.ALL));
        return exchange ->
                UploadAdmissionFilter.handles(exchange.getRequest().getPath().value())
                        ? uploads
                        : isApiPath(exchange) ? api : null;
    }

    private static CorsConfiguration allowing(List<String> origins) {
        CorsConfiguration cors = new CorsConfiguration();
        cors.setAllowedOrigins(origins);
        cors.addAllowedMethod(CorsConfiguration.ALL);
        cors.addAllowedHeader(CorsConfiguration.ALL);
        cors.setExposedHeaders(
                List.of(HttpHeaders.ETAG, HttpHeaders.LOCATION, HttpHeaders.RETRY_AFTER, "Cache-Status", "Trace-Id"));
        cors.setMaxAge(Duration.ofHours(2));
        return cors;
    }

    private static boolean hasValidOrigin(ServerWebExchange exchange) {
        try {
            CorsUtils.isCorsRequest(exchange.getRequest());
            return true;
        } catch (IllegalArgumentException | IllegalStateException e) {
            return false;
        }
    }

    private static boolean isApiPath(ServerWebExchange exchange) {
        String path = exchange.getRequest().getPath().value();
        return path.startsWith("/v1/") || path.startsWith("/openapi.");
    }
}
