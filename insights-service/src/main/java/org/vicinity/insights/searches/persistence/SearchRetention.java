package org.vicinity.insights.searches.persistence;

import java.time.LocalDate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.activity.search.SearchTerm;

/**
 * Deletes search data that has expired, and business terms that stay below the privacy threshold.
 *
 * @param districtTermDays how long a district's terms are kept
 * @param minSearchers how many searcher bits a term needs
 */
public record SearchRetention(int districtTermDays, int minSearchers) {
    private static final int PLACE_DAYS = 731;
    private static final int DEMAND_DAYS = 90;

    /** How long a business's term may stay below the privacy threshold. */
    private static final int GRACE_DAYS = 7;

    private static final int ROWS_PER_STEP = 500;

    /** Deletes one batch in the caller's transaction. Returns whether more may be left. */
    public boolean deleteBatch(JdbcClient sql, LocalDate today) {
        int maxRows = pruneRareTerms(sql, today);
        maxRows = Math.max(maxRows, delete(sql, "search_appearance", today.minusDays(PLACE_DAYS)));
        maxRows = Math.max(maxRows, delete(sql, "search_term", today.minusDays(PLACE_DAYS)));
        maxRows = Math.max(maxRows, delete(sql, "district_demand", today.minusDays(DEMAND_DAYS)));
        maxRows = Math.max(maxRows, delete(sql, "district_terms", today.minusDays(districtTermDays)));
        return maxRows == ROWS_PER_STEP;
    }

    /**
     * Keeps a day's row only if its term reached the threshold in the days around it. The term of a row of views is the
     * one with its {@link SearchTerm#hash} that was searched for on that day or the day before.
     */
    private int pruneRareTerms(JdbcClient sql, LocalDate today) {
        return sql.sql("""
                WITH tried AS (
                    SELECT t.ctid AS place, (SELECT bit_count(bit_or(searchers)::bit(64)) FROM search_term around
                        WHERE around.business_id = t.business_id AND around.term = coalesce((
                                SELECT term FROM search_term searched
                                WHERE starts_with(t.term, :hash) AND searched.business_id = t.business_id
                                    AND searched.day BETWEEN t.day - 1 AND t.day
                                    AND t.term = :hash || encode(substr(sha256(convert_to(searched.term, 'UTF8')), 1, :bytes), 'hex')
                                LIMIT 1), t.term)
                            AND around.day BETWEEN t.day - :days AND t.day + :days) >= :floor AS stays
                    FROM search_term t WHERE on_trial_since < :since LIMIT :rows FOR UPDATE SKIP LOCKED),
                kept AS (UPDATE search_term SET on_trial_since = NULL WHERE ctid = ANY (ARRAY(SELECT place FROM tried WHERE stays))),
                dropped AS (DELETE FROM search_term WHERE ctid = ANY (ARRAY(SELECT place FROM tried WHERE NOT stays)))
                SELECT count(*) FROM tried""")
                .param("hash", SearchTerm.HASH_PREFIX)
                .param("bytes", SearchTerm.HASH_BYTES)
                .param("days", GRACE_DAYS)
                .param("floor", minSearchers)
                .param("since", today.minusDays(GRACE_DAYS))
                .param("rows", ROWS_PER_STEP)
                .query((row, n) -> row.getInt(1))
                .single();
    }

    private static int delete(JdbcClient sql, String table, LocalDate before) {
        return sql.sql("DELETE FROM " + table + " WHERE ctid = ANY (ARRAY(SELECT ctid FROM " + table
                        + " WHERE day < ? ORDER BY day LIMIT ? FOR UPDATE SKIP LOCKED))")
                .params(before, ROWS_PER_STEP)
                .update();
    }
}
