package org.vicinity.gateway;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.gateway.filter.GatewayFilter;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.core.Ordered;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.http.server.reactive.ServerHttpResponseDecorator;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import reactor.netty.http.server.HttpServerRequest;
import reactor.netty.http.server.HttpServerResponse;

/** A route's first filter. It takes a place in the service's share, and sends a plain read by the short way. */
record Passage(Share share, @Nullable Lines lines, SlowClients clients) implements GatewayFilter, Ordered {
    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        HttpServerRequest request = ServerHttpRequestDecorator.getNativeRequest(exchange.getRequest());
        if (lines == null || !isPlainRead(request)) {
            return clients.received(exchange).flatMap(whole -> stream(whole, chain));
        }
        if (!share.tryEnter()) {
            return refuse(exchange);
        }
        // The place is held until the service has answered, since it goes on working for a client that has left.
        return Mono.<Answer>create(sink ->
                        lines.ask(request, exchange.getRequest().getURI(), (answer, failure) -> {
                            share.leave();
                            if (failure == null) {
                                sink.success(answer);
                            } else {
                                sink.error(failure);
                            }
                        }))
                .flatMap(answer -> clients.sent(answer.body().length, () -> write(answer, exchange.getResponse())));
    }

    /** The place is given up when the answer begins, so that it does not depend on how fast the client reads. */
    private Mono<Void> stream(ServerWebExchange exchange, GatewayFilterChain chain) {
        if (!share.tryEnter()) {
            return refuse(exchange);
        }
        AtomicBoolean inside = new AtomicBoolean(true);
        Runnable leave = () -> {
            if (inside.getAndSet(false)) {
                share.leave();
            }
        };
        exchange.getResponse().beforeCommit(() -> Mono.fromRunnable(leave));
        return chain.filter(exchange).doFinally(signal -> leave.run());
    }

    private static Mono<Void> refuse(ServerWebExchange exchange) {
        return GatewayProblems.send(
                exchange,
                HttpStatus.SERVICE_UNAVAILABLE,
                "The service for this route has more requests than it can answer. Try again shortly.");
    }

    private static boolean isPlainRead(HttpServerRequest request) {
        HttpHeaders headers = request.requestHeaders();
        return request.method().equals(HttpMethod.GET)
                && !headers.contains(HttpHeaderNames.TRANSFER_ENCODING)
                && headers.get(HttpHeaderNames.CONTENT_LENGTH, "0").equals("0");
    }

    private static Mono<Void> write(Answer answer, ServerHttpResponse response) {
        HttpServerResponse wire = ServerHttpResponseDecorator.getNativeResponse(response);
        wire.status(answer.status()).responseHeaders().add(answer.headers());
        return answer.body().length == 0
                ? Mono.empty()
                : wire.sendByteArray(Mono.just(answer.body())).then();
    }
}
