package org.vicinity.indexer;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.vicinity.events.BusinessChanged;
import org.vicinity.events.BusinessesListed;
import org.vicinity.events.Event;
import org.vicinity.events.Projection;
import org.vicinity.events.consuming.EventHandler;
import org.vicinity.hours.HolidayRegion;
import org.vicinity.indexer.BulkWriter.Write;
import org.vicinity.places.BusinessId;
import org.vicinity.places.Closure;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.Rating;
import org.vicinity.searchindex.Card;
import org.vicinity.searchindex.Cells;
import org.vicinity.searchindex.PlaceDocument;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.Businesses;
import org.vicinity.store.shard.Databases;

/**
 * Indexes each named business as it is now. Every cell that it has left keeps a tombstone at its current version, so a
 * late write cannot bring the old document back.
 */
@Component
final class IndexUpdates implements EventHandler {
    /** More than one event names, so that a document which is refused for good takes no other with it. */
    private static final int AT_ONCE = 1000;

    private final Businesses businesses;
    private final Generations generations;
    private final BulkWriter index;

    IndexUpdates(Databases databases, Generations generations, BulkWriter index) {
        this.businesses = new Businesses(databases);
        this.generations = generations;
        this.index = index;
    }

    @Override
    public Projection projection() {
        return Projection.SEARCH_INDEX;
    }

    @Override
    public void handle(List<Event> events) {
        List<BusinessId> ids = Stream.concat(
                        Event.only(BusinessChanged.class, events).stream().map(BusinessChanged::businessId),
                        Event.only(BusinessesListed.class, events).stream()
                                .flatMap(event -> event.businessIds().stream()))
                .distinct()
                .toList();
        for (int from = 0; from < ids.size(); from += AT_ONCE) {
            update(ids.subList(from, Math.min(ids.size(), from + AT_ONCE)));
        }
    }

    private void update(List<BusinessId> ids) {
        Generation generation = generations.current();
        List<Business> current = businesses.findAll(ids);
        Map<BusinessId, List<GeoPoint>> points = businesses.pointsEver(current.stream()
                .filter(business -> business.version() > 1)
                .map(Business::id)
                .toList());
        List<Write> tombstones = new ArrayList<>();
        List<Write> documents = new ArrayList<>();
        for (Business business : current) {
            String cell = Cells.of(business.listing().point());
            points.getOrDefault(business.id(), List.of()).stream()
                    .map(Cells::of)
                    .distinct()
                    .filter(other -> !other.equals(cell))
                    .forEach(other -> tombstones.add(new Write(business.id(), other, business.version(), null)));
            PlaceDocument document = business.listed() && business.listing().closed() != Closure.PERMANENTLY
                    ? PlaceDocument.of(card(business, generation))
                    : null;
            documents.add(new Write(business.id(), cell, business.version(), document));
        }
        // Searches must see a place leave its old cell before they see it arrive, or it is listed twice.
        index.write(tombstones, true);
        index.write(documents, false);
    }

    private static Card card(Business business, Generation generation) {
        Listing listing = business.listing();
        Rating rating = business.histogram().rating();
        HolidayRegion holidays = business.locality().holidays();
        return new Card(
                business.id().value(),
                listing.name(),
                listing.names().values().stream()
                        .filter(name -> !name.equals(listing.name()))
                        .distinct()
                        .toList(),
                listing.address(),
                listing.attributes(),
                listing.point(),
                listing.categories(),
                listing.price(),
                rating,
                rating.bayesian(generation.meanFor(listing.categories())),
                business.hoursInForce(),
                business.locality().zone().getId(),
                holidays == null ? null : holidays.code(),
                business.firstPhotos().stream().findFirst().orElse(null));
    }
}
