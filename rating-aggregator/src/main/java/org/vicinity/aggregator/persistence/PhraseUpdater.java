package org.vicinity.aggregator.persistence;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.aggregator.phrases.PhraseSelector;
import org.vicinity.database.retry.FailedRowBackoff;
import org.vicinity.database.shard.Database;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.identity.BusinessId;
import org.vicinity.store.review.ReviewPhraseTable;
import org.vicinity.store.transaction.BusinessLock;

/**
 * Recomputes the stale rows of {@code review_phrases}. It reads and selects without a lock, so no review or rating
 * waits for it. Several instances may work on one place: the result from the later version stays.
 */
public final class PhraseUpdater {
    private static final int BATCH_SIZE = 50;

    /** Of one place's text, newest first. */
    private static final int MAX_BYTES = 80_000;

    /**
     * A place is not read again for a time in proportion to its text, 20 s at most. However busy it is, it then takes
     * under 1% of a processor.
     */
    private static final int PAUSE_MICROS_PER_CHAR = 250;

    /** One range of the index for each priority, so that rows which are not yet due are never scanned. */
    private static final String SELECT_DUE = """
            SELECT business_id FROM generate_series(0, :priorities - 1) level, LATERAL (
                SELECT business_id, due_at FROM review_phrases
                WHERE stale_version IS NOT NULL AND priority = level AND due_at <= now() AND business_id <> ALL (:paused::text[])
                ORDER BY due_at LIMIT :rows) due
            ORDER BY level, due_at LIMIT :rows""";

    /** One statement, so that the texts are those of the version. */
    private static final String SELECT_TEXTS =
            """
            SELECT p.business_id, b.version, reviews.*, p.phrases, p.digest = reviews.digest AS unchanged
            FROM review_phrases p JOIN business b ON b.id = p.business_id, LATERAL (
                SELECT %s AS digest,
                    coalesce(array_agg(text ORDER BY bytes) FILTER (WHERE bytes <= ? AND text <> ''), '{}') AS texts
                FROM (SELECT *, sum(octet_length(text)) OVER (ORDER BY created_at DESC, id DESC) AS bytes
                      FROM (%s) newest) summed) reviews
            WHERE p.business_id = ANY (?)""".formatted(ReviewPhraseTable.DIGEST, ReviewPhraseTable.NEWEST_REVIEWS);

    /** A row that was marked again after its reviews were read stays stale. */
    private static final String SAVE = """
            WITH saved AS (
                UPDATE review_phrases p SET phrases = new.phrases, read_version = new.version, digest = new.digest,
                    stale_version = CASE WHEN p.stale_version > new.version THEN p.stale_version END,
                    due_at = now() + new.pause * interval '1 microsecond'
                FROM jsonb_to_recordset(?::jsonb) AS new (id text, version bigint, digest text, phrases text[], pause bigint)
                WHERE p.business_id = new.id COLLATE "C" AND p.read_version <= new.version
                RETURNING p.business_id, p.phrases)
            SELECT business_id FROM saved
            WHERE phrases <> (SELECT phrases FROM review_phrases old WHERE old.business_id = saved.business_id)""";

    private final ShardRouter router;
    private final Clock clock;
    private final FailedRowBackoff backoff;

    /** @param unchanged the stored phrases, if they are from these same texts, as after a vote */
    record PlaceTexts(
            BusinessId id,
            long version,
            String digest,
            List<String> texts,
            @Nullable List<String> unchanged) {}

    public PhraseUpdater(ShardRouter router, Clock clock) {
        this.router = router;
        this.clock = clock;
        this.backoff = new FailedRowBackoff("Selecting a place's phrases", clock);
    }

    /** Updates the shard's most urgent places. Returns whether more may be due. */
    public boolean updateBatch(Database shard) {
        List<BusinessId> due = shard.read(sql -> sql.sql(SELECT_DUE)
                .param("priorities", ReviewPhraseTable.Priority.values().length)
                .param("paused", SqlValues.texts(backoff.pausedIds()))
                .param("rows", BATCH_SIZE)
                .query((row, n) -> new BusinessId(row.getString(1)))
                .list());
        backoff.attemptBatch(due, id -> id, ids -> save(read(ids)));
        return due.size() == BATCH_SIZE;
    }

    List<PlaceTexts> read(List<BusinessId> ids) {
        return router.readEach(
                ids,
                id -> id,
                (sql, shardIds) -> sql.sql(SELECT_TEXTS)
                        .params(MAX_BYTES, SqlValues.texts(shardIds))
                        .query((row, n) -> new PlaceTexts(
                                new BusinessId(row.getString(1)),
                                row.getLong(2),
                                row.getString("digest"),
                                SqlValues.texts(row, "texts"),
                                row.getBoolean("unchanged") ? SqlValues.texts(row, "phrases") : null))
                        .list());
    }

    void save(List<PlaceTexts> places) {
        List<Map.Entry<BusinessId, Map<String, Object>>> rows = places.stream()
                .map(place -> Map.entry(place.id(), rowOf(place)))
                .toList();
        router.changeEach(rows, Map.Entry::getKey, this::write);
    }

    private static Map<String, Object> rowOf(PlaceTexts place) {
        long chars = place.texts().stream().mapToLong(String::length).sum();
        return Map.of(
                "id", place.id().value(),
                "version", place.version(),
                "digest", place.digest(),
                "phrases", Objects.requireNonNullElseGet(place.unchanged(), () -> PhraseSelector.select(place.texts())),
                "pause", chars * PAUSE_MICROS_PER_CHAR);
    }

    /** New phrases commit with a higher version and its event, so every index takes them. */
    private void write(JdbcClient sql, List<Map.Entry<BusinessId, Map<String, Object>>> rows) {
        BusinessLock.lockAll(sql, rows.stream().map(Map.Entry::getKey).toList());
        List<BusinessId> changed = sql.sql(SAVE)
                .param(SqlValues.json(rows.stream().map(Map.Entry::getValue).toList()))
                .query((row, n) -> new BusinessId(row.getString(1)))
                .list();
        if (!changed.isEmpty()) {
            BusinessLock.publishChanged(sql, changed, clock.instant());
        }
    }
}
