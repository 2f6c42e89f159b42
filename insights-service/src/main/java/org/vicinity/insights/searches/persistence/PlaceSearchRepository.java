package org.vicinity.insights.searches.persistence;

import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.activity.search.SearchTerm;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.IdBuckets;
import org.vicinity.store.activity.BucketRanges;

/** Stores how often each business appeared in search results, by day and by term. */
public final class PlaceSearchRepository {
    private static final int MAX_TERMS_READ = 1000;

    /**
     * Joins a business by its id prefix, unless it was removed. The {@code ORDER BY} keeps the planner from scanning
     * the table for it.
     */
    private static final String JOIN_BUSINESS = """
            , LATERAL (SELECT id FROM business
                WHERE id >= d.place COLLATE "C" AND id < (d.place || '~') COLLATE "C" AND status <> 'removed'
                ORDER BY id LIMIT 1) b
            """;

    private PlaceSearchRepository() {}

    /** One row of a business's search figures. */
    public sealed interface SearchRow {}

    /** @param place a business's id, or a long enough prefix of it */
    public record DayRow(String place, LocalDate day, long appearances) implements SearchRow {}

    /**
     * @param day when read, the last of the days that it sums
     * @param term a term with its appearances and searchers, or a {@link SearchTerm#hash} with its views
     */
    public record TermRow(String place, LocalDate day, String term, long appearances, long views, long searchers)
            implements SearchRow {}

    /** A pack that is not yet compacted. It covers the business's whole bucket. */
    @SuppressWarnings("ArrayRecordComponent")
    public record UncompactedPack(LocalDate day, byte[] places, byte[] terms) implements SearchRow {}

    /**
     * Uses one statement, so that a concurrent compaction neither hides nor doubles anything. Both days are included.
     */
    public static List<SearchRow> read(ShardRouter router, BusinessId id, LocalDate from, LocalDate to) {
        return router.bucketShard(id)
                .read(sql -> sql.sql("""
                SELECT 'day', day, appearances, NULL, 0::bigint, 0::bigint, NULL::bytea, NULL::bytea
                FROM search_appearance WHERE business_id = :id AND day BETWEEN :from AND :to
                UNION ALL (SELECT 'term', max(day), sum(appearances)::bigint, term, sum(views)::bigint, bit_or(searchers), NULL, NULL
                    FROM search_term WHERE business_id = :id AND day BETWEEN :from AND :to AND NOT starts_with(term, :hash)
                    GROUP BY term ORDER BY 3 DESC, term LIMIT :terms)
                UNION ALL (SELECT 'term', max(day), 0, term, sum(views)::bigint, 0, NULL, NULL
                    FROM search_term WHERE business_id = :id AND day BETWEEN :from AND :to AND starts_with(term, :hash)
                    GROUP BY term ORDER BY 5 DESC, term LIMIT :terms)
                UNION ALL SELECT 'pack', day, 0, NULL, 0, 0, places, terms
                FROM search_pack WHERE bucket = :bucket AND day BETWEEN :from AND :to""")
                        .param("id", id.value())
                        .param("bucket", IdBuckets.prefix(id.bucket()))
                        .param("from", from)
                        .param("to", to)
                        .param("hash", SearchTerm.HASH_PREFIX)
                        .param("terms", MAX_TERMS_READ)
                        .<SearchRow>query((row, n) -> {
                            LocalDate day = row.getObject(2, LocalDate.class);
                            return switch (row.getString(1)) {
                                case "day" -> new DayRow(id.value(), day, row.getLong(3));
                                case "term" ->
                                    new TermRow(
                                            id.value(),
                                            day,
                                            row.getString(4),
                                            row.getLong(3),
                                            row.getLong(5),
                                            row.getLong(6));
                                default -> new UncompactedPack(day, row.getBytes(7), row.getBytes(8));
                            };
                        })
                        .list());
    }

    /** Runs in the caller's transaction, like all the methods below. No two rows may have the same place and day. */
    public static void addDays(JdbcClient sql, Collection<DayRow> days) {
        if (days.isEmpty()) {
            return;
        }
        sql.sql("""
                INSERT INTO search_appearance AS a SELECT b.id, d.day, d.appearances
                FROM unnest(?::text[], ?::date[], ?::bigint[]) AS d (place, day, appearances)""" + JOIN_BUSINESS + """
                ORDER BY 1, 2
                ON CONFLICT (business_id, day) DO UPDATE SET appearances = a.appearances + excluded.appearances""")
                .params(
                        SqlValues.texts(days, DayRow::place),
                        SqlValues.texts(days, DayRow::day),
                        SqlValues.texts(days, DayRow::appearances))
                .update();
    }

    /** No two rows may have the same place, day and term. */
    public static void addTerms(JdbcClient sql, Collection<TermRow> terms) {
        if (terms.isEmpty()) {
            return;
        }
        sql.sql("""
                INSERT INTO search_term AS t SELECT b.id, d.day, d.term COLLATE "C", d.appearances, d.views, d.searchers
                FROM unnest(?::text[], ?::date[], ?::text[], ?::bigint[], ?::bigint[], ?::bigint[])
                    AS d (place, day, term, appearances, views, searchers)""" + JOIN_BUSINESS + """
                ORDER BY 1, 2, 3
                ON CONFLICT (business_id, day, term) DO UPDATE SET appearances = t.appearances + excluded.appearances,
                    views = t.views + excluded.views, searchers = t.searchers | excluded.searchers""")
                .params(
                        SqlValues.texts(terms, TermRow::place),
                        SqlValues.texts(terms, TermRow::day),
                        SqlValues.texts(terms, TermRow::term),
                        SqlValues.texts(terms, TermRow::appearances),
                        SqlValues.texts(terms, TermRow::views),
                        SqlValues.texts(terms, TermRow::searchers))
                .update();
    }

    public static void resetViews(JdbcClient sql, LocalDate day, List<Integer> buckets) {
        sql.sql("UPDATE search_term SET views = 0 WHERE day = ? AND views > 0 AND left(business_id, 2) = ANY (?)")
                .params(day, BucketRanges.prefixes(buckets))
                .update();
    }
}
