package org.vicinity.account.signin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.beans.BeanUtils;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;
import org.vicinity.chassis.api.SignedClientInfoVerifier;
import org.vicinity.errors.RefusedException;
import org.vicinity.identity.Role;
import org.vicinity.identity.UserId;
import org.vicinity.store.account.AccountProfile;
import org.vicinity.store.account.AccountRegistry.Credentials;
import org.vicinity.store.member.PersistentRateLimiter;
import org.vicinity.testsupport.TestDatabases;
import org.vicinity.tokens.HmacSigner;
import org.vicinity.tokens.RequestOrigin;

class SignInThrottleTest {
    @AutoClose
    private static final TestDatabases DB = TestDatabases.migrated();

    private static final String SECRET = "s".repeat(32);
    private static final PasswordHasher PASSWORDS = new PasswordHasher(SECRET);
    private static final SignedClientInfoVerifier ORIGINS =
            BeanUtils.instantiateClass(BeanUtils.getResolvableConstructor(SignedClientInfoVerifier.class), SECRET);
    private static final String RIGHT = "correct horse";

    private final UserId id = DB.addAccount("Ana");
    private Credentials account = withNewHash();
    private Instant now = Instant.parse("2027-01-31T12:00:00Z");

    @Test
    void tenWrongPasswordsStopThatAddressFor15MinutesAndNoOther() {
        guess("cafe", 10);
        assertThat(signIn("home", RIGHT)).isTrue();

        now = now.plusSeconds(899);
        assertStopped("cafe");

        now = now.plusSeconds(1);
        assertThat(signIn("cafe", RIGHT)).isTrue();
    }

    @Test
    void theRightPasswordDoesNotCountTowardsTheLimit() {
        guess("home", 9);

        assertThat(signIn("home", RIGHT)).isTrue();
        assertThat(signIn("home", RIGHT)).isTrue();
    }

    @Test
    void aHundredWrongPasswordsStopEveryAddressButTheHoldersOwnUntilThePasswordIsReset() {
        signIn("home", RIGHT);
        IntStream.range(0, 10).forEach(n -> guess("stranger" + n, 10));

        assertStopped("hotel");
        assertThat(signIn("home", RIGHT)).isTrue();

        account = withNewHash();
        assertThat(signIn("hotel", RIGHT)).isTrue();
    }

    private void guess(String address, int times) {
        IntStream.range(0, times)
                .forEach(n -> assertThat(signIn(address, "wrong")).isFalse());
    }

    private void assertStopped(String address) {
        assertThatThrownBy(() -> signIn(address, RIGHT))
                .hasFieldOrPropertyWithValue("kind", RefusedException.Kind.TOO_MANY);
    }

    private boolean signIn(String address, String password) {
        var limiter = new PersistentRateLimiter(DB.router(), Clock.fixed(now, ZoneOffset.UTC));
        return new SignInThrottle(limiter, PASSWORDS, ORIGINS, true)
                .checkPassword(
                        account, new RequestOrigin(address, false, true).toHeader(new HmacSigner(SECRET)), password);
    }

    /** A hash names its own cost, and this one's is the least, so that a hundred checks are quick. */
    private Credentials withNewHash() {
        var profile = new AccountProfile(id, id + "@example.org", true, "Ana", Set.of(Role.USER), Instant.EPOCH);
        return new Credentials(profile, new Argon2PasswordEncoder(16, 32, 1, 8, 1).encode(RIGHT));
    }
}
