package org.vicinity.store.business;

import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.vicinity.hours.OpeningHours;
import org.vicinity.places.Buckets;
import org.vicinity.places.BusinessId;
import org.vicinity.places.Listing;
import org.vicinity.places.RequestKey;
import org.vicinity.places.UserId;
import org.vicinity.store.business.Business.Origin;
import org.vicinity.store.idempotency.Idempotency;
import org.vicinity.store.shard.Databases;

/** A person's changes to listings. */
public final class ListingWriter {
    private final Idempotency idempotency;
    private final Localities localities;
    private final Clock clock;

    public ListingWriter(Databases databases, Localities localities, Clock clock) {
        this.idempotency = new Idempotency(databases);
        this.localities = localities;
        this.clock = clock;
    }

    /** Returns the business as it was created, also to a repeat under the same key. */
    public Business create(Listing listing, UserId by, @Nullable RequestKey key) {
        requireReadable(listing.openingHours());
        // In the key's own bucket, so that a repeat reaches the shard that holds the first answer.
        BusinessId id = BusinessId.newIn(key == null ? Buckets.any() : key.bucket());
        Business created =
                Business.first(id, listing, localities.of(listing, null, null), new Origin(List.of(), null, Set.of()));
        return idempotency.onShardOf(id, key, Business.class, sql -> {
            BusinessTable.save(sql, List.of(created), by, clock.instant());
            return created;
        });
    }

    /** The change sees the listing under its lock, so two edits to different fields both stand. */
    public Business edit(BusinessId id, UnaryOperator<Listing> change, UserId by, @Nullable RequestKey key) {
        localities.load();
        return idempotency.onShardOf(id, key, Business.class, sql -> {
            Business current = BusinessTable.lock(sql, List.of(id)).stream()
                    .filter(Business::listed)
                    .findFirst()
                    .orElseThrow(id::notFound);
            Listing listing = change.apply(current.listing());
            Set<ListingField> curated = ListingField.differing(current.listing(), listing);
            if (curated.isEmpty()) {
                return current;
            }
            if (curated.contains(ListingField.OPENING_HOURS)) {
                requireReadable(listing.openingHours());
            }
            Origin origin = current.origin();
            curated.addAll(origin.curated());
            Business edited = current.next(
                    current.status(),
                    listing,
                    localities.of(listing, null, current),
                    new Origin(origin.sourceIds(), origin.attribution(), curated));
            BusinessTable.save(sql, List.of(edited), by, clock.instant());
            return edited;
        });
    }

    private static void requireReadable(@Nullable String openingHours) {
        if (openingHours != null) {
            OpeningHours.parse(openingHours);
        }
    }
}
