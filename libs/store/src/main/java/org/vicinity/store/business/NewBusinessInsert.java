package org.vicinity.store.business;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.dao.DuplicateKeyException;
import org.vicinity.database.outbox.Outbox;
import org.vicinity.database.shard.CopyRows;
import org.vicinity.database.shard.Database;
import org.vicinity.events.BusinessesListed;

/**
 * Bulk-inserts the new businesses of an import. To save writes, they have no history row until they change, and they
 * share events.
 */
public final class NewBusinessInsert {

    private static final int MAX_ATTEMPTS = 10;
    private static final String COPY_TARGET = "business (" + String.join(", ", BusinessRow.COLUMNS) + ")";

    private NewBusinessInsert() {}

    /** Reruns the work if a concurrent import has inserted one of the same businesses, so that it reads them again. */
    public static <T> T retryOnDuplicateKey(Supplier<T> work) {
        for (int attempt = 1; ; attempt++) {
            try {
                return work.get();
            } catch (DuplicateKeyException e) {
                if (attempt == MAX_ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    /** Inserts in the caller's transaction, if there is one, and in id order, so that two imports cannot deadlock. */
    public static void add(Database shard, List<Business> businesses, Instant now) {
        if (businesses.isEmpty()) {
            return;
        }
        List<Business> sorted = businesses.stream()
                .sorted(Comparator.comparing(business -> business.id().value()))
                .toList();
        CopyRows rows = new CopyRows(COPY_TARGET);
        CopyRows uncompared = new CopyRows("uncompared (business_id, version, band, lng)");
        String importedAt = now.toString();
        for (Business business : sorted) {
            BusinessRow row = BusinessRow.of(business);
            rows.add(row.copyValues(importedAt));
            if (business.listed() && !business.origin().generated()) {
                uncompared.add(
                        row.id(),
                        row.version(),
                        (int) Math.floor(row.lat() * NearbyBusinesses.BANDS_PER_DEGREE),
                        row.lng());
            }
        }
        shard.change(sql -> {
            shard.copy(rows);
            shard.copy(uncompared);
            Outbox.add(
                    sql, BusinessesListed.of(sorted.stream().map(Business::id).toList(), now));
        });
    }
}
