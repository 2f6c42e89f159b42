package org.vicinity.maintenance.reshard;

import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.database.shard.MaintenanceConnection;
import org.vicinity.identity.IdBuckets;

/** Lists the tables that hold a bucket's rows, and copies and deletes those rows. */
public final class BucketTables {
    /**
     * Tables that stay with the shard. Outbox events and uncompared listings only prompt a re-read, and former reviews
     * are looked up on every shard.
     */
    public static final Set<String> STAYING = Set.of(
            "flyway_schema_history",
            "outbox",
            "owned_bucket",
            "bucket_arrival",
            "shard_state",
            "uncompared",
            "former_review");

    private static final String VIA_REVIEW = "review_id";
    private static final String IDEMPOTENCY_TABLE = "idempotency_record";

    /** In insert order, each with the column that determines a row's bucket. */
    private static final List<BucketTable> TABLES = List.of(
            new BucketTable("business", "id"),
            new BucketTable("listing_history", "business_id"),
            new BucketTable("listing_edit", "business_id"),
            new BucketTable("claim", "business_id"),
            new BucketTable("review", "business_id"),
            new BucketTable("review_history", VIA_REVIEW),
            new BucketTable("review_vote", VIA_REVIEW),
            new BucketTable("useful_count_change", VIA_REVIEW),
            new BucketTable("reply", VIA_REVIEW),
            new BucketTable("photo", "business_id"),
            new BucketTable("report", "business_id"),
            new BucketTable("moderation_case", "business_id"),
            new BucketTable("decision", "business_id"),
            new BucketTable("merge_mark", "business_id"),
            new BucketTable("merge_cargo", "business_id"),
            new BucketTable("duplicate_pair", "business_id"),
            new BucketTable("business_stats", "business_id"),
            new BucketTable("counted_review", "business_id"),
            new BucketTable("review_phrases", "business_id"),
            new BucketTable("daily_figure", "business_id"),
            new BucketTable("activity_position", "bucket"),
            new BucketTable("business_check_in", "business_id"),
            new BucketTable("viewed_together", "business_id"),
            new BucketTable("search_pack", "bucket"),
            new BucketTable("search_appearance", "business_id"),
            new BucketTable("search_term", "business_id"),
            new BucketTable("district_demand", "district"),
            new BucketTable("district_terms", "district"),
            new BucketTable("locator", "id"),
            new BucketTable("check_in", "user_id"),
            new BucketTable("user_block", "user_id"),
            new BucketTable("user_review", "user_id"),
            new BucketTable("imported_author", "user_id"));

    private record BucketTable(String name, String column) {
        String rowsOf(List<Integer> buckets) {
            return name + " WHERE "
                    + (column.equals(VIA_REVIEW)
                            ? "review_id IN (SELECT id FROM review WHERE " + inBuckets("business_id", buckets) + ")"
                            : inBuckets(column, buckets));
        }
    }

    private BucketTables() {}

    /** Together with {@link #STAYING}, every table of a shard. */
    public static List<String> movingTables() {
        return Stream.concat(TABLES.stream().map(BucketTable::name), Stream.of(IDEMPOTENCY_TABLE))
                .toList();
    }

    /**
     * An idempotency record serves both its key's bucket and its subject's, so it is copied with either and also stays.
     * Where the two copies made by a merge collide, the surviving business's wins.
     */
    static void copy(MaintenanceConnection source, MaintenanceConnection target, List<Integer> buckets) {
        TABLES.forEach(table -> source.copyTo(target, "(SELECT * FROM " + table.rowsOf(buckets) + ")", table.name()));
        target.run("CREATE TEMPORARY TABLE arriving (LIKE idempotency_record) ON COMMIT DROP");
        source.copyTo(
                target,
                "(SELECT * FROM %s WHERE bucket = ANY (%s) OR %s)"
                        .formatted(IDEMPOTENCY_TABLE, array(buckets), inBuckets("subject_id", buckets)),
                "arriving");
        target.run("""
                INSERT INTO idempotency_record AS r SELECT * FROM arriving ORDER BY scope, key
                ON CONFLICT (scope, key) DO UPDATE SET answer = excluded.answer, subject_id = excluded.subject_id
                WHERE r.fingerprint = excluded.fingerprint AND excluded.answer IS NOT NULL
                  AND (r.answer IS NULL OR NOT EXISTS (SELECT FROM business WHERE id = excluded.subject_id AND status = 'merged') AND\s""" + inBuckets("excluded.subject_id", buckets) + ")");
    }

    /** The reviews still exist on the new shard, so they must not be recorded in {@code former_review}. */
    static void delete(MaintenanceConnection source, List<Integer> buckets) {
        StringJoiner script = new StringJoiner(";\n");
        script.add("CREATE TEMPORARY TABLE leaving ON COMMIT DROP AS SELECT id FROM review WHERE "
                + inBuckets("business_id", buckets));
        for (int i = TABLES.size() - 1; i >= 0; i--) {
            script.add("DELETE FROM " + TABLES.get(i).rowsOf(buckets));
        }
        script.add("DELETE FROM former_review WHERE id = ANY (ARRAY(TABLE leaving))");
        source.run(script.add("DELETE FROM owned_bucket WHERE bucket = ANY (" + array(buckets) + ")")
                .toString());
    }

    /** A query for those of the buckets that have a business frozen by a merge. */
    static String mergingBucketsSql(List<Integer> buckets) {
        return "SELECT bucket_of(id) FROM business WHERE frozen_by IS NOT NULL AND " + inBuckets("id", buckets);
    }

    static String array(List<Integer> buckets) {
        return "ARRAY" + buckets + "::smallint[]";
    }

    /** A condition written as id ranges, so that it can use an index. */
    private static String inBuckets(String column, List<Integer> buckets) {
        return buckets.stream()
                .map(IdBuckets::prefix)
                .map(prefix -> column + " BETWEEN '" + prefix + "' AND '" + prefix + "~'")
                .collect(Collectors.joining(" OR ", "(", ")"));
    }
}
