package org.vicinity.drill;

import java.util.regex.Pattern;

/** One process, killed or frozen for a while. */
record Fault(String process, boolean frozen) {
    private static final Pattern READS_OUTLIVE = Pattern.compile(
            "kafka|redis|postgres-global|(outbox-relay|rating-aggregator|indexer|cache-invalidator|moderation-service|operations-service)(-2)?");

    /** Whether all but one in 10,000 reads have to succeed meanwhile. */
    boolean leavesReadsAlone() {
        return READS_OUTLIVE.matcher(process).matches();
    }

    /** Whether no read of that kind may fail meanwhile, although others will. */
    boolean spares(String kind) {
        if (process.equals("elasticsearch")) {
            return !kind.equals(Readers.SEARCH);
        }
        return process.startsWith("postgres-shard-")
                && !kind.endsWith(process.substring("postgres-".length()))
                && !kind.equals(Readers.PHOTO);
    }

    @Override
    public String toString() {
        return process + (frozen ? " frozen" : " killed");
    }
}
