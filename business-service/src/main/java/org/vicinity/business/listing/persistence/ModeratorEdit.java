package org.vicinity.business.listing.persistence;

import java.util.stream.Collectors;
import org.vicinity.identity.UserId;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.Listing;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.EditModerationHandler;
import org.vicinity.store.business.ListingChange;
import org.vicinity.store.business.ListingField;
import org.vicinity.store.business.ListingWriter;
import org.vicinity.store.moderation.DecisionContext;
import org.vicinity.store.moderation.DecisionExecutor;
import org.vicinity.store.moderation.ModerationHandler.SubjectState;
import org.vicinity.store.moderation.ModerationStatus;
import org.vicinity.store.moderation.ModerationSubject;
import org.vicinity.store.moderation.ModerationTransaction;
import org.vicinity.store.moderation.SubjectKind;
import org.vicinity.store.transaction.BusinessTransaction;

/**
 * Applies a moderator's own edit as moderation decisions, so that it is in the audit trail and can be undone. None of
 * them was ever pending, so undoing one queues nothing.
 */
record ModeratorEdit(ListingWriter listings, BusinessTransaction businessTransaction, UserId moderator) {

    /**
     * Closing permanently, or reopening, is recorded as the same closure decision as in the queue. The rest is recorded
     * as an edit.
     */
    void apply(Business current, ListingChange change) {
        Listing before = current.listing();
        Listing after = change.applyTo(before);
        ModerationStatus wasClosed = closureStatusOf(before);
        ModerationStatus isClosed = closureStatusOf(after);
        boolean closure = wasClosed == ModerationStatus.APPROVED || isClosed == ModerationStatus.APPROVED;
        // A repeat records nothing, so that the first decision can still be undone.
        boolean repeated = wasClosed == isClosed && current.origin().curated().containsKey(ListingField.CLOSED);
        if (closure && change.parts().contains(ListingField.CLOSED) && !repeated) {
            listings.apply(businessTransaction, current, change.filter(ListingField.CLOSED::equals), moderator);
            DecisionExecutor.recordAndNotify(
                    new ModerationTransaction(businessTransaction),
                    new ModerationSubject(SubjectKind.CLOSURE, businessTransaction.business()),
                    new SubjectState(wasClosed, 1, null),
                    isClosed,
                    DecisionContext.of(moderator, "A moderator edited the listing"));
        }
        ListingChange rest = change.filter(part -> !(closure && part == ListingField.CLOSED));
        if (!rest.parts().isEmpty()) {
            ModerationTransaction transaction = new ModerationTransaction(businessTransaction);
            String fields = rest.touchedFields().stream()
                    .sorted()
                    .map(field -> field == ListingField.POINT
                            ? "position"
                            : field.label().replace('_', ' '))
                    .collect(Collectors.joining(", "));
            String reason = (before.equals(after) ? "A moderator confirmed: " : "A moderator changed: ") + fields;
            DecisionExecutor.of(new EditModerationHandler(listings))
                    .decide(
                            transaction,
                            new ModerationSubject(
                                    SubjectKind.EDIT,
                                    ListingEditProposals.store(
                                            transaction, rest, moderator, ModerationStatus.REJECTED)),
                            ModerationStatus.APPROVED,
                            new DecisionContext(moderator, reason, null, null, null, true));
        }
    }

    private static ModerationStatus closureStatusOf(Listing listing) {
        return listing.closed() == ClosureStatus.PERMANENTLY ? ModerationStatus.APPROVED : ModerationStatus.REJECTED;
    }
}
