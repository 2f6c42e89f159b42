package org.vicinity.store.business;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.errors.RefusedException;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.UserId;
import org.vicinity.places.Listing;
import org.vicinity.store.moderation.ModerationHandler;
import org.vicinity.store.moderation.ModerationStatus;
import org.vicinity.store.moderation.ModerationTransaction;
import org.vicinity.store.moderation.SubjectKind;
import org.vicinity.store.rules.Ownership;
import org.vicinity.store.transaction.BusinessTransaction;

/** Moderates a proposed listing edit. Approval skips every part that a newer change has set. */
public final class EditModerationHandler implements ModerationHandler {
    private final ListingWriter listings;

    /** @param curated the curated parts before the edit; a missing part was the source's to set */
    private record UndoData(ListingChange applied, Listing replaced, Map<ListingPart, Long> curated) {}

    private record StoredEdit(
            BusinessId business,
            UserId user,
            ModerationStatus status,
            ListingChange change,
            @Nullable UndoData undo) {}

    /** @param overtaken what approval would skip: a field, or some of its entries */
    record EditDetails(
            Map<String, @Nullable Object> current,
            Map<String, @Nullable Object> proposed,
            Set<String> overtaken,
            boolean byOwner) {}

    public EditModerationHandler(ListingWriter listings) {
        this.listings = listings;
    }

    @Override
    public SubjectKind kind() {
        return SubjectKind.EDIT;
    }

    @Override
    public Optional<SubjectState> find(ModerationTransaction transaction, String id) {
        return read(transaction.sql(), id).map(edit -> new SubjectState(edit.status(), 1, edit.user()));
    }

    @Override
    public void setStatus(ActiveDecision decision, String id, ModerationStatus status) {
        BusinessTransaction transaction = decision.transaction().businessTransaction();
        StoredEdit edit = read(transaction.sql(), id).orElseThrow();
        UndoData undo = edit.undo();
        Business current = BusinessTable.get(transaction);
        if (status == ModerationStatus.APPROVED && undo == null) {
            ListingChange applicable = applicableChange(transaction.sql(), edit.change(), current);
            listings.apply(transaction, current, applicable, edit.user());
            undo = new UndoData(applicable, current.listing(), current.origin().curated());
        } else if (status != ModerationStatus.APPROVED && undo != null) {
            revert(transaction, current, undo, decision.moderator());
            undo = null;
        }
        transaction
                .sql()
                .sql("UPDATE listing_edit SET ruling = ?, undo = ?::jsonb WHERE id = ?")
                .param(status.id())
                .param(undo == null ? null : SqlValues.json(undo))
                .param(id)
                .update();
    }

    @Override
    public Optional<?> findDetails(JdbcClient sql, String id) {
        return read(sql, id).map(edit -> {
            Business current =
                    BusinessTable.select(sql, List.of(edit.business())).get(0);
            ListingChange change = edit.change().narrow(listingSeenByAuthor(sql, edit.change(), current));
            ListingChange applicable = applicableChange(sql, edit.change(), current);
            Map<String, @Nullable Object> proposed = change.valuesIn(change.values());
            proposed.putAll(applicable.valuesIn(preview(applicable, current)));
            Map<String, @Nullable Object> present = change.valuesIn(current.listing());
            present.putAll(applicable.valuesIn(current.listing()));
            return new EditDetails(
                    present,
                    proposed,
                    change.parts().stream()
                            .filter(part -> !applicable.parts().contains(part))
                            .map(part ->
                                    (applicable.touchedFields().contains(part.field()) ? part : part.field()).label())
                            .collect(Collectors.toCollection(TreeSet::new)),
                    Ownership.owns(sql, edit.user(), current.id()));
        });
    }

    /** The part of the change that approval would apply at this moment. */
    public static ListingChange applicableChange(JdbcClient sql, ListingChange change, Business current) {
        Listing seen = listingSeenByAuthor(sql, change, current);
        return change.narrow(seen).withoutSuperseded(current.origin().curated(), seen, current.listing());
    }

    /**
     * The listing as the edit's author saw it. An edit stored with a whole address, week or list means only what its
     * author changed in it.
     */
    private static Listing listingSeenByAuthor(JdbcClient sql, ListingChange change, Business current) {
        return BusinessTable.history(sql, current.id(), change.basis(), 1).stream()
                .findFirst()
                // An imported row that has never changed has no history.
                .orElse(current.listing());
    }

    /**
     * An edit that no longer fits within a listing's limits is shown as it was proposed, so that it can be rejected.
     */
    private static Listing preview(ListingChange applicable, Business current) {
        try {
            return applicable.applyTo(current.listing());
        } catch (RefusedException overLimit) {
            return applicable.values();
        }
    }

    private void revert(BusinessTransaction transaction, Business current, UndoData undo, @Nullable UserId by) {
        ListingChange applied = undo.applied().narrow(undo.replaced());
        Map<ListingPart, Long> setSince = new HashMap<>(current.origin().curated());
        undo.curated().forEach(setSince::remove);
        if (!applied.withoutSuperseded(setSince, current.listing(), current.listing())
                .equals(applied)) {
            throw RefusedException.conflict(
                    "A newer edit has changed the same fields. Undo that first, or edit the listing.");
        }
        Map<ListingPart, Long> curated = new HashMap<>(current.origin().curated());
        undo.applied()
                .parts()
                .forEach(part ->
                        curated.compute(part, (same, now) -> undo.curated().get(part)));
        // A field that nobody has touched since is restored whole, with its spelling and order.
        Listing afterEdit = applied.applyTo(undo.replaced());
        Set<ListingPart> parts = new HashSet<>(applied.parts());
        applied.touchedFields().stream()
                .filter(field -> Objects.equals(field.valueIn(afterEdit), field.valueIn(current.listing())))
                .forEach(parts::add);
        // What a rename did to the other names is undone with it, and the name that it gave is not kept.
        Listing renamed = FormerNames.keep(undo.replaced().name(), afterEdit, undo.curated())
                .listing();
        for (ListingPart part : ListingDiff.between(afterEdit, renamed)) {
            parts.add(part);
            curated.compute(part, (same, now) -> undo.curated().get(part));
        }
        listings.save(transaction, current, ListingDiff.copy(parts, undo.replaced(), current.listing()), curated, by);
    }

    private static Optional<StoredEdit> read(JdbcClient sql, String id) {
        return sql.sql("SELECT * FROM listing_edit WHERE id = ?")
                .param(id)
                .query((row, n) -> new StoredEdit(
                        new BusinessId(row.getString("business_id")),
                        new UserId(row.getString("user_id")),
                        ModerationStatus.get(row.getString("ruling")),
                        SqlValues.fromJson(row.getString("change"), ListingChange.class),
                        SqlValues.optional(row, "undo", json -> SqlValues.fromJson(json, UndoData.class))))
                .optional();
    }
}
