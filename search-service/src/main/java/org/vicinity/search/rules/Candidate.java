package org.vicinity.search.rules;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.vicinity.hours.Schedule;
import org.vicinity.searchindex.Card;

/** A place made ready to be judged, once or many times. */
public final class Candidate {
    private final Card card;
    private final @Nullable Schedule schedule;

    public Candidate(Card card) {
        this.card = card;
        this.schedule = card.schedule().orElse(null);
    }

    public Card card() {
        return card;
    }

    /** Null when the hours are unknown. */
    public @Nullable Boolean isOpen(Instant at) {
        return schedule == null ? null : schedule.isOpen(at);
    }

    public @Nullable Instant nextChange(Instant after) {
        return schedule == null ? null : schedule.nextChange(after).orElse(null);
    }
}
