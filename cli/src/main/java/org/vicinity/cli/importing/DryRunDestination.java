package org.vicinity.cli.importing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.vicinity.cli.transfer.persistence.ExportedPlace;
import org.vicinity.cli.transfer.persistence.ExportedReview;
import org.vicinity.cli.transfer.persistence.ImportOutcome;
import org.vicinity.cli.transfer.persistence.ListingImport;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.UserId;
import org.vicinity.placefiles.DiskBackedMaps;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.SourcedListing;
import org.vicinity.store.business.ImportedClosureWriter;

/**
 * Reports what an import would do without storing anything. Rows that it has already counted are tracked in a temporary
 * file.
 */
final class DryRunDestination implements ImportDestination {
    private final StoreDestination store;
    private final DiskBackedMaps maps;

    /** The places seen so far, keyed by both source id and business id. */
    private final Map<String, String> places;

    /** For each business and author, the recency of the review that would be live. */
    private final Map<String, String> reviews;

    DryRunDestination(StoreDestination store, DiskBackedMaps maps) {
        this.store = store;
        this.maps = maps;
        places = maps.map("places");
        reviews = maps.map("reviews");
    }

    @Override
    public ListingImport.Outcome writeListings(List<SourcedListing> batch) {
        return store.listings()
                .preview(batch.stream().filter(row -> markSeen(row.sourceId())).toList(), store.region());
    }

    @Override
    public Map<String, ImportedClosureWriter.ClosureOutcome> close(List<String> sourceIds) {
        Map<String, ImportedClosureWriter.ClosureOutcome> outcomes =
                new HashMap<>(store.closures().close(sourceIds, false));
        outcomes.replaceAll((source, outcome) ->
                outcome.effect() == ImportedClosureWriter.ClosureEffect.CLOSED && !markSeen("closed " + source)
                        ? new ImportedClosureWriter.ClosureOutcome(
                                outcome.id(), outcome.name(), ImportedClosureWriter.ClosureEffect.ALREADY_CLOSED)
                        : outcome);
        return outcomes;
    }

    @Override
    public List<ImportOutcome> writePlaces(List<ExportedPlace> batch) {
        List<ImportOutcome> outcomes = new ArrayList<>(store.places().restore(batch, false));
        for (int i = 0; i < batch.size(); i++) {
            ExportedPlace place = batch.get(i);
            if (outcomes.get(i) != ImportOutcome.NO_BUSINESS
                    || places.containsKey(String.valueOf(place.mergedInto()))) {
                outcomes.set(
                        i,
                        markSeen(place.id().value()) && outcomes.get(i) != ImportOutcome.UNCHANGED
                                ? ImportOutcome.CREATED
                                : ImportOutcome.UNCHANGED);
            }
        }
        return outcomes;
    }

    @Override
    public List<ImportOutcome> writeReviews(List<ExportedReview> batch) {
        List<ImportOutcome> stored = store.reviews().add(batch, false);
        return IntStream.range(0, batch.size())
                .mapToObj(i -> outcomeOf(batch.get(i), stored.get(i)))
                .toList();
    }

    @Override
    public void writeLocations(List<GazetteerEntry> batch) {
        // Locations do not affect a place's outcome.
    }

    @Override
    public void writeWithheldReviews(List<String> digests) {
        // These come after the export's reviews and do not affect its counts.
    }

    @Override
    public void writeAuthors(Map<UserId, String> names) {
        // An author's name does not affect a review's outcome, so there is nothing to track.
    }

    /** A place that the import would have created gets a placeholder id. */
    @Override
    public Map<String, BusinessId> findBusinessIds(Set<String> sourceIds) {
        Map<String, BusinessId> ids = new HashMap<>(store.findBusinessIds(sourceIds));
        for (String source : sourceIds) {
            if (places.containsKey(source)) {
                BusinessId id = ids.computeIfAbsent(
                        source,
                        any -> new BusinessId(
                                UserId.fromExternalName("dry run", source).value()));
                maps.put(places, id.value(), "");
            }
        }
        return ids;
    }

    @Override
    public Map<UserId, String> findAuthorNames(Set<UserId> authors) {
        return store.findAuthorNames(authors);
    }

    private ImportOutcome outcomeOf(ExportedReview review, ImportOutcome stored) {
        if (stored == ImportOutcome.UNCHANGED
                || (stored == ImportOutcome.NO_BUSINESS
                        && !places.containsKey(review.businessId().value()))) {
            return stored;
        }
        String pair = review.businessId().value() + review.userId().value();
        String previousRecency = reviews.get(pair);
        if (previousRecency != null && previousRecency.compareTo(review.recency()) >= 0) {
            return ImportOutcome.UNCHANGED;
        }
        maps.put(reviews, pair, review.recency());
        return previousRecency != null || stored == ImportOutcome.UPDATED
                ? ImportOutcome.UPDATED
                : ImportOutcome.CREATED;
    }

    private boolean markSeen(String place) {
        boolean isNew = !places.containsKey(place);
        maps.put(places, place, "");
        return isNew;
    }
}
