package org.vicinity.gateway.routing;

import static org.springframework.cloud.gateway.support.RouteMetadataUtils.RESPONSE_TIMEOUT_ATTR;
import static org.vicinity.gateway.proxy.Transport.POOLED;
import static org.vicinity.gateway.proxy.Transport.STREAMING;
import static org.vicinity.gateway.proxy.Transport.WEBSOCKET;

import io.netty.channel.ChannelOption;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.cloud.gateway.filter.GatewayFilter;
import org.springframework.cloud.gateway.route.Route;
import org.springframework.cloud.gateway.route.RouteLocator;
import org.springframework.http.server.PathContainer;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;
import org.vicinity.gateway.limits.SlowClientBuffer;
import org.vicinity.gateway.limits.UploadAdmissionFilter;
import org.vicinity.gateway.proxy.ProxyFilterFactory;
import org.vicinity.gateway.proxy.Transport;
import org.vicinity.gateway.proxy.UpstreamResolver;
import org.vicinity.gateway.websocket.FeedHandshakeFilter;
import reactor.core.publisher.Flux;
import reactor.netty.http.client.HttpClient;

/**
 * The routing table. The first match wins, paths outside the API go to the web app, and no actuator endpoint is
 * reachable.
 */
@Component
final class GatewayRoutes implements RouteLocator {
    private static final Predicate<ServerWebExchange> NOT_FOR_THE_WEB_APP =
            anyOf("/v1/**", "/actuator/**", "/webjars/**", "/docs", "/openapi.json", "/openapi.yaml");

    private final List<Route> routes = new ArrayList<>();
    private final Map<List<URI>, RoundRobinBalancer> balancers = new HashMap<>();
    private final HttpClient probeClient =
            HttpClient.create().resolver(UpstreamResolver.GROUP).option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 1000);
    private final ProxyFilterFactory proxies;
    private final SlowClientBuffer slowClients;

    GatewayRoutes(
            ServiceUrls services,
            ProxyFilterFactory proxies,
            SlowClientBuffer slowClients,
            UploadAdmissionFilter uploadLimits,
            FeedHandshakeFilter feedHandshake) {
        this.proxies = proxies;
        this.slowClients = slowClients;
        route("search", services.search(), POOLED)
                .paths("/v1/search", "/v1/search/clusters", "/v1/autocomplete", "/v1/localities", "/v1/locations");
        route("business", services.business(), POOLED).paths("/v1/ping", "/v1/businesses/*");
        route("review", services.review(), POOLED)
                .paths(
                        "/v1/businesses/*/reviews/**",
                        "/v1/businesses/*/photos",
                        "/v1/reviews/**",
                        "/v1/me/reviews",
                        "/v1/me/blocks/**",
                        "/v1/users/*/reviews");
        // Uploads, photos and the web app's search are routes of their own, with their own bulkheads, since they wait
        // for servers that other routes do not need.
        route("upload", services.review(), STREAMING)
                .filter(uploadLimits)
                .unbuffered()
                .responseTimeout(UploadAdmissionFilter.TIMEOUT)
                .paths("/v1/photos/*/upload");
        route("photo", services.review(), STREAMING).paths("/v1/photos/**");
        route("insights", services.insights(), POOLED)
                .paths(
                        "/v1/businesses/*/insights",
                        "/v1/businesses/*/check-ins",
                        "/v1/businesses/*/also-viewed",
                        "/v1/businesses/*/highlights",
                        "/v1/search/top",
                        "/v1/me/recommendations",
                        "/v1/me/check-ins/**",
                        "/v1/feed/subscribers/**");
        route("activity", services.insights(), STREAMING).paths("/v1/businesses/*/actions");
        route("feed", services.insights(), WEBSOCKET)
                .filter(feedHandshake)
                .unbuffered()
                .paths("/v1/feed");
        route("history", services.review(), STREAMING).bulkhead("review").paths("/v1/admin/reviews/*/history");
        route("business", services.business(), POOLED)
                .paths(
                        "/v1/businesses/**",
                        "/v1/categories",
                        "/v1/attributes",
                        "/v1/me/businesses",
                        "/v1/admin/businesses/**",
                        "/v1/admin/merges/**");
        route("account", services.account(), STREAMING)
                .paths(
                        "/v1/accounts/**",
                        "/v1/sessions/**",
                        "/v1/password-resets/**",
                        "/v1/me/**",
                        "/v1/admin/users/*/roles");
        route("operations", services.operations(), STREAMING).paths("/v1/admin/health", "/v1/admin/jobs/**");
        route("moderation", services.moderation(), STREAMING).paths("/v1/admin/**", "/v1/decisions/**");
        route("web-search", services.web(), STREAMING).bulkhead("web search").paths("/search/**");
        route("web", services.web(), STREAMING).when(NOT_FOR_THE_WEB_APP.negate());
    }

    @Override
    public Flux<Route> getRoutes() {
        return Flux.fromIterable(routes);
    }

    @Scheduled(fixedDelay = 500)
    void checkReadiness() {
        balancers.values().forEach(each -> each.checkReadiness(probeClient));
    }

    /** @param name the {@code route} in the metrics, and by default the name of its bulkhead */
    private RouteBuilder route(String name, List<URI> instances, Transport transport) {
        return new RouteBuilder(name, instances, transport);
    }

    private static Predicate<ServerWebExchange> anyOf(String... patterns) {
        List<PathPattern> parsed = Stream.of(patterns)
                .map(PathPatternParser.defaultInstance::parse)
                .toList();
        return exchange -> {
            PathContainer path = exchange.getRequest().getPath().pathWithinApplication();
            for (PathPattern pattern : parsed) {
                if (pattern.matches(path)) {
                    return true;
                }
            }
            return false;
        };
    }

    /** Describes one route, which {@link #paths} or {@link #when} adds to the table. */
    private final class RouteBuilder {
        private final Route.AsyncBuilder route = Route.async();
        private final String name;
        private final List<URI> instances;
        private final Transport transport;
        private String bulkhead;
        private boolean buffered = true;

        RouteBuilder(String name, List<URI> instances, Transport transport) {
            this.name = name;
            this.instances = instances;
            this.transport = transport;
            this.bulkhead = name;
        }

        RouteBuilder filter(GatewayFilter filter) {
            route.filter(filter);
            return this;
        }

        RouteBuilder bulkhead(String bulkheadName) {
            bulkhead = bulkheadName;
            return this;
        }

        /** Sends the request on without waiting for its body. */
        RouteBuilder unbuffered() {
            buffered = false;
            return this;
        }

        /** For a streaming route only. */
        RouteBuilder responseTimeout(Duration timeout) {
            route.metadata(RESPONSE_TIMEOUT_ATTR, timeout.toMillis());
            return this;
        }

        void paths(String... patterns) {
            when(anyOf(patterns));
        }

        void when(Predicate<ServerWebExchange> predicate) {
            if (buffered) {
                route.filter(slowClients);
            }
            RoundRobinBalancer balancer = balancers.computeIfAbsent(instances, RoundRobinBalancer::new);
            routes.add(route.id(name + "-" + routes.size())
                    .order(routes.size())
                    // Spring requires an address, but the balancer chooses the instance.
                    .uri(instances.get(0))
                    .predicate(predicate)
                    .filter(proxies.create(name, balancer::next, bulkhead, transport))
                    .build());
        }
    }
}
