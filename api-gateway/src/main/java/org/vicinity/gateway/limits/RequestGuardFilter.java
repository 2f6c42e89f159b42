package org.vicinity.gateway.limits;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import org.vicinity.errors.RefusedException;
import org.vicinity.tokens.AuthSettings;
import org.vicinity.tokens.TokenVerifier;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;
import reactor.netty.http.server.HttpServerRequest;

/**
 * Rejects requests that no service should see: unsafe paths, oversized bodies, invalid tokens and those over a rate
 * limit.
 */
@Component
final class RequestGuardFilter implements WebFilter, Ordered {
    static final int MAX_BODY_BYTES = 256 * 1024;

    private static final AsciiSet PATH_CHARACTERS = AsciiSet.wordCharactersAnd("./-");

    private final TokenVerifier tokens;
    private final Scheduler verifyScheduler;

    private final RateLimitPolicy rateLimitPolicy;

    RequestGuardFilter(AuthSettings auth, RateLimitPolicy rateLimitPolicy) {
        this.rateLimitPolicy = rateLimitPolicy;
        this.tokens = new TokenVerifier(auth);
        this.verifyScheduler = auth.issuer() == null ? Schedulers.immediate() : Schedulers.boundedElastic();
    }

    @Override
    public Mono<Void> filter(ServerWebExchange received, WebFilterChain chain) {
        mergeSpellings(ServerHttpRequestDecorator.getNativeRequest(received.getRequest()));
        ServerWebExchange exchange = HopByHopHeaders.strip(received);
        String path = exchange.getRequest().getURI().getRawPath();
        HttpHeaders headers = exchange.getRequest().getHeaders();
        exchange.getResponse().getHeaders().set("X-Content-Type-Options", "nosniff");
        if (!isSafePath(path)) {
            return Mono.error(new ResponseStatusException(HttpStatus.NOT_FOUND));
        }
        if (headers.getContentLength() > MAX_BODY_BYTES && !UploadAdmissionFilter.handles(path)) {
            return Mono.error(tooLarge());
        }
        String authorization = headers.getFirst(HttpHeaders.AUTHORIZATION);
        boolean signingIn = isSignInPath(path);
        if (!path.startsWith("/v1/")) {
            return chain.filter(rateLimitPolicy.addOrigin(exchange));
        }
        if (authorization == null || signingIn) {
            return rateLimitPolicy.admit(exchange, null, signingIn).flatMap(chain::filter);
        }
        return Mono.fromCallable(() -> tokens.verify(authorization))
                .subscribeOn(verifyScheduler)
                .onErrorResume(
                        RefusedException.class,
                        refusal -> rateLimitPolicy.admit(exchange, null, false).then(Mono.error(refusal)))
                .flatMap(caller -> rateLimitPolicy.admit(exchange, caller, false))
                .flatMap(chain::filter);
    }

    /** Straight after CORS, so that a filter without an order sees only requests that have passed. */
    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE + 1;
    }

    static RefusedException tooLarge() {
        return new RefusedException(
                RefusedException.Kind.TOO_LARGE, "The body must be at most " + MAX_BODY_BYTES + " bytes");
    }

    /**
     * Gives {@code Tag} and {@code TAG} one spelling. Spring's {@code mutate()} copies all of a header's values once for
     * each spelling, so a client could otherwise make a small request huge.
     */
    private static void mergeSpellings(HttpServerRequest request) {
        var headers = request.requestHeaders();
        Set<String> names = new HashSet<>();
        headers.forEach(header -> names.add(header.getKey().toLowerCase(Locale.ROOT)));
        if (names.size() < headers.size()) {
            names.forEach(name -> headers.set(name, headers.getAll(name)));
        }
    }

    /** No dot segments, escapes or parameters, which a service might resolve to another path than was routed. */
    private static boolean isSafePath(String path) {
        return PATH_CHARACTERS.containsAll(path) && !path.contains("/.") && !path.contains("//");
    }

    /**
     * These paths ignore the token, so that a client that adds it to every request can still replace an expired one.
     */
    private static boolean isSignInPath(String path) {
        return path.startsWith("/v1/sessions")
                || path.startsWith("/v1/accounts")
                || path.startsWith("/v1/password-resets");
    }
}
