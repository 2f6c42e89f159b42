package org.vicinity.drill;

import java.util.regex.Pattern;

/** One process, killed or frozen for a while. */
record Fault(String process, boolean frozen) {
    private static final Pattern READS_OUTLIVE = Pattern.compile(
            "kafka|redis|postgres-global|(outbox-relay|rating-aggregator|indexer|cache-invalidator|moderation-service|operations-service|insights-service)(-2)?");

    /** Whether all but one in 10,000 reads have to succeed meanwhile. */
    boolean leavesReadsAlone() {
        return READS_OUTLIVE.matcher(process).matches();
    }

    /** Whether no request of that kind may fail meanwhile, because it does not need this process. */
    boolean spares(String kind) {
        String[] words = kind.split(" ", -1);
        String shard = words.length > 1 ? "postgres-" + words[1] : "postgres-shard-\\d+";
        String needed = switch (words[0]) {
            case Readers.SEARCH -> "search-service|elasticsearch";
            case Readers.PAGE -> "business-service|" + shard;
            case Readers.REVIEWS -> "review-service(-2)?|" + shard;
            case Readers.PHOTO -> "review-service(-2)?|s3|" + shard;
            case Visitor.ACTION -> "insights-service(-2)?|kafka|" + shard;
            case Visitor.CHECK_IN -> "insights-service(-2)?|postgres-global|" + shard;
            default -> "review-service(-2)?|business-service|postgres-global|" + shard;
        };
        return !process.matches("api-gateway|" + needed);
    }

    @Override
    public String toString() {
        return process + (frozen ? " frozen" : " killed");
    }
}
