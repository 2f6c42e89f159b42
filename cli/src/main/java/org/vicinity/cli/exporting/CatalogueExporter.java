package org.vicinity.cli.exporting;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.vicinity.cli.fleet.FleetConnection;
import org.vicinity.cli.transfer.persistence.ExportedPlace;
import org.vicinity.cli.transfer.persistence.PlaceTransfer;
import org.vicinity.cli.transfer.persistence.ReviewExport;
import org.vicinity.cli.transfer.persistence.WithheldReviews;
import org.vicinity.identity.BusinessId;
import org.vicinity.placefiles.ExportFileReader;
import org.vicinity.placefiles.PlaceRow;
import org.vicinity.placefiles.SafeCsvWriter;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.business.BusinessStatus;
import org.vicinity.store.business.SourceIdRegistry;

/** Streams the public places and reviews from the store in one format. An instance serves one export. */
final class CatalogueExporter {
    private static final List<String> REVIEW_HEADINGS = List.of(
            "id",
            "business_id",
            "business_name",
            "user_id",
            "author_name",
            "stars",
            "text",
            "useful_count",
            "created_at",
            "updated_at",
            "reply",
            "generated",
            "attribution");

    private final PlaceTransfer transfer;
    private final BusinessReader businesses;
    private final ReviewExport reviewExport;
    private final WithheldReviews withheld;
    private final Clock clock;
    private final Writer out;
    private long places;
    private long reviews;

    record Totals(long places, long reviews) {}

    CatalogueExporter(FleetConnection fleet, Writer out) {
        this.transfer = new PlaceTransfer(fleet.databases(), fleet.clock());
        this.businesses = new BusinessReader(fleet.databases());
        this.reviewExport = new ReviewExport(fleet.databases());
        this.withheld = new WithheldReviews(fleet.databases());
        this.clock = fleet.clock();
        this.out = out;
    }

    Totals write(ExportFormat format) throws IOException {
        switch (format) {
            case VICINITY -> writeNativeFormat();
            case CSV -> writePlacesCsv();
            case GEOJSON -> writeGeoJson();
            case REVIEWS_CSV -> writeReviewsCsv();
        }
        return new Totals(places, reviews);
    }

    /** Writes Vicinity's own format. Merged ids come after the places that they were merged into. */
    private void writeNativeFormat() {
        append(ExportJson.toJsonLine(new TreeMap<>(
                Map.of(ExportFileReader.VERSION_KEY, ExportFileReader.VERSION, "written_at", clock.instant()))));
        // A merge during the scan can move reviews to a business that was already written, so those businesses are
        // written again. An import keeps the first of any duplicates.
        List<BusinessId> mergedDuringScan =
                transfer.mergedDuring(() -> transfer.forEachBatch(BusinessStatus.ACTIVE, this::writeWithReviews));
        writeWithReviews(
                businesses
                        .findAll(mergedDuringScan.stream()
                                .map(businesses::resolveCanonicalId)
                                .distinct()
                                .toList())
                        .stream()
                        .filter(Business::listed)
                        .toList());
        transfer.forEachBatch(
                BusinessStatus.MERGED,
                batch -> batch.forEach(merged -> businesses
                        .findListed(businesses.resolveCanonicalId(merged.id()))
                        .filter(survivor -> !survivor.id().equals(merged.id()))
                        .ifPresent(survivor -> writePlace(ExportedPlace.of(merged, survivor.id())))));
        withheld.forEachBatch(digests -> append(ExportJson.toJsonLine(Map.of(ExportFileReader.WITHHELD_KEY, digests))));
        append(ExportJson.toJsonLine(Map.of("end", new Totals(places, reviews))));
    }

    private void writeWithReviews(List<Business> batch) {
        batch.forEach(business -> writePlace(ExportedPlace.of(business, null)));
        reviewExport.forEach(batch.stream().map(Business::id).toList(), review -> {
            append(ExportJson.toJsonLine(Map.of("review", review)));
            reviews++;
        });
    }

    private void writePlace(ExportedPlace place) {
        append(ExportJson.toJsonLine(Map.of("place", place)));
        places++;
    }

    private void writePlacesCsv() throws IOException {
        SafeCsvWriter table = new SafeCsvWriter(out, PlaceRow.headings());
        forEachRow(row -> table.write(row.cells().values()));
    }

    private void writeGeoJson() {
        append("{\"type\":\"FeatureCollection\",\"features\":[");
        forEachRow(row -> append((places == 0 ? "\n" : ",\n") + row.toGeoJson()));
        append("\n]}\n");
    }

    private void writeReviewsCsv() throws IOException {
        SafeCsvWriter table = new SafeCsvWriter(out, REVIEW_HEADINGS);
        transfer.forEachBatch(BusinessStatus.ACTIVE, batch -> {
            Map<BusinessId, Business> byId =
                    batch.stream().collect(Collectors.toMap(Business::id, business -> business));
            reviewExport.forEach(byId.keySet(), review -> {
                Business business = Objects.requireNonNull(byId.get(review.businessId()));
                table.write(List.of(
                        review.id(),
                        review.businessId(),
                        business.listing().name(),
                        review.userId(),
                        review.authorName(),
                        review.stars(),
                        review.text(),
                        review.usefulCount(),
                        review.createdAt(),
                        review.updatedAt(),
                        review.reply() == null ? "" : review.reply().text(),
                        review.generated(),
                        business.origin().allCredits()));
                reviews++;
            });
        });
    }

    private void forEachRow(Consumer<PlaceRow> rows) {
        transfer.forEachBatch(
                BusinessStatus.ACTIVE,
                batch -> batch.forEach(business -> {
                    String sourceId = business.origin().sourceIds().stream()
                            .findFirst()
                            .orElse(SourceIdRegistry.OWN_SOURCE_PREFIX + business.id());
                    rows.accept(new PlaceRow(
                            business.id(),
                            sourceId,
                            business.listing(),
                            business.histogram().rating(),
                            business.origin().allCredits()));
                    places++;
                }));
    }

    private void append(String text) {
        try {
            out.write(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
