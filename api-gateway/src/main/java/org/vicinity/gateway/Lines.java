package org.vicinity.gateway;

import io.netty.buffer.Unpooled;
import io.netty.channel.EventLoop;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.DefaultHttpHeadersFactory;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpHeadersFactory;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.util.AsciiString;
import io.netty.util.concurrent.FastThreadLocal;
import java.net.URI;
import java.nio.channels.ClosedChannelException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import reactor.netty.Connection;
import reactor.netty.http.server.HttpServerRequest;
import reactor.netty.tcp.TcpClient;

/** The connections to one service. Each event loop has its own, and the service's {@link Share} bounds their number. */
final class Lines {
    /** The server's decoder has checked them already. */
    private static final HttpHeadersFactory HEADERS =
            DefaultHttpHeadersFactory.headersFactory().withValidation(false);

    /** What concerns one hop alone, and what a client could say falsely about itself. */
    private static final List<AsciiString> NOT_PASSED = Stream.of(
                    "connection",
                    "keep-alive",
                    "te",
                    "trailer",
                    "upgrade",
                    "expect",
                    "proxy-authorization",
                    "host",
                    "forwarded")
            .map(AsciiString::cached)
            .toList();

    private static final String FORWARDING = "x-forwarded-";

    private final TcpClient client;
    private final AsciiString host;
    private final Line.Patience patience;
    private final FastThreadLocal<Deque<Line>> idle = new FastThreadLocal<>() {
        @Override
        protected Deque<Line> initialValue() {
            return new ArrayDeque<>();
        }
    };

    Lines(TcpClient client, String host, Line.Patience patience) {
        this.client = client;
        this.host = AsciiString.cached(host);
        this.patience = patience;
    }

    /** The outcome is told exactly once. */
    void ask(HttpServerRequest read, URI address, Line.Outcome outcome) {
        FullHttpRequest request;
        EventLoop loop;
        try {
            request = passedOn(read, address);
            loop = ((Connection) read).channel().eventLoop();
        } catch (RuntimeException clientLeft) {
            outcome.tell(null, clientLeft);
            return;
        }
        if (loop.inEventLoop()) {
            send(loop, request, outcome);
        } else {
            loop.execute(() -> send(loop, request, outcome));
        }
    }

    private void send(EventLoop loop, FullHttpRequest request, Line.Outcome outcome) {
        Line line = idle.get().pollFirst();
        if (line == null) {
            sendOnANewLine(loop, request, outcome);
            return;
        }
        line.send(request, (answer, failure) -> {
            // The service may have closed it just as it was taken, and a read can be repeated.
            if (failure instanceof ClosedChannelException) {
                sendOnANewLine(loop, request, outcome);
            } else {
                outcome.tell(answer, failure);
            }
        });
    }

    private void sendOnANewLine(EventLoop loop, FullHttpRequest request, Line.Outcome outcome) {
        client.runOn(loop)
                .connect()
                .subscribe(
                        connection -> loop.execute(() -> Line.on(connection.channel(), idle.get(), patience)
                                .send(request, outcome)),
                        failure -> outcome.tell(null, failure));
    }

    private FullHttpRequest passedOn(HttpServerRequest read, URI address) {
        HttpHeaders headers = HEADERS.newHeaders().add(HttpHeaderNames.HOST, host);
        read.requestHeaders().iteratorCharSequence().forEachRemaining(header -> {
            if (isPassed(header.getKey())) {
                headers.add(header.getKey(), header.getValue());
            }
        });
        String query = address.getRawQuery();
        return new DefaultFullHttpRequest(
                HttpVersion.HTTP_1_1,
                HttpMethod.GET,
                query == null ? address.getRawPath() : address.getRawPath() + "?" + query,
                Unpooled.EMPTY_BUFFER,
                headers,
                EmptyHttpHeaders.INSTANCE);
    }

    private static boolean isPassed(CharSequence name) {
        for (AsciiString kept : NOT_PASSED) {
            if (kept.contentEqualsIgnoreCase(name)) {
                return false;
            }
        }
        return !AsciiString.regionMatchesAscii(name, true, 0, FORWARDING, 0, FORWARDING.length());
    }
}
