package org.vicinity.chassis.api;

import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.vicinity.tokens.HmacSigner;
import org.vicinity.tokens.RequestOrigin;

/** Verifies and parses the signed header in which the gateway says where a request came from. */
public final class SignedClientInfoVerifier {
    private final HmacSigner signer;

    SignedClientInfoVerifier(@Value("${vicinity.secret:}") String secret) {
        this.signer = new HmacSigner(secret);
    }

    public RequestOrigin read(@Nullable String header) {
        return RequestOrigin.fromHeader(signer, header);
    }
}
