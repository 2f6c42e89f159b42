package org.vicinity.places;

import java.util.HexFormat;

/**
 * A client's {@code Idempotency-Key}, with what makes its request the same request.
 *
 * @param scope whose key it is: another person's equal key is a different key
 */
public record RequestKey(String scope, String key, String fingerprint) {

    public static RequestKey of(String scope, String key, String... request) {
        return new RequestKey(
                scope, Text.line("Idempotency-Key", key, 255), HexFormat.of().formatHex(Digests.sha256(request)));
    }

    /** Where every use of this key is noted, whichever shard its request writes to. */
    public int bucket() {
        return Buckets.ofDigest(Digests.sha256(scope, key));
    }

    public Refusal reused() {
        return new Refusal(
                Refusal.Kind.KEY_REUSED,
                "Idempotency-Key " + Text.quoted(key) + " was used for a different request. Send a new key.");
    }
}
