package org.vicinity.cli.importing;

import java.util.Locale;
import org.vicinity.store.business.ListingImport;

/** What became of the rows of one import. */
final class Tally {
    private long offered;
    private long created;
    private long updated;
    private long rejected;
    private long unknownHours;

    record Totals(long created, long updated, long unchanged, long rejected, long unknownHours) {}

    void written(int rows, ListingImport.Outcome outcome) {
        offered += rows;
        created += outcome.created();
        updated += outcome.updated();
    }

    void rejected() {
        rejected++;
    }

    void unknownHours() {
        unknownHours++;
    }

    boolean anyLoaded() {
        return offered > 0;
    }

    Totals totals() {
        return new Totals(created, updated, offered - created - updated, rejected, unknownHours);
    }

    String sentence() {
        Totals totals = totals();
        return String.format(
                        Locale.ROOT,
                        "%,d created, %,d updated, %,d unchanged, %,d rejected.",
                        created,
                        updated,
                        totals.unchanged(),
                        rejected)
                + (unknownHours == 0
                        ? ""
                        : String.format(
                                Locale.ROOT, " Hours that could not be read, and are unknown: %,d.", unknownHours));
    }
}
