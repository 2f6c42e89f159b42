package org.vicinity.store.privacy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.places.UserId;
import org.vicinity.store.shard.Columns;
import org.vicinity.store.shard.Databases;
import tools.jackson.databind.node.ObjectNode;

/** All that a person has given or been told, from every database. Nothing in it names a moderator or a reporter. */
public final class Export {
    private static final Map<String, String> EVERYWHERE = Map.of(
            "decisions", """
                    SELECT id, matter AS kind, subject_id, business_id, ruling, reason, moderator_id IS NULL AS automatic, created_at
                    FROM decision WHERE author_id = ?""",
            "appeals",
                    "SELECT appealed_id AS decision_id, appeal_text AS text, created_at FROM moderation_case WHERE author_id = ? AND kind = 'appeal'");

    private static final Map<String, String> ON_SHARDS = Map.of(
            "reviews",
            """
                    SELECT id, business_id, (SELECT name FROM business WHERE id = r.business_id) AS business_name,
                           stars, text, status, useful_count, created_at, updated_at,
                           ARRAY(SELECT jsonb_build_object('version', version, 'stars', stars, 'text', text, 'status', status, 'changed_at', changed_at)
                                 FROM review_history WHERE review_id = r.id ORDER BY version) AS history
                    FROM review r WHERE user_id = ?""",
            "photos",
            "SELECT id, business_id, review_id, status, created_at FROM photo WHERE user_id = ? AND status <> 'deleted'",
            "replies",
            "SELECT review_id, text, status, created_at, updated_at FROM reply WHERE user_id = ?",
            "votes",
            "SELECT review_id FROM review_vote WHERE user_id = ?",
            "reports",
            "SELECT matter AS kind, subject_id, reason, created_at FROM report WHERE user_id = ?",
            "claims",
            "SELECT id, business_id, ruling AS status, evidence, created_at FROM claim WHERE user_id = ?",
            "edits",
            "SELECT id, business_id, ruling AS status, change, created_at FROM listing_edit WHERE user_id = ?",
            "listings",
            "SELECT business_id, listing, changed_at FROM listing_history WHERE changed_by = ?",
            "check_ins",
            "SELECT id, business_id, lat AS business_lat, lng AS business_lng, created_at FROM check_in WHERE user_id = ?",
            "blocks",
            "SELECT blocked_id AS user_id FROM user_block WHERE user_id = ?");

    private static final Map<String, String> ON_GLOBAL = Map.of(
            "notifications",
            "SELECT lower(kind) AS kind, subject_id, read, created_at FROM notification WHERE user_id = ?",
            "sessions",
            "SELECT renewed_at FROM session WHERE account_id = ?",
            "feed_subscribers",
            "SELECT name, topic, position, created_at, moved_at FROM feed_subscriber WHERE account_id = ?");

    private final Databases databases;

    public Export(Databases databases) {
        this.databases = databases;
    }

    /** Rows by their kind. */
    public Map<String, List<ObjectNode>> of(UserId user) {
        Map<String, List<ObjectNode>> all = new TreeMap<>();
        for (Map<String, String> queries : List.of(EVERYWHERE, ON_GLOBAL)) {
            queries.forEach((name, query) ->
                    all.put(name, new ArrayList<>(databases.global().read(rows(query, user)))));
        }
        for (Map<String, String> queries : List.of(EVERYWHERE, ON_SHARDS)) {
            queries.forEach((name, query) ->
                    all.computeIfAbsent(name, any -> new ArrayList<>()).addAll(databases.gather(rows(query, user))));
        }
        return all;
    }

    private static Function<JdbcClient, List<ObjectNode>> rows(String query, UserId user) {
        return sql -> sql.sql("SELECT to_json(found) FROM (" + query + ") found")
                .param(user.value())
                .query((row, n) -> Columns.fromJson(row.getString(1), ObjectNode.class))
                .list();
    }
}
