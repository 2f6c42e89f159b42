package org.vicinity.indexing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.hours.HolidayRegion;
import org.vicinity.identity.BusinessId;
import org.vicinity.indexing.BulkWriter.DocumentWrite;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.Rating;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceDocument;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.searchindex.RoutingGeohash;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.review.ReviewPhraseTable;

/**
 * Indexes the current state of businesses. Every routing region that a business has left keeps a tombstone at its
 * current version, so a late write cannot bring the old document back.
 */
public final class BusinessIndexer {
    private final ShardRouter router;
    private final BusinessReader businesses;
    private final BulkWriter bulk;

    public BusinessIndexer(ShardRouter router, PlaceIndex index) {
        this.router = router;
        this.businesses = new BusinessReader(router);
        this.bulk = new BulkWriter(index);
    }

    public void write(List<BusinessId> ids, List<IndexGenerations.Index> indexes) {
        List<Business> current = businesses.findSkippingInvalid(ids);
        Map<BusinessId, List<GeoPoint>> points = businesses.historicalPoints(current.stream()
                .filter(business -> business.version() > 1)
                .map(Business::id)
                .toList());
        Map<BusinessId, List<String>> phrases = ReviewPhraseTable.read(router, current);
        List<DocumentWrite> tombstones = new ArrayList<>();
        for (Business business : current) {
            points.getOrDefault(business.id(), List.of()).stream()
                    .map(RoutingGeohash::of)
                    .distinct()
                    .filter(other -> !other.equals(routingRegionOf(business)))
                    .forEach(
                            other -> tombstones.add(new DocumentWrite(business.id(), other, business.version(), null)));
        }
        for (IndexGenerations.Index index : indexes) {
            // Searches must see a place leave its old routing region before they see it in the new one, or it is listed
            // twice.
            bulk.write(index, tombstones, true);
            bulk.write(
                    index,
                    current.stream()
                            .map(business -> document(business, phrases, index.generation()))
                            .toList(),
                    false);
        }
    }

    static String routingRegionOf(Business business) {
        return RoutingGeohash.of(business.listing().point());
    }

    /** Empty for a business that search does not show. */
    static Optional<PlaceCard> card(
            Business business, Map<BusinessId, List<String>> phrases, IndexGeneration generation) {
        Listing listing = business.listing();
        if (!business.listed() || listing.closed() == ClosureStatus.PERMANENTLY) {
            return Optional.empty();
        }
        Rating rating = business.histogram().rating();
        HolidayRegion holidays = business.locality().holidays();
        return Optional.of(new PlaceCard(
                business.id().value(),
                listing.name(),
                PlaceCard.otherNames(listing),
                listing.address(),
                listing.attributes(),
                listing.point(),
                listing.categories(),
                listing.price(),
                rating,
                rating.bayesian(generation.meanFor(listing.categories())),
                business.effectiveHours(),
                business.locality().zone().getId(),
                holidays == null ? null : holidays.code(),
                business.firstPhotos().stream().findFirst().orElse(null),
                listing.absentAttributes(),
                listing.description(),
                phrases.getOrDefault(business.id(), List.of())));
    }

    private static DocumentWrite document(
            Business business, Map<BusinessId, List<String>> phrases, IndexGeneration generation) {
        return new DocumentWrite(
                business.id(),
                routingRegionOf(business),
                business.version(),
                card(business, phrases, generation).map(PlaceDocument::of).orElse(null));
    }
}
