package org.vicinity.bench.load;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpResponseDecoder;
import io.netty.util.ResourceLeakDetector;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A non-blocking HTTP client for one server. It shares the cores with what it measures, so it uses one event loop
 * thread and parses only headers. All of its state and every callback are confined to that thread.
 */
public final class LoadClient implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(15);

    private final EventLoop loop = new MultiThreadIoEventLoopGroup(
                    1, new DefaultThreadFactory("load", true), NioIoHandler.newFactory())
            .next();
    private final URI server;
    private final int maxConnections;
    private final Set<LoadConnection> open = new HashSet<>();
    private final Deque<LoadConnection> idle = new ArrayDeque<>();
    private final Deque<PendingRequest> waiting = new ArrayDeque<>();

    record PendingRequest(LoadRequest request, long dueNanos, Consumer<TimedResponse> done) {
        void finish(TimedResponse response) {
            try {
                if (request.reader() != null) {
                    request.reader().accept(response);
                }
            } finally {
                done.accept(response);
            }
        }

        void fail() {
            finish(TimedResponse.withoutBody(0, dueNanos));
        }
    }

    public LoadClient(URI server, int maxConnections) {
        ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
        this.server = server;
        this.maxConnections = maxConnections;
        schedule(TIMEOUT, this::closeTimedOutConnections);
    }

    /** Queues the request if every connection is busy. {@code done} is always called exactly once. */
    public void send(LoadRequest request, long dueNanos, Consumer<TimedResponse> done) {
        PendingRequest pending = new PendingRequest(request, dueNanos, done);
        if (loop.inEventLoop()) {
            start(pending);
        } else {
            loop.execute(() -> start(pending));
        }
    }

    /** Blocks until the response and its body have arrived. */
    public TimedResponse sendAndWait(LoadRequest request) {
        CompletableFuture<TimedResponse> response = new CompletableFuture<>();
        send(request.withReader(response::complete), System.nanoTime(), unused -> {});
        return response.join();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    public void schedule(Duration delay, Runnable task) {
        loop.schedule(task, delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Fails the requests that are still queued for a connection, as unanswered. */
    void failWaiting() {
        loop.execute(() -> {
            while (!waiting.isEmpty()) {
                waiting.remove().fail();
            }
        });
    }

    void release(LoadConnection connection) {
        if (waiting.isEmpty()) {
            idle.push(connection);
        } else {
            connection.send(waiting.remove());
        }
    }

    void discard(LoadConnection connection) {
        idle.remove(connection);
        if (open.remove(connection) && !waiting.isEmpty() && !loop.isShuttingDown()) {
            start(waiting.remove());
        }
    }

    private void start(PendingRequest pending) {
        if (!idle.isEmpty()) {
            idle.pop().send(pending);
        } else if (open.size() < maxConnections) {
            connect(new LoadConnection(this, pending));
        } else {
            waiting.add(pending);
        }
    }

    private void connect(LoadConnection connection) {
        open.add(connection);
        new Bootstrap()
                .group(loop)
                .channel(NioSocketChannel.class)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, (int) TIMEOUT.toMillis())
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        HttpDecoderConfig config = new HttpDecoderConfig()
                                .setValidateHeaders(false)
                                .setMaxChunkSize(1 << 20);
                        channel.pipeline().addLast(new HttpResponseDecoder(config), connection);
                    }
                })
                .connect(server.getHost(), server.getPort())
                .addListener(connected -> {
                    if (!connected.isSuccess()) {
                        schedule(Duration.ofMillis(10), connection::close);
                    }
                });
    }

    private void closeTimedOutConnections() {
        List.copyOf(open).forEach(each -> each.closeIfSentBefore(System.nanoTime() - TIMEOUT.toNanos()));
        schedule(Duration.ofSeconds(1), this::closeTimedOutConnections);
    }

    @Override
    public void close() {
        loop.parent().shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }
}
