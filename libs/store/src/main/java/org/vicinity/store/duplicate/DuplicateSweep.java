package org.vicinity.store.duplicate;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.vicinity.places.BusinessId;
import org.vicinity.places.GeoPoint;
import org.vicinity.store.business.Business;
import org.vicinity.store.docket.Cases;
import org.vicinity.store.docket.Scene;
import org.vicinity.store.duplicate.Duplicates.Known;
import org.vicinity.store.duplicate.Duplicates.Match;
import org.vicinity.store.shard.Columns;
import org.vicinity.store.shard.Database;
import org.vicinity.store.turn.Turns;

/** Holds new and changed listings against their neighbours, one small area at a time, and queues the likely pairs. */
public final class DuplicateSweep {
    /** A source has had its own duplicates weeded, so two of its places need more in common. */
    private static final double WITHIN_ONE_SOURCE = 0.75;

    /** So that a hundred copies of one row make hundreds of items and not thousands. */
    private static final int MOST_PER_PLACE = 3;

    private final Duplicates duplicates;
    private final Turns turns;

    private record Due(BusinessId id, long version, GeoPoint point) {}

    public DuplicateSweep(Duplicates duplicates, Turns turns) {
        this.duplicates = duplicates;
        this.turns = turns;
    }

    /** False if nothing on that shard was waiting. Safe to interrupt and to run twice at once. */
    public boolean compareSome(Database shard) {
        List<Due> due = shard.read(sql -> sql.sql("""
                WITH first AS (SELECT band, lng FROM uncompared ORDER BY band, lng LIMIT 1)
                SELECT b.id, u.version, b.lat, b.lng FROM uncompared u JOIN first ON u.band = first.band JOIN business b ON b.id = business_id
                WHERE u.lng BETWEEN first.lng AND first.lng + 0.02 ORDER BY u.lng LIMIT 1000""")
                .query((row, n) -> new Due(
                        new BusinessId(row.getString(1)),
                        row.getLong(2),
                        new GeoPoint(row.getDouble(3), row.getDouble(4))))
                .list());
        if (due.isEmpty()) {
            return false;
        }
        Set<BusinessId> ids = due.stream().map(Due::id).collect(Collectors.toSet());
        List<Known> area = duplicates.around(due.stream().map(Due::point).toList());
        for (Known place : area) {
            if (ids.contains(place.business().id())) {
                Duplicates.matches(place.likeness(), place.business().id(), area)
                        .filter(match -> isWorthALook(place.business(), match))
                        .limit(MOST_PER_PLACE)
                        .forEach(match -> offer(
                                Pair.of(place.business().id(), match.business().id()), match.score()));
            }
        }
        shard.change(sql -> sql.sql(
                        "DELETE FROM uncompared WHERE (business_id, version) IN (SELECT * FROM unnest(?::text[], ?::bigint[]))")
                .params(Columns.texts(due, Due::id), Columns.texts(due, Due::version))
                .update());
        return true;
    }

    private static boolean isWorthALook(Business place, Match match) {
        Set<String> sources = sourcesOf(place);
        return !match.business().origin().generated()
                && (match.score() >= WITHIN_ONE_SOURCE || Collections.disjoint(sources, sourcesOf(match.business())));
    }

    private static Set<String> sourcesOf(Business business) {
        return business.origin().sourceIds().stream()
                .map(id -> id.split(":", 2)[0])
                .collect(Collectors.toSet());
    }

    private void offer(Pair pair, double score) {
        turns.run(pair.one(), turn -> {
            int added = turn.business().equals(pair.one())
                    ? turn.sql()
                            .sql(
                                    "INSERT INTO duplicate_pair VALUES (?, ?, ?, ?, 'pending_moderation') ON CONFLICT DO NOTHING")
                            .params(
                                    pair.subject().id(),
                                    pair.one().value(),
                                    pair.other().value(),
                                    score)
                            .update()
                    : 0;
            if (added > 0) {
                Cases.open(new Scene(turn), pair.subject(), null, List.of("These two are probably the same place"));
            }
        });
    }
}
