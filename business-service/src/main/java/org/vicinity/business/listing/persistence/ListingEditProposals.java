package org.vicinity.business.listing.persistence;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.errors.RefusedException;
import org.vicinity.hours.OpeningHours;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.IdempotencyKey;
import org.vicinity.identity.ModerationId;
import org.vicinity.identity.UserId;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.Listing;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.BusinessTable;
import org.vicinity.store.business.EditModerationHandler;
import org.vicinity.store.business.ListingChange;
import org.vicinity.store.business.ListingField;
import org.vicinity.store.business.ListingWriter;
import org.vicinity.store.moderation.DecisionContext;
import org.vicinity.store.moderation.DecisionExecutor;
import org.vicinity.store.moderation.ModerationStatus;
import org.vicinity.store.moderation.ModerationSubject;
import org.vicinity.store.moderation.ModerationTransaction;
import org.vicinity.store.moderation.QueueItems;
import org.vicinity.store.moderation.SubjectKind;
import org.vicinity.store.transaction.BusinessTransactions;

/**
 * Handles edits proposed by users who are not moderators. An owner's changes to hours, price or temporary closure are
 * approved at once; the rest go to the moderation queue.
 */
@Component
public final class ListingEditProposals {
    private static final Pattern QUOTE = Pattern.compile("[\"'„‚\\p{Pi}\\p{Pf}＂]");

    private static final Pattern COMMENT = Pattern.compile("\"([^\"]*)\"");

    private final ShardRouter router;
    private final BusinessTransactions transactions;
    private final DecisionExecutor decisions;

    /** @param applied the fields that took effect at once */
    public record EditReceipt(
            ModerationId editId,
            ModerationStatus status,
            List<String> applied,
            BusinessId businessId,
            long businessVersion) {}

    public record ProposedEdit(
            ModerationId id,
            BusinessId businessId,
            ModerationStatus status,
            Map<String, @Nullable Object> proposed,
            Instant createdAt) {}

    public ListingEditProposals(ShardRouter router, BusinessTransactions transactions, ListingWriter listings) {
        this.router = router;
        this.transactions = transactions;
        this.decisions = DecisionExecutor.of(new EditModerationHandler(listings));
    }

    public EditReceipt propose(
            BusinessId business, ListingUpdate listingUpdate, UserId by, @Nullable IdempotencyKey key) {
        return transactions.execute(business, key, EditReceipt.class, businessTransaction -> {
            ModerationTransaction transaction = new ModerationTransaction(businessTransaction);
            Business current = BusinessTable.get(businessTransaction);
            ListingChange change = ListingEditor.changeOf(listingUpdate, current);
            boolean owner = businessTransaction.isOwnedBy(by);
            Listing outcome = change.applyTo(current.listing());
            ListingChange trusted =
                    change.filter(part -> owner && isAutoApprovedForOwner(part.field(), current.listing(), outcome));
            ListingChange queued = change.filter(part -> !trusted.parts().contains(part)
                    && !Objects.equals(
                            part.field().valueIn(current.listing()),
                            part.field().valueIn(outcome)));
            List<String> applied = trusted.touchedFields().stream()
                    .flatMap(field -> field.apiNames().stream())
                    .sorted()
                    .toList();
            if (!applied.isEmpty()) {
                ModerationId id = store(transaction, trusted, by, ModerationStatus.PENDING_MODERATION);
                decisions.decide(
                        transaction,
                        new ModerationSubject(SubjectKind.EDIT, id),
                        ModerationStatus.APPROVED,
                        new DecisionContext(
                                null, "The owner's own hours, price or temporary closure", null, null, null, true));
                if (queued.parts().isEmpty()) {
                    return new EditReceipt(
                            id,
                            ModerationStatus.APPROVED,
                            applied,
                            businessTransaction.business(),
                            BusinessTable.get(businessTransaction).version());
                }
            } else if (queued.parts().isEmpty()) {
                throw RefusedException.invalid("The listing already has these values, so there is nothing to change");
            }
            ModerationId id = store(transaction, queued, by, ModerationStatus.PENDING_MODERATION);
            QueueItems.open(
                    transaction,
                    new ModerationSubject(SubjectKind.EDIT, id),
                    by,
                    List.of(owner ? "The owner asks for this edit" : "Someone suggests this fix"));
            return new EditReceipt(
                    id,
                    ModerationStatus.PENDING_MODERATION,
                    applied,
                    businessTransaction.business(),
                    BusinessTable.get(businessTransaction).version());
        });
    }

    /** One person's latest edits of a business, newest first. */
    public List<ProposedEdit> findByUser(BusinessId business, UserId user) {
        return router.bucketShard(business)
                .read(sql -> sql.sql(
                                "SELECT * FROM listing_edit WHERE business_id = ? AND user_id = ? ORDER BY created_at DESC LIMIT 100")
                        .params(business.value(), user.value())
                        .query((row, n) -> {
                            ListingChange change = SqlValues.fromJson(row.getString("change"), ListingChange.class);
                            return new ProposedEdit(
                                    new ModerationId(row.getString("id")),
                                    business,
                                    ModerationStatus.get(row.getString("ruling")),
                                    change.valuesIn(change.values()),
                                    SqlValues.time(row, "created_at"));
                        })
                        .list());
    }

    private static boolean isAutoApprovedForOwner(ListingField field, Listing current, Listing wanted) {
        return (field == ListingField.OPENING_HOURS && !addsComment(current, wanted))
                || field == ListingField.PRICE
                || (field == ListingField.CLOSED
                        && current.closed() != ClosureStatus.PERMANENTLY
                        && wanted.closed() != ClosureStatus.PERMANENTLY);
    }

    /**
     * A quoted comment in opening hours is free text, which is unscreened unless the current hours already contain it.
     */
    private static boolean addsComment(Listing current, Listing wanted) {
        return addsComment(Objects.toString(current.openingHours(), ""), Objects.toString(wanted.openingHours(), ""));
    }

    static boolean addsComment(String current, String wanted) {
        // The rules have every comment in straight quotes, however it was written.
        String rules = OpeningHours.tryParse(current)
                .map(hours -> String.join(" ", hours.rules().values()))
                .orElse("");
        String others = wanted;
        for (MatchResult known :
                COMMENT.matcher(rules + " " + current).results().toList()) {
            others = others.replaceAll(QUOTE.pattern() + Pattern.quote(known.group(1)) + QUOTE.pattern(), "");
        }
        return QUOTE.matcher(others).find();
    }

    static ModerationId store(
            ModerationTransaction transaction, ListingChange change, UserId by, ModerationStatus status) {
        ModerationId id = transaction.newId();
        transaction
                .sql()
                .sql("INSERT INTO listing_edit VALUES (?, ?, ?, ?, ?::jsonb, NULL, ?)")
                .params(
                        id.value(),
                        transaction.businessTransaction().business().value(),
                        by.value(),
                        status.id(),
                        SqlValues.json(change),
                        SqlValues.time(transaction.now()))
                .update();
        return id;
    }
}
