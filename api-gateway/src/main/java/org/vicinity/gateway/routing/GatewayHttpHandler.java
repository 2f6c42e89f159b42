package org.vicinity.gateway.routing;

import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationContext;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpStatus;
import org.springframework.http.codec.ServerCodecConfigurer;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebExceptionHandler;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import org.springframework.web.server.adapter.HttpWebHandlerAdapter;
import org.springframework.web.util.DisconnectedClientHelper;
import reactor.core.publisher.Mono;

/**
 * Takes every request on the public port through all {@link WebFilter} beans, in their order, to the
 * {@link RouteDispatcher}. Spring Boot's own handler would add a Reactor stage to each request for each filter, two for
 * each exception handler, and more for an observation that the proxy does not need: it times and traces requests itself.
 */
@Component
final class GatewayHttpHandler extends HttpWebHandlerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(GatewayHttpHandler.class);

    private final List<WebExceptionHandler> exceptionHandlers;

    GatewayHttpHandler(
            List<WebFilter> filters,
            RouteDispatcher dispatcher,
            List<WebExceptionHandler> exceptionHandlers,
            ServerCodecConfigurer codecs,
            ApplicationContext context) {
        super(link(filters, dispatcher)::filter);
        this.exceptionHandlers = exceptionHandlers;
        setCodecConfigurer(codecs);
        setApplicationContext(context);
    }

    @Override
    public Mono<Void> handle(ServerHttpRequest request, ServerHttpResponse response) {
        ServerWebExchange exchange = createExchange(request, response);
        return getDelegate()
                .handle(exchange)
                .onErrorResume(failure -> handleFailure(exchange, failure))
                .then(exchange.cleanupMultipart())
                .then(Mono.defer(response::setComplete));
    }

    /** Each link is deferred, so that it runs only on subscription, and what it throws becomes an error signal. */
    private static WebFilterChain link(List<WebFilter> filters, RouteDispatcher dispatcher) {
        if (filters.isEmpty()) {
            return exchange -> Mono.defer(() -> dispatcher.dispatch(exchange));
        }
        WebFilter first = filters.get(0);
        WebFilterChain rest = link(filters.subList(1, filters.size()), dispatcher);
        return exchange -> Mono.defer(() -> first.filter(exchange, rest));
    }

    private Mono<Void> handleFailure(ServerWebExchange exchange, Throwable failure) {
        Mono<Void> result = Mono.error(failure);
        for (WebExceptionHandler handler : exceptionHandlers) {
            result = result.onErrorResume(unhandled -> handler.handle(exchange, unhandled));
        }
        return result.onErrorResume(unhandled -> {
            boolean canRespond = exchange.getResponse().setStatusCode(HttpStatus.INTERNAL_SERVER_ERROR);
            if (DisconnectedClientHelper.isClientDisconnectedException(unhandled)) {
                return Mono.empty();
            }
            LOG.error(
                    "An error could not be answered: {}",
                    NestedExceptionUtils.getMostSpecificCause(unhandled).toString());
            return canRespond ? Mono.empty() : Mono.error(unhandled);
        });
    }
}
