package org.vicinity.business.listing.persistence;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.vicinity.database.idempotency.IdempotencyKeys;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.hours.OpeningHours;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.Caller;
import org.vicinity.identity.IdBuckets;
import org.vicinity.identity.IdempotencyKey;
import org.vicinity.identity.Role;
import org.vicinity.identity.UserId;
import org.vicinity.places.Listing;
import org.vicinity.places.PhoneNumbers;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.Business.Origin;
import org.vicinity.store.business.BusinessStatus;
import org.vicinity.store.business.BusinessTable;
import org.vicinity.store.business.ListingChange;
import org.vicinity.store.business.ListingDiff;
import org.vicinity.store.business.ListingField;
import org.vicinity.store.business.ListingPart;
import org.vicinity.store.business.ListingWriter;
import org.vicinity.store.business.LocalityResolver;
import org.vicinity.store.location.TownAssigner;
import org.vicinity.store.moderation.DecisionContext;
import org.vicinity.store.moderation.DecisionExecutor;
import org.vicinity.store.moderation.ModerationHandler;
import org.vicinity.store.moderation.ModerationStatus;
import org.vicinity.store.moderation.ModerationSubject;
import org.vicinity.store.moderation.ModerationTransaction;
import org.vicinity.store.moderation.QueueItems;
import org.vicinity.store.moderation.SubjectKind;
import org.vicinity.store.transaction.BusinessTransaction;
import org.vicinity.store.transaction.BusinessTransactions;

/** Creates listings, and applies a moderator's edits. Other users' edits go through {@link ListingEditProposals}. */
@Component
public final class ListingEditor {
    private final IdempotencyKeys idempotency;
    private final BusinessTransactions transactions;
    private final LocalityResolver localities;
    private final ListingWriter listings;
    private final TownAssigner towns;
    private final Clock clock;

    public record CreatedBusiness(BusinessId id, BusinessStatus status) {}

    public ListingEditor(
            ShardRouter router,
            BusinessTransactions transactions,
            LocalityResolver localities,
            ListingWriter listings,
            Clock clock) {
        this.idempotency = new IdempotencyKeys(router);
        this.transactions = transactions;
        this.localities = localities;
        this.listings = listings;
        this.towns = new TownAssigner(router, clock);
        this.clock = clock;
    }

    /** A moderator's place is listed at once; anyone else's waits in the moderation queue. */
    public CreatedBusiness create(Listing listing, Caller by, @Nullable IdempotencyKey key) {
        requireParsable(listing, Set.of(ListingField.OPENING_HOURS, ListingField.PHONE));
        // Use the key's own bucket, so that a retry reaches the shard that holds the first response.
        BusinessId id = BusinessId.newIn(key == null ? IdBuckets.randomBucket() : key.bucket());
        BusinessStatus status = by.hasRole(Role.MODERATOR) ? BusinessStatus.ACTIVE : BusinessStatus.PENDING_MODERATION;
        Business created = Business.firstVersion(
                id,
                status,
                towns.assign(listing),
                localities.resolve(listing, null, null),
                new Origin(List.of(), null, Map.of()));
        return idempotency.onShardOf(id, key, CreatedBusiness.class, sql -> {
            BusinessTransaction transaction = new BusinessTransaction(sql, id, created.version(), clock.instant());
            BusinessTable.save(sql, List.of(created), by.id(), transaction.now());
            if (created.listed()) {
                recordAddition(new ModerationTransaction(transaction), by.id());
            } else {
                QueueItems.open(
                        new ModerationTransaction(transaction),
                        new ModerationSubject(SubjectKind.BUSINESS, id),
                        by.id(),
                        List.of("Someone suggests this place"));
            }
            return new CreatedBusiness(id, status);
        });
    }

    /** A moderator's edit, which needs nobody's approval. */
    public Business edit(BusinessId id, ListingUpdate listingUpdate, UserId by, @Nullable IdempotencyKey key) {
        localities.preload();
        return transactions.execute(id, key, Business.class, transaction -> {
            Business current = BusinessTable.get(transaction);
            new ModeratorEdit(listings, transaction, by).apply(current, changeOf(listingUpdate, current));
            return BusinessTable.get(transaction);
        });
    }

    /**
     * A request that changes nothing confirms the fields that it names, unless it was based on an older view of them.
     */
    static ListingChange changeOf(ListingUpdate listingUpdate, Business current) {
        Optional<Listing> seen = listingUpdate.findSeen(current.listing());
        Listing before = seen.orElse(current.listing());
        Listing wanted = listingUpdate.applyTo(before);
        Set<ListingPart> parts = ListingDiff.between(before, wanted);
        requireParsable(wanted, parts.stream().map(ListingPart::field).collect(Collectors.toSet()));
        if (parts.isEmpty() && seen.isEmpty()) {
            // Naming one address line, name or attribute says nothing about the others.
            parts.addAll(listingUpdate.namedFields());
            parts.removeAll(Set.of(ListingField.ADDRESS, ListingField.NAMES, ListingField.OTHER_NAMES));
            if (parts.remove(ListingField.ATTRIBUTES)) {
                wanted.knownAttributes().keySet().forEach(attribute -> parts.add(ListingPart.of(attribute)));
            }
        }
        return new ListingChange(parts, wanted, current.version());
    }

    /** Validates only the fields that the user supplied, so that an odd value from elsewhere blocks no other edit. */
    private static void requireParsable(Listing listing, Set<ListingField> given) {
        if (given.contains(ListingField.OPENING_HOURS) && listing.openingHours() != null) {
            OpeningHours.parse(listing.openingHours());
        }
        if (given.contains(ListingField.PHONE) && listing.phone() != null) {
            PhoneNumbers.require("phone", listing.phone());
        }
    }

    /** Puts a moderator's new place in the audit trail, where it can be undone. */
    private static void recordAddition(ModerationTransaction transaction, UserId moderator) {
        DecisionExecutor.recordAndNotify(
                transaction,
                new ModerationSubject(SubjectKind.ADDITION, transaction.newId()),
                new ModerationHandler.SubjectState(ModerationStatus.REJECTED, 1, null),
                ModerationStatus.APPROVED,
                DecisionContext.of(moderator, "A moderator added it"));
    }
}
