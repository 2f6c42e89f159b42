package org.vicinity.cli.importing;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.vicinity.cli.fleet.FleetConnection;
import org.vicinity.cli.transfer.persistence.ExportedPlace;
import org.vicinity.cli.transfer.persistence.ExportedReview;
import org.vicinity.cli.transfer.persistence.ImportOutcome;
import org.vicinity.cli.transfer.persistence.ImportedAuthors;
import org.vicinity.cli.transfer.persistence.ListingImport;
import org.vicinity.cli.transfer.persistence.PlaceTransfer;
import org.vicinity.cli.transfer.persistence.ReviewImport;
import org.vicinity.cli.transfer.persistence.WithheldReviews;
import org.vicinity.hours.HolidayRegion;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.UserId;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.SourcedListing;
import org.vicinity.store.business.ImportedClosureWriter;
import org.vicinity.store.business.LocalityResolver;

/** Writes an import's batches to the databases. */
record StoreDestination(
        ListingImport listings,
        ImportedClosureWriter closures,
        PlaceTransfer places,
        ReviewImport reviews,
        WithheldReviews withheld,
        ImportedAuthors authors,
        LocationImport locations,
        @Nullable HolidayRegion region)
        implements ImportDestination {

    static StoreDestination of(FleetConnection fleet, @Nullable HolidayRegion region) {
        return new StoreDestination(
                new ListingImport(fleet.databases(), new LocalityResolver(), fleet.clock()),
                new ImportedClosureWriter(fleet.databases(), fleet.clock()),
                new PlaceTransfer(fleet.databases(), fleet.clock()),
                new ReviewImport(fleet.databases(), fleet.clock()),
                new WithheldReviews(fleet.databases()),
                new ImportedAuthors(fleet.databases(), fleet.clock()),
                new LocationImport(fleet.databases(), fleet.clock()),
                region);
    }

    @Override
    public ListingImport.Outcome writeListings(List<SourcedListing> batch) {
        ListingImport.Outcome outcome = listings.write(batch, region);
        locations.placesRead(batch, outcome.created() + outcome.updated() > 0);
        return outcome;
    }

    @Override
    public void writeLocations(List<GazetteerEntry> batch) {
        locations.write(batch);
    }

    @Override
    public Map<String, ImportedClosureWriter.ClosureOutcome> close(List<String> sourceIds) {
        return closures.close(sourceIds, true);
    }

    @Override
    public List<ImportOutcome> writePlaces(List<ExportedPlace> batch) {
        return places.restore(batch, true);
    }

    @Override
    public List<ImportOutcome> writeReviews(List<ExportedReview> batch) {
        return reviews.add(batch, true);
    }

    @Override
    public void writeWithheldReviews(List<String> digests) {
        withheld.add(digests);
    }

    @Override
    public void writeAuthors(Map<UserId, String> names) {
        authors.write(names);
    }

    @Override
    public Map<String, BusinessId> findBusinessIds(Set<String> sourceIds) {
        return places.findBySource(sourceIds);
    }

    @Override
    public Map<UserId, String> findAuthorNames(Set<UserId> ids) {
        return authors.findNames(ids);
    }
}
