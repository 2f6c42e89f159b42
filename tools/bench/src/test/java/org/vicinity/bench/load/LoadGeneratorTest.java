package org.vicinity.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LoadGeneratorTest {
    private static final Duration BRIEFLY = Duration.ofMillis(300);

    private final AtomicInteger asked = new AtomicInteger();
    private HttpServer server;
    private LoadClient client;

    /** The stub server answers, in chunks, with the status that the path names. 0 closes the connection. */
    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/", exchange -> {
            asked.incrementAndGet();
            int status = Integer.parseInt(exchange.getRequestURI().getPath().substring(1));
            if (status > 0) {
                exchange.getResponseHeaders().add("Cache-Status", status == 200 ? "cells; hit" : "cells; fwd=miss");
                exchange.getResponseHeaders().add("Retry-After", "1");
                exchange.sendResponseHeaders(status, 0);
                exchange.getResponseBody().write("é".repeat(20_000).getBytes(UTF_8));
            }
            exchange.close();
        });
        server.start();
        client = new LoadClient(
                URI.create("http://127.0.0.1:" + server.getAddress().getPort()), 2);
    }

    @AfterEach
    void stop() {
        client.close();
        server.stop(0);
    }

    @Test
    void onlyA2xxIsServedAndEveryOtherEndIsAnError() {
        ResponseStats stats = new ResponseStats();
        IntStream.of(200, 0, 503, 200, 500, 201, 200)
                .forEach(status -> stats.add(client.sendAndWait(requestFor(status))));

        assertThat(stats.figures().served()).isEqualTo(4);
        assertThat(stats.figures().errors()).isEqualTo(Map.of("0", 1L, "500", 1L, "503", 1L));
        assertThat(stats.shed()).isEqualTo(1);
        assertThat(stats.hitRate()).isEqualTo(0.75);
    }

    @Test
    void aBodyIsReadWhole() {
        assertThat(client.sendAndWait(requestFor(200)).body()).isEqualTo("é".repeat(20_000));
    }

    @Test
    void latencyCountsFromWhenARequestWasDue() {
        CompletableFuture<TimedResponse> reply = new CompletableFuture<>();
        client.send(requestFor(200), System.nanoTime() - Duration.ofMinutes(1).toNanos(), reply::complete);

        assertThat(Duration.ofNanos(reply.join().latencyNanos())).isGreaterThan(Duration.ofMinutes(1));
    }

    @Test
    void anOpenLoopAccountsForEveryRequestAlsoThoseThatItNeverGotToSend() {
        AtomicInteger due = new AtomicInteger();
        Supplier<LoadRequest> calls = () -> {
            due.incrementAndGet();
            return requestFor(200);
        };

        ResponseStats stats = LoadGenerator.runOpenLoop(client, calls, 20_000, Duration.ZERO, BRIEFLY)
                .get("kind");

        assertThat(due.get()).isBetween(5500, 6500);
        assertThat(stats.figures().served()).isEqualTo(asked.get());
        assertThat(stats.figures().served() + stats.errors()).isEqualTo(due.get());
    }

    @Test
    void aClosedLoopOnAServerThatIsGoneEndsWithErrorsAndNoThroughput() {
        server.stop(0);

        ResponseStats stats = LoadGenerator.runClosedLoop(client, () -> requestFor(200), 2, BRIEFLY);

        assertThat(stats.perSecond()).isZero();
        assertThat(stats.errors()).isPositive();
    }

    private static LoadRequest requestFor(int status) {
        return LoadRequest.get("kind", "/" + status, "");
    }
}
