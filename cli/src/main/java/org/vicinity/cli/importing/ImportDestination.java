package org.vicinity.cli.importing;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.vicinity.cli.transfer.persistence.ExportedPlace;
import org.vicinity.cli.transfer.persistence.ExportedReview;
import org.vicinity.cli.transfer.persistence.ImportOutcome;
import org.vicinity.cli.transfer.persistence.ListingImport;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.UserId;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.SourcedListing;
import org.vicinity.store.business.ImportedClosureWriter;

/** Receives an import's batches: either the store or a dry run. Outcomes are returned in batch order. */
interface ImportDestination {
    ListingImport.Outcome writeListings(List<SourcedListing> batch);

    Map<String, ImportedClosureWriter.ClosureOutcome> close(List<String> sourceIds);

    List<ImportOutcome> writePlaces(List<ExportedPlace> batch);

    List<ImportOutcome> writeReviews(List<ExportedReview> batch);

    void writeLocations(List<GazetteerEntry> batch);

    void writeWithheldReviews(List<String> digests);

    void writeAuthors(Map<UserId, String> names);

    Map<String, BusinessId> findBusinessIds(Set<String> sourceIds);

    Map<UserId, String> findAuthorNames(Set<UserId> authors);
}
