package org.vicinity.account.signin;

import java.time.Duration;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.vicinity.chassis.api.Visits;
import org.vicinity.store.account.Email;
import org.vicinity.store.member.Attempts;

/** Limits wrong passwords for an address: tightly from one place, so that a stranger cannot cheaply lock its owner out. */
@Component
public final class SignInThrottle {
    private static final String WHAT = "There have been too many wrong passwords for this account";
    private static final Attempts.Limit FROM_ONE_PLACE =
            new Attempts.Limit("sign-ins", 10, Duration.ofMinutes(15), WHAT);
    private static final Attempts.Limit FROM_ANYWHERE = new Attempts.Limit("sign-ins", 100, Duration.ofHours(1), WHAT);

    private final Attempts attempts;
    private final Visits visits;
    private final boolean enabled;

    SignInThrottle(Attempts attempts, Visits visits, @Value("${vicinity.limits.enabled:true}") boolean enabled) {
        this.attempts = attempts;
        this.visits = visits;
        this.enabled = enabled;
    }

    /** Each guess is counted before it is checked, so that many at once gain nothing. A right one is given back. */
    public boolean guess(Email email, @Nullable String visitHeader, BooleanSupplier isRight) {
        if (!enabled) {
            return isRight.getAsBoolean();
        }
        String guess = UUID.randomUUID().toString();
        String here = email.digest() + " " + visits.open(visitHeader).address();
        attempts.take(FROM_ONE_PLACE, here, guess);
        attempts.take(FROM_ANYWHERE, email.digest(), guess);
        boolean right = isRight.getAsBoolean();
        if (right) {
            attempts.giveBack(FROM_ONE_PLACE, here, guess);
            attempts.giveBack(FROM_ANYWHERE, email.digest(), guess);
        }
        return right;
    }
}
