package org.vicinity.gateway.routing;

import static org.springframework.cloud.gateway.support.ServerWebExchangeUtils.GATEWAY_ROUTE_ATTR;

import java.util.List;
import org.springframework.cloud.gateway.handler.FilteringWebHandler;
import org.springframework.cloud.gateway.route.Route;
import org.springframework.cloud.gateway.route.RouteLocator;
import org.springframework.stereotype.Component;
import org.springframework.web.reactive.DispatcherHandler;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/**
 * Finds a request's route after the last {@code WebFilter}, and runs the global filters and the route's own. Spring's
 * {@code DispatcherHandler} would do the same at a higher cost for each request, so it serves only what no route matches.
 * The routes are read once, at start.
 */
@Component
final class RouteDispatcher {
    private final List<Route> routes;
    private final FilteringWebHandler gatewayFilters;
    private final DispatcherHandler unrouted;

    RouteDispatcher(RouteLocator locator, FilteringWebHandler gatewayFilters, DispatcherHandler unrouted) {
        this.routes = locator.getRoutes().toStream().toList();
        this.gatewayFilters = gatewayFilters;
        this.unrouted = unrouted;
    }

    Mono<Void> dispatch(ServerWebExchange exchange) {
        return dispatch(exchange, 0);
    }

    private Mono<Void> dispatch(ServerWebExchange exchange, int index) {
        if (index == routes.size()) {
            return unrouted.handle(exchange);
        }
        Route route = routes.get(index);
        return Mono.from(route.getPredicate().apply(exchange)).flatMap(matches -> {
            if (!matches) {
                return dispatch(exchange, index + 1);
            }
            exchange.getAttributes().put(GATEWAY_ROUTE_ATTR, route);
            return gatewayFilters.handle(exchange);
        });
    }
}
