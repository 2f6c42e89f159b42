package org.vicinity.gateway.proxy;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.channel.EventLoop;
import java.net.URI;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.springframework.cloud.gateway.config.HttpClientProperties;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import org.vicinity.batching.BatchProtocol;
import org.vicinity.gateway.batching.BatchableReads;
import org.vicinity.gateway.limits.Bulkhead.BulkheadFullException;
import org.vicinity.gateway.limits.Bulkhead.PermitSize;
import org.vicinity.gateway.limits.SlowClientBuffer;
import reactor.core.publisher.Mono;

/**
 * Sends a whole request on a connection of an {@link UpstreamPool}, in a batch if it can. This carries searches, pages
 * and reviews, which are nearly all of the traffic. A request stays on the thread that received it, and takes one write
 * to the service and one to the client, which costs less than {@link StreamingTransport} does.
 */
@Component
final class PooledTransport {
    private static final Set<HttpMethod> WRITE_METHODS =
            Set.of(HttpMethod.POST, HttpMethod.PUT, HttpMethod.PATCH, HttpMethod.DELETE);

    /** By route and instance. Routes share no pool, so that a batch holds the reads of one service. */
    private final Map<String, Function<URI, UpstreamPool>> pools = new ConcurrentHashMap<>();

    private final HttpClientProperties settings;
    private final MeterRegistry meters;

    PooledTransport(HttpClientProperties settings, MeterRegistry meters) {
        this.settings = settings;
        this.meters = meters;
    }

    /** Takes writes and plain GETs. A service behind TLS is left to Spring's HTTP client and its settings. */
    static boolean canSend(ServerHttpRequest request, URI instance) {
        return "http".equals(instance.getScheme())
                && (request.getMethod().equals(HttpMethod.GET)
                        ? !SlowClientBuffer.hasBody(request)
                        : WRITE_METHODS.contains(request.getMethod()));
    }

    void addRoute(String route) {
        Counter batchedReads = meters.counter("vicinity.bundled", "route", route);
        Map<URI, UpstreamPool> byInstance = new ConcurrentHashMap<>();
        Function<URI, UpstreamPool> newPool = instance -> new UpstreamPool(instance, settings, batchedReads);
        pools.putIfAbsent(route, instance -> byInstance.computeIfAbsent(instance, newPool));
    }

    Mono<Void> send(UpstreamCall call) {
        UpstreamPool pool = Objects.requireNonNull(pools.get(call.route())).apply(call.instance());
        ServerHttpRequest request = call.exchange().getRequest();
        if (!request.getMethod().equals(HttpMethod.GET)) {
            return readBody(request)
                    .flatMap(body -> withPermit(
                            call,
                            PermitSize.WHOLE,
                            (loop, headers) -> pool.write(loop, request.getMethod(), call.target(), headers, body)));
        }
        BatchProtocol.Read read =
                call.span() == null ? BatchableReads.find(request.getURI(), request.getHeaders()) : null;
        if (read == null) {
            return withPermit(call, PermitSize.WHOLE, (loop, headers) -> pool.read(loop, call.target(), headers));
        }
        return withPermit(
                call,
                PermitSize.HALF,
                (loop, headers) -> pool.batcher(loop).add(read, () -> {
                    // A read that leaves its batch needs a whole permit.
                    if (!call.bulkhead().tryAcquire(PermitSize.HALF)) {
                        return CompletableFuture.failedFuture(new BulkheadFullException());
                    }
                    return pool.read(loop, call.target(), headers)
                            .whenComplete((response, failure) -> call.bulkhead().release(PermitSize.HALF));
                }));
    }

    /**
     * Runs the sender on the client's event loop. The permit is held until the service responds, since it keeps working
     * even if the client disconnects.
     */
    private static Mono<Void> withPermit(
            UpstreamCall call,
            PermitSize size,
            BiFunction<EventLoop, HttpHeaders, CompletableFuture<UpstreamResponse>> sender) {
        EventLoop loop = call.clientChannel().eventLoop();
        if (!call.bulkhead().tryAcquire(size)) {
            return call.reject(new BulkheadFullException());
        }
        Executor onLoop = loop.inEventLoop() ? Runnable::run : loop;
        CompletableFuture<UpstreamResponse> responded = CompletableFuture.completedFuture(call)
                .thenComposeAsync(
                        admitted -> sender.apply(
                                loop, admitted.propagateTrace().getRequest().getHeaders()),
                        onLoop)
                .whenComplete((response, failure) -> {
                    call.bulkhead().release(size);
                    if (failure == null) {
                        call.end(response.status(), response.headers().get(UpstreamResponse.CACHE_STATUS));
                    } else {
                        call.end(UpstreamCall.UNAVAILABLE, null);
                    }
                });
        return Mono.fromFuture(responded, true)
                .handle((response, nothing) -> WriteResponseFilter.setResponse(call.exchange(), response));
    }

    private static Mono<byte[]> readBody(ServerHttpRequest request) {
        return DataBufferUtils.join(request.getBody())
                .map(buffer -> {
                    byte[] body = new byte[buffer.readableByteCount()];
                    DataBufferUtils.release(buffer.read(body));
                    return body;
                })
                .defaultIfEmpty(new byte[0]);
    }
}
