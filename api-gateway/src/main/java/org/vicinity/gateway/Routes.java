package org.vicinity.gateway;

import org.springframework.cloud.gateway.route.RouteLocator;
import org.springframework.cloud.gateway.route.builder.RouteLocatorBuilder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The first match wins. What is not the API's goes to the web app, and no actuator can be reached from here. */
@Configuration(proxyBeanMethods = false)
class Routes {
    @Bean
    RouteLocator publicRoutes(RouteLocatorBuilder builder, Services services) {
        return builder.routes()
                .route(
                        "search",
                        to -> to.path("/v1/search", "/v1/search/clusters", "/v1/autocomplete", "/v1/localities")
                                .uri(services.search()))
                .route(
                        "review",
                        to -> to.path(
                                        "/v1/businesses/*/reviews/**",
                                        "/v1/businesses/*/photos",
                                        "/v1/reviews/**",
                                        "/v1/photos/**",
                                        "/v1/me/reviews",
                                        "/v1/me/blocks/**",
                                        "/v1/users/*/reviews",
                                        "/v1/admin/reviews/*/history")
                                .uri(services.review()))
                .route(
                        "business",
                        to -> to.path(
                                        "/v1/businesses/**",
                                        "/v1/categories",
                                        "/v1/ping",
                                        "/v1/me/businesses",
                                        "/v1/admin/businesses/**",
                                        "/v1/admin/merges/**")
                                .uri(services.business()))
                .route(
                        "account",
                        to -> to.path(
                                        "/v1/accounts/**",
                                        "/v1/sessions/**",
                                        "/v1/password-resets/**",
                                        "/v1/me/**",
                                        "/v1/admin/users/*/roles")
                                .uri(services.account()))
                .route(
                        "moderation",
                        to -> to.path("/v1/admin/**", "/v1/decisions/**").uri(services.moderation()))
                .route(
                        "web",
                        to -> to.not(path -> path.path("/v1/**", "/actuator/**", "/webjars/**"))
                                .uri(services.web()))
                .build();
    }
}
