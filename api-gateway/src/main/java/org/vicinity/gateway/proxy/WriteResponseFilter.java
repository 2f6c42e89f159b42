package org.vicinity.gateway.proxy;

import io.netty.handler.codec.http.HttpHeaders;
import java.util.List;
import java.util.Map;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.cloud.gateway.config.GatewayProperties;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.NettyWriteResponseFilter;
import org.springframework.cloud.gateway.filter.headers.HttpHeadersFilter;
import org.springframework.http.server.reactive.ServerHttpResponseDecorator;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.vicinity.gateway.limits.SlowClientBuffer;
import reactor.core.publisher.Mono;
import reactor.netty.http.server.HttpServerResponse;

/**
 * Writes the service's response body on the way back through the chain. Until then the response is not committed, so a
 * later filter can change its status and headers. The superclass writes a streamed body, and this class a buffered one.
 */
@Component
final class WriteResponseFilter extends NettyWriteResponseFilter {
    private static final String BODY_ATTRIBUTE = WriteResponseFilter.class.getName() + ".body";
    private static final String OWN_HEADERS_ATTRIBUTE = WriteResponseFilter.class.getName() + ".ownHeaders";

    private final SlowClientBuffer slowClients;

    WriteResponseFilter(
            GatewayProperties settings,
            ObjectProvider<List<HttpHeadersFilter>> headersFilters,
            SlowClientBuffer slowClients) {
        super(settings.getStreamingMediaTypes(), headersFilters);
        this.slowClients = slowClients;
    }

    /** Call before a service's headers are added, so that a problem that replaces its response keeps none of them. */
    static void saveOwnHeaders(ServerWebExchange exchange) {
        exchange.getAttributes()
                .put(OWN_HEADERS_ATTRIBUTE, nativeHeaders(exchange).entries());
    }

    /** Sets the status and the headers, and keeps the body for this filter to write. */
    static void setResponse(ServerWebExchange exchange, UpstreamResponse upstream) {
        saveOwnHeaders(exchange);
        exchange.getResponse().setRawStatusCode(upstream.status());
        nativeHeaders(exchange).add(upstream.headers());
        exchange.getAttributes().put(BODY_ATTRIBUTE, upstream.body());
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        return super.filter(exchange, chain)
                .then(Mono.defer(() -> {
                    byte[] body = exchange.getAttribute(BODY_ATTRIBUTE);
                    return body == null || body.length == 0
                            ? Mono.empty()
                            : slowClients.write(exchange.getResponse(), body);
                }))
                .doOnError(failure -> restoreOwnHeaders(exchange));
    }

    private static void restoreOwnHeaders(ServerWebExchange exchange) {
        List<Map.Entry<String, String>> own = exchange.getAttribute(OWN_HEADERS_ATTRIBUTE);
        if (own != null && !exchange.getResponse().isCommitted()) {
            HttpHeaders headers = nativeHeaders(exchange).clear();
            own.forEach(header -> headers.add(header.getKey(), header.getValue()));
        }
    }

    /** Spring's headers are a view of these, and cost several times as much to copy. */
    private static HttpHeaders nativeHeaders(ServerWebExchange exchange) {
        return ServerHttpResponseDecorator.<HttpServerResponse>getNativeResponse(exchange.getResponse())
                .responseHeaders();
    }
}
