package org.vicinity.backup;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.vicinity.backup.persistence.BackupTable;
import org.vicinity.indexing.IndexGeneration;

/**
 * Describes a backup's contents. It is written last, so a folder without one is unfinished.
 *
 * @param databases by name, the global one first
 * @param photos by folder
 * @param site the SHA-256 of each file of the site's folder; null in a backup of an earlier release
 * @param generation the search index's ranking parameters; null if the index was unavailable
 */
public record BackupManifest(
        int format,
        String id,
        Instant takenAt,
        Map<String, DatabaseDump> databases,
        Map<String, PhotoDigest> photos,
        @Nullable Map<String, String> site,
        @Nullable IndexGeneration generation) {
    static final int FORMAT = 1;

    /** @param schema the database's migration version */
    public record DatabaseDump(int schema, List<TableDump> tables) {}

    public record TableDump(BackupTable table, long rows) {}

    /** @param sha256 of the files' keys and contents, in key order */
    public record PhotoDigest(int files, String sha256) {}

    public long photoFiles() {
        return photos.values().stream().mapToLong(PhotoDigest::files).sum();
    }

    public long rows() {
        return databases.values().stream()
                .flatMap(dump -> dump.tables().stream())
                .mapToLong(TableDump::rows)
                .sum();
    }
}
