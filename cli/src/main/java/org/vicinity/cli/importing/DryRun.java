package org.vicinity.cli.importing;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.vicinity.hours.HolidayRegion;
import org.vicinity.places.Digests;
import org.vicinity.places.SourcedListing;
import org.vicinity.store.business.ListingImport;

/** Says what an import would do. It stores nothing, so it has to remember which places it has already counted. */
final class DryRun implements Function<List<SourcedListing>, ListingImport.Outcome> {
    private final ListingImport listings;
    private final @Nullable HolidayRegion region;
    private final Set<Long> counted = new HashSet<>();

    DryRun(ListingImport listings, @Nullable HolidayRegion region) {
        this.listings = listings;
        this.region = region;
    }

    @Override
    public ListingImport.Outcome apply(List<SourcedListing> batch) {
        return listings.preview(
                batch.stream()
                        .filter(row -> counted.add(
                                ByteBuffer.wrap(Digests.sha256(row.sourceId())).getLong()))
                        .toList(),
                region);
    }
}
