package org.vicinity.store.business;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.database.outbox.Outbox;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.events.BusinessChanged;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.UserId;
import org.vicinity.places.Listing;
import org.vicinity.store.rules.Visibility;
import org.vicinity.store.transaction.BusinessLock;
import org.vicinity.store.transaction.BusinessTransaction;

/** The SQL for one shard's business table. The same statements serve one listing or a thousand. */
public final class BusinessTable {
    private static final Logger LOG = LoggerFactory.getLogger(BusinessTable.class);

    private static final String ASSIGNMENTS = BusinessRow.COLUMNS.stream()
            .filter(column -> !column.equals("id"))
            .map(column -> column + " = excluded." + column)
            .collect(Collectors.joining(", "));

    private static final String SAVE_SQL = """
            WITH saved AS (
                INSERT INTO business SELECT * FROM jsonb_populate_recordset(NULL::business, ?::jsonb) ORDER BY id
                ON CONFLICT (id) DO UPDATE SET %s
                WHERE business.version < excluded.version
                RETURNING *),
            first AS (
                INSERT INTO listing_history
                SELECT id, 1, jsonb_strip_nulls(to_jsonb(old) - 'imported_at' - 'frozen_by' || '{"version": 1}'), NULL, imported_at
                FROM business old WHERE id = ANY (ARRAY(SELECT id FROM saved)) AND imported_at IS NOT NULL),
            changed AS (
                INSERT INTO uncompared SELECT id, version, floor(lat * 200), lng, ? FROM saved
                WHERE %s AND NOT starts_with(coalesce(source_ids[1], ''), 'demo:'))
            INSERT INTO listing_history SELECT id, version, jsonb_strip_nulls(to_jsonb(saved)), ?, ? FROM saved""".formatted(ASSIGNMENTS, Visibility.LISTED);

    private BusinessTable() {}

    /** One statement, so that a listing, its rating and its version are consistent. */
    public static List<Business> select(JdbcClient sql, Collection<BusinessId> ids) {
        return where(sql, "b.id = ANY (?)", SqlValues.texts(ids));
    }

    static List<Business> where(JdbcClient sql, String condition, Object... values) {
        return statement(sql, condition, values)
                .query((row, n) -> BusinessRow.read(row))
                .list();
    }

    /** For bulk work: a place whose stored values no longer pass validation is logged and skipped. */
    static List<Business> whereSkippingInvalid(JdbcClient sql, String condition, Object... values) {
        List<Business> readable = new ArrayList<>();
        statement(sql, condition, values).query(row -> {
            try {
                readable.add(BusinessRow.read(row));
            } catch (RuntimeException e) {
                LOG.error("The business {} cannot be read, and is left out", row.getString("id"), e);
            }
        });
        return readable;
    }

    private static JdbcClient.StatementSpec statement(JdbcClient sql, String condition, Object... values) {
        return sql.sql("""
                SELECT b.*, s.*, ARRAY(
                    SELECT id FROM public_photo WHERE business_id = b.id ORDER BY created_at DESC, id DESC LIMIT 6
                ) AS first_photos
                FROM business b LEFT JOIN business_stats s ON s.business_id = b.id WHERE\s""" + condition).params(values);
    }

    /** The listing at that version and before, newest first. Empty for an imported row that has never changed. */
    static List<Listing> history(JdbcClient sql, BusinessId id, long version, int limit) {
        return sql.sql("""
                SELECT old.* FROM listing_history h, jsonb_populate_record(NULL::business, h.listing) old
                WHERE h.business_id = ? AND h.version <= ? ORDER BY h.version DESC LIMIT ?""")
                .params(id.value(), version, limit)
                .query((row, n) -> BusinessRow.listing(row))
                .list();
    }

    public static Business get(BusinessTransaction transaction) {
        return select(transaction.sql(), List.of(transaction.business())).get(0);
    }

    /**
     * Locks the businesses, then reads them in a second statement, which sees whatever was committed while the first
     * waited for its locks.
     */
    public static List<Business> lock(JdbcClient sql, Collection<BusinessId> ids) {
        List<BusinessId> locked = BusinessLock.lockAll(sql, ids);
        return locked.isEmpty() ? List.of() : select(sql, locked);
    }

    /** Stores new businesses and the next versions of locked ones, with their history and their events. */
    public static void save(JdbcClient sql, List<Business> businesses, @Nullable UserId by, Instant now) {
        if (businesses.isEmpty()) {
            return;
        }
        sql.sql(SAVE_SQL)
                .param(SqlValues.json(businesses.stream().map(BusinessRow::of).toList()))
                .param(by == null)
                .param(SqlValues.value(by))
                .param(SqlValues.time(now))
                .update();
        Outbox.add(
                sql,
                businesses.stream()
                        .map(business -> new BusinessChanged(business.id(), business.version(), now))
                        .toList());
    }
}
