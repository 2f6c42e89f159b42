package org.vicinity.insights.feed;

import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.vicinity.places.Refusal;
import org.vicinity.store.feed.Sights;
import org.vicinity.store.member.Members;
import org.vicinity.tokens.AuthSettings;
import org.vicinity.tokens.TokenVerifier;

/** Who may follow the feed, going by the account as it is now and not as its token says. */
@Component
final class Rights {
    private final TokenVerifier tokens;
    private final Members members;
    private final Sights sights;

    Rights(AuthSettings auth, Members members, Sights sights) {
        this.tokens = new TokenVerifier(auth);
        this.members = members;
        this.sights = sights;
    }

    Reader require(@Nullable String authorization) {
        Reader reader = Reader.of(members.active(tokens.verify(authorization)).caller());
        if (!reader.seesAll() && !sights.mayOwnAny(reader.account())) {
            throw Refusal.forbidden("The feed needs the integrator role, or a business that you own");
        }
        return reader;
    }
}
