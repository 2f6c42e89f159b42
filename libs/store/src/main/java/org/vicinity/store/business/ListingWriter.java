package org.vicinity.store.business;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.vicinity.identity.UserId;
import org.vicinity.places.Listing;
import org.vicinity.store.business.Business.Origin;
import org.vicinity.store.transaction.BusinessTransaction;

/** Stores the next version of a listing that a person has changed, and records which parts no import may overwrite. */
public final class ListingWriter {
    private final LocalityResolver localities;

    public ListingWriter(LocalityResolver localities) {
        this.localities = localities;
    }

    public Business apply(
            BusinessTransaction transaction, Business current, ListingChange change, @Nullable UserId by) {
        Map<ListingPart, Long> curated = new HashMap<>(current.origin().curated());
        change.parts().forEach(part -> curated.put(part, change.basis()));
        FormerNames.CuratedListing next =
                FormerNames.keep(current.listing().name(), change.applyTo(current.listing()), curated);
        return save(transaction, current, next.listing(), next.curated(), by);
    }

    public Business save(
            BusinessTransaction transaction,
            Business current,
            Listing listing,
            Map<ListingPart, Long> curated,
            @Nullable UserId by) {
        Origin origin = new Origin(
                current.origin().sourceIds(),
                current.origin().attribution(),
                curated,
                current.origin().absorbed());
        Business edited =
                current.nextVersion(current.status(), listing, localities.resolve(listing, null, current), origin);
        BusinessTable.save(transaction.sql(), List.of(edited), by, transaction.now());
        return edited;
    }
}
