package org.vicinity.gateway;

import java.net.URI;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.ConfigurationProperties;

/** Each service's base address. With several copies, that of their load balancer. */
@ConfigurationProperties("vicinity.gateway")
record Services(URI search, URI business, URI review, URI account, URI moderation, URI web) {
    Services {
        if (Stream.of(search, business, review, account, moderation, web).anyMatch(Objects::isNull)) {
            throw new IllegalStateException(
                    "The settings vicinity.gateway.search, .business, .review, .account, .moderation and .web are needed");
        }
    }
}
