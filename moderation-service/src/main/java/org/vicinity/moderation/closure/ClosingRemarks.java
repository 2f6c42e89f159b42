package org.vicinity.moderation.closure;

import org.springframework.stereotype.Component;
import org.vicinity.chassis.Rounds;
import org.vicinity.places.ReviewId;
import org.vicinity.screening.Closings;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.Businesses;
import org.vicinity.store.closure.Remarks;
import org.vicinity.store.docket.Decision;
import org.vicinity.store.docket.Kind;
import org.vicinity.store.review.ReviewReader;
import org.vicinity.store.turn.Turns;

/** A moderator who publishes or hides a review may change how many say that its place has closed. */
@Component
public final class ClosingRemarks {
    private final ReviewReader reviews;
    private final Businesses businesses;
    private final Turns turns;
    private final Remarks remarks;

    ClosingRemarks(ReviewReader reviews, Businesses businesses, Turns turns, Remarks remarks) {
        this.reviews = reviews;
        this.businesses = businesses;
        this.turns = turns;
        this.remarks = remarks;
    }

    /** The decision stands whether or not this succeeds. The place's next such review makes up for a failure. */
    public void follow(Decision decision) {
        if (decision.subject().kind() == Kind.REVIEW) {
            Rounds.run(() -> reviews.find(new ReviewId(decision.subject().id()))
                    .flatMap(review -> businesses
                            .findListed(review.businessId())
                            .filter(place -> Closings.areReportedIn(
                                    review.text(), place.listing().name())))
                    .map(Business::id)
                    .ifPresent(place -> turns.run(place, remarks::weigh)));
        }
    }
}
