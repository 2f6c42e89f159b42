package org.vicinity.cli.importing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.vicinity.placefiles.RowSink;
import org.vicinity.places.SourcedListing;
import org.vicinity.store.business.ListingImport;

/** Takes one file's rows as they are read, and writes them in batches. */
final class FileImport implements RowSink {
    private static final int BATCH = 1000;

    private final String file;
    private final Function<List<SourcedListing>, ListingImport.Outcome> store;
    private final Tally tally;
    private final Progress progress;
    private final List<SourcedListing> batch = new ArrayList<>();

    FileImport(
            String file, Function<List<SourcedListing>, ListingImport.Outcome> store, Tally tally, Progress progress) {
        this.file = file;
        this.store = store;
        this.tally = tally;
        this.progress = progress;
    }

    @Override
    public void place(String where, SourcedListing place) {
        batch.add(place);
        if (batch.size() == BATCH) {
            flush();
        }
    }

    @Override
    public void rejected(String where, String cause) {
        tally.rejected();
        progress.say(file + ", " + where + ": rejected. " + cause);
    }

    @Override
    public void dropped(String where, String field, String cause) {
        if (field.equals("opening_hours")) {
            tally.unknownHours();
        }
        progress.say(file + ", " + where + ": loaded without " + field + ". " + cause);
    }

    @Override
    public void progress(double fraction) {
        progress.reach(fraction);
    }

    void flush() {
        if (!batch.isEmpty()) {
            tally.written(batch.size(), store.apply(List.copyOf(batch)));
            batch.clear();
        }
    }
}
