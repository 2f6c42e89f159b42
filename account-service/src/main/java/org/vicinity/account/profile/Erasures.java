package org.vicinity.account.profile;

import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.vicinity.account.mail.Postman;
import org.vicinity.chassis.Rounds;
import org.vicinity.store.privacy.Erasure;

/** Carries on every erasure that is under way, whichever process began it. */
@Component
final class Erasures {
    private final Erasure erasure;
    private final Postman postman;

    Erasures(Erasure erasure, Postman postman) {
        this.erasure = erasure;
        this.postman = postman;
    }

    @Scheduled(fixedDelay = 2000)
    void carryOn() {
        Rounds.run(() -> Rounds.over(erasure.underway(), each -> {
            postman.forget(each.user());
            erasure.scrub(each);
        }));
    }
}
