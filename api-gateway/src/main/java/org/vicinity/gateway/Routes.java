package org.vicinity.gateway;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.gateway.route.Route;
import org.springframework.cloud.gateway.route.RouteLocator;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;
import reactor.core.publisher.Flux;

/** The first match wins. What is not the API's goes to the web app, and no actuator can be reached from here. */
@Component
final class Routes implements RouteLocator {
    private final List<Entry> entries = new ArrayList<>();
    private final SlowClients clients;

    /** Without a route, the gateway answers by itself. */
    private record Entry(PathPattern path, @Nullable Route route) {}

    Routes(Services services, Shares shares, ShortReads reads, SlowClients clients) {
        this.clients = clients;
        Route search = route("search", services.search(), shares.of("search"), reads);
        Route business = route("business", services.business(), shares.of("business"), reads);
        add(search, "/v1/search", "/v1/search/clusters", "/v1/autocomplete", "/v1/localities");
        add(business, "/v1/ping", "/v1/businesses/*");
        add(
                route("review", services.review(), shares.of("review"), reads),
                "/v1/businesses/*/reviews/**",
                "/v1/businesses/*/photos",
                "/v1/reviews/**",
                "/v1/me/reviews",
                "/v1/me/blocks/**",
                "/v1/users/*/reviews");
        // Shares of their own, here and for the web's search, since they wait for servers that the rest does not need.
        add(route("photo", services.review(), shares.of("photo"), null), "/v1/photos/**");
        add(route("history", services.review(), shares.of("review"), null), "/v1/admin/reviews/*/history");
        add(
                business,
                "/v1/businesses/**",
                "/v1/categories",
                "/v1/me/businesses",
                "/v1/admin/businesses/**",
                "/v1/admin/merges/**");
        add(
                route("account", services.account(), shares.of("account"), null),
                "/v1/accounts/**",
                "/v1/sessions/**",
                "/v1/password-resets/**",
                "/v1/me/**",
                "/v1/admin/users/*/roles");
        add(
                route("moderation", services.moderation(), shares.of("moderation"), null),
                "/v1/admin/**",
                "/v1/decisions/**");
        add(null, "/v1/**", "/actuator/**", "/webjars/**", "/docs", "/openapi.json", "/openapi.yaml");
        add(route("web-search", services.web(), shares.of("web search"), null), "/search/**");
        add(route("web", services.web(), shares.of("web"), null), "/**");
    }

    @Override
    public Flux<Route> getRoutes() {
        return Flux.fromIterable(entries).mapNotNull(Entry::route).distinct(Route::getId);
    }

    @Nullable
    Route find(ServerWebExchange exchange) {
        PathContainer path = exchange.getRequest().getPath().pathWithinApplication();
        for (Entry entry : entries) {
            if (entry.path().matches(path)) {
                return entry.route();
            }
        }
        return null;
    }

    private void add(@Nullable Route route, String... paths) {
        Stream.of(paths).forEach(path -> entries.add(new Entry(PathPatternParser.defaultInstance.parse(path), route)));
    }

    /** @param reads null where an answer may be large, and is therefore passed on piece by piece */
    private Route route(String id, URI service, Share share, @Nullable ShortReads reads) {
        return Route.async()
                .id(id)
                .uri(service)
                .predicate(exchange -> {
                    Route found = find(exchange);
                    return found != null && found.getId().equals(id);
                })
                .filter(new Passage(share, reads == null ? null : reads.to(service), clients))
                .build();
    }
}
