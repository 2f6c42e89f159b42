package org.vicinity.gateway.limits;

import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.cloud.gateway.filter.GatewayFilter;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.vicinity.errors.RefusedException;
import org.vicinity.tokens.HmacSigner;
import org.vicinity.tokens.UploadToken;
import reactor.core.publisher.Mono;

/**
 * Guards the upload route, which streams a photo to review-service as it arrives, whereas other bodies are buffered
 * first. A slow sender therefore holds a thread there, so only signed uploads pass, and only a few per account at a time.
 */
@Component
public final class UploadAdmissionFilter implements GatewayFilter {
    /** Enough for 20 MB at 100 kbit/s. {@link IdleConnectionCloser} ends an upload that has stalled. */
    public static final Duration TIMEOUT = Duration.ofMinutes(30);

    /**
     * Twice the limit for a photo. A file up to this size is accepted and later shown as rejected, as with any object
     * store.
     */
    private static final long MAX_BYTES = 40 * 1024 * 1024;

    /** Enough for all the photos of one review. */
    private static final int MAX_PER_ACCOUNT = 10;

    private static final String PREFIX = "/v1/photos/";
    private static final String SUFFIX = "/upload";

    private final Map<String, Integer> runningByAccount = new ConcurrentHashMap<>();
    private final HmacSigner signer;

    UploadAdmissionFilter(@Value("${vicinity.secret:}") String secret) {
        this.signer = new HmacSigner(secret);
    }

    public static boolean handles(String path) {
        return path.startsWith(PREFIX) && path.endsWith(SUFFIX);
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        return Mono.using(
                () -> acquireSlot(uploaderOf(exchange.getRequest())),
                account -> chain.filter(exchange),
                account -> runningByAccount.computeIfPresent(account, (any, count) -> count > 1 ? count - 1 : null));
    }

    private String uploaderOf(ServerHttpRequest request) {
        long length = request.getHeaders().getContentLength();
        UploadToken token = UploadToken.verify(
                signer,
                request.getQueryParams().getFirst("token"),
                request.getPath().value().split("/", -1)[3],
                request.getHeaders().getFirst(HttpHeaders.CONTENT_TYPE),
                length,
                Clock.systemUTC().instant());
        if (length > MAX_BYTES) {
            throw new RefusedException(RefusedException.Kind.TOO_LARGE, "A photo must be at most 20 MB");
        }
        return token.uploader();
    }

    private String acquireSlot(String account) {
        runningByAccount.merge(account, 1, (count, one) -> {
            if (count >= MAX_PER_ACCOUNT) {
                throw RefusedException.tooMany(
                        "The limit is " + MAX_PER_ACCOUNT + " uploads at a time", Duration.ofSeconds(4));
            }
            return count + one;
        });
        return account;
    }
}
