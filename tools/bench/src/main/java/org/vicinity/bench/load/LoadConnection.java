package org.vicinity.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A keep-alive connection of {@link LoadClient}, which carries one request at a time. */
final class LoadConnection extends SimpleChannelInboundHandler<HttpObject> {
    private final LoadClient client;
    private final ByteArrayOutputStream body = new ByteArrayOutputStream(0);
    private LoadClient.@Nullable PendingRequest pending;
    private @Nullable Channel channel;
    private @Nullable HttpResponse head;
    private long sentNanos;

    LoadConnection(LoadClient client, LoadClient.PendingRequest first) {
        this.client = client;
        this.pending = first;
    }

    void send(LoadClient.PendingRequest next) {
        Channel open = Objects.requireNonNull(channel);
        pending = next;
        sentNanos = System.nanoTime();
        open.writeAndFlush(ByteBufUtil.writeUtf8(open.alloc(), next.request().raw()))
                .addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
    }

    void closeIfSentBefore(long nanos) {
        if (pending != null && channel != null && sentNanos - nanos < 0) {
            close();
        }
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        channel = context.channel();
        send(Objects.requireNonNull(pending));
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject part) throws IOException {
        if (pending == null || part.decoderResult().isFailure()) {
            throw new IOException("Not an answer to a request");
        }
        if (part instanceof HttpResponse response) {
            head = response;
            body.reset();
        }
        if (part instanceof HttpContent content && pending.request().reader() != null) {
            content.content().readBytes(body, content.content().readableBytes());
        }
        if (part instanceof LastHttpContent) {
            HttpResponse response = Objects.requireNonNull(head);
            LoadClient.PendingRequest done = pending;
            pending = null;
            TimedResponse loadResponse = new TimedResponse(
                    response.status().code(),
                    response.headers().get("Cache-Status", ""),
                    response.headers().contains(HttpHeaderNames.RETRY_AFTER),
                    body.toString(UTF_8),
                    done.dueNanos(),
                    System.nanoTime());
            if (HttpUtil.isKeepAlive(response)) {
                client.release(this);
            } else {
                close();
            }
            done.finish(loadResponse);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        close();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        close();
    }

    /** Closes the connection. A request in flight counts as unanswered. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void close() {
        LoadClient.PendingRequest lost = pending;
        pending = null;
        if (channel != null) {
            channel.close();
        }
        client.discard(this);
        if (lost != null) {
            lost.fail();
        }
    }
}
