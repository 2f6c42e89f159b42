package org.vicinity.account.signin;

import java.time.Duration;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.vicinity.chassis.api.SignedClientInfoVerifier;
import org.vicinity.errors.RefusedException;
import org.vicinity.identity.Digests;
import org.vicinity.identity.UserId;
import org.vicinity.store.account.AccountRegistry.Credentials;
import org.vicinity.store.account.EmailAddress;
import org.vicinity.store.member.PersistentRateLimiter;

/**
 * Checks passwords and rate-limits wrong ones: tightly for each network address, and loosely for all addresses
 * together. The second limit exempts addresses that the account's owner has used, so strangers cannot lock the owner
 * out.
 */
@Component
public final class SignInThrottle {
    private static final String LIMIT_MESSAGE = "There have been too many wrong passwords for this account";
    private static final PersistentRateLimiter.RateLimit PER_ADDRESS_LIMIT =
            new PersistentRateLimiter.RateLimit("sign-ins", 10, Duration.ofMinutes(15), LIMIT_MESSAGE);
    private static final PersistentRateLimiter.RateLimit PER_ACCOUNT_LIMIT =
            new PersistentRateLimiter.RateLimit("sign-ins", 100, Duration.ofHours(1), LIMIT_MESSAGE);
    private static final String TRUSTED_ADDRESSES = "own addresses";
    private static final Duration TRUSTED_ADDRESS_TTL = Duration.ofDays(90);

    private final PersistentRateLimiter rateLimiter;
    private final PasswordHasher passwords;
    private final SignedClientInfoVerifier origins;
    private final boolean enabled;

    SignInThrottle(
            PersistentRateLimiter rateLimiter,
            PasswordHasher passwords,
            SignedClientInfoVerifier origins,
            @Value("${vicinity.limits.enabled:true}") boolean enabled) {
        this.rateLimiter = rateLimiter;
        this.passwords = passwords;
        this.origins = origins;
        this.enabled = enabled;
    }

    /** For a signed-in user whose account has a password. */
    public boolean checkPassword(Credentials account, @Nullable String originHeader, @Nullable String password) {
        return checkPassword(
                new EmailAddress(Objects.requireNonNull(account.profile().email())), account, originHeader, password);
    }

    /**
     * Each attempt is counted before it is checked, so that concurrent guesses gain nothing, and refunded unless it was
     * wrong. Counts are keyed by the password hash, so a new password starts at zero.
     *
     * @param account null if the e-mail address has no account, which the result must not reveal
     */
    boolean checkPassword(
            EmailAddress email,
            @Nullable Credentials account,
            @Nullable String originHeader,
            @Nullable String password) {
        String hash = account == null ? null : account.passwordHash();
        if (!enabled) {
            return passwords.matches(password, hash);
        }
        String attemptId = UUID.randomUUID().toString();
        String accountKey = email.digest() + " " + digest(String.valueOf(hash));
        String addressKey = accountKey + " " + origins.read(originHeader).address();
        rateLimiter.acquire(PER_ADDRESS_LIMIT, addressKey, attemptId);
        boolean wrong = false;
        try {
            Optional<Duration> wait = rateLimiter.acquireOrGetWait(PER_ACCOUNT_LIMIT, accountKey, attemptId);
            if (wait.isPresent()
                    && (account == null || !isTrustedAddress(account.profile().id(), originHeader))) {
                throw RefusedException.tooMany(LIMIT_MESSAGE, wait.get());
            }
            wrong = !passwords.matches(password, hash);
        } finally {
            if (!wrong) {
                rateLimiter.release(PER_ADDRESS_LIMIT, addressKey, attemptId);
                rateLimiter.release(PER_ACCOUNT_LIMIT, accountKey, attemptId);
            }
        }
        if (!wrong) {
            trustAddress(Objects.requireNonNull(account).profile().id(), originHeader);
        }
        return !wrong;
    }

    /** Call only for a request that has proved to come from the account's owner. */
    public void trustAddress(UserId account, @Nullable String originHeader) {
        if (enabled) {
            rateLimiter.remember(TRUSTED_ADDRESSES, account, addressDigest(account, originHeader), TRUSTED_ADDRESS_TTL);
        }
    }

    private boolean isTrustedAddress(UserId account, @Nullable String originHeader) {
        return rateLimiter.isRemembered(TRUSTED_ADDRESSES, account, addressDigest(account, originHeader));
    }

    /** Hashed with the account id, so stored values do not reveal which accounts share an address. */
    private String addressDigest(UserId account, @Nullable String originHeader) {
        return digest(account.value(), origins.read(originHeader).address());
    }

    private static String digest(String... parts) {
        return HexFormat.of().formatHex(Digests.sha256(parts), 0, 16);
    }
}
