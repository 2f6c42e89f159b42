package org.vicinity.store.business;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.vicinity.places.BusinessId;
import org.vicinity.places.GeoPoint;
import org.vicinity.store.shard.Columns;
import org.vicinity.store.shard.Databases;

/** Reads businesses. */
public final class Businesses {
    private final Databases databases;

    public Businesses(Databases databases) {
        this.databases = databases;
    }

    public Optional<Business> findListed(BusinessId id) {
        return findAll(List.of(id)).stream().filter(Business::listed).findFirst();
    }

    public Optional<Business> findListedBySource(String sourceId) {
        return Optional.ofNullable(
                        new SourceIds(databases).find(List.of(sourceId)).get(sourceId))
                .flatMap(this::findListed);
    }

    /** Whatever their status. */
    public List<Business> findAll(Collection<BusinessId> ids) {
        List<Business> found = new ArrayList<>();
        databases
                .byShard(ids, id -> id)
                .forEach((shard, some) -> found.addAll(shard.read(sql -> BusinessTable.select(sql, some))));
        return found;
    }

    public Map<BusinessId, String> namesOf(Collection<BusinessId> ids) {
        return findAll(ids).stream()
                .collect(Collectors.toMap(
                        Business::id, business -> business.listing().name()));
    }

    /** Every position that each has had. Read after the business, it holds all those before that version. */
    public Map<BusinessId, List<GeoPoint>> pointsEver(Collection<BusinessId> ids) {
        Map<BusinessId, List<GeoPoint>> points = new HashMap<>();
        databases
                .byShard(ids, id -> id)
                .forEach((shard, some) -> shard.read(sql -> sql.sql("""
                                SELECT DISTINCT business_id, (listing->>'lat')::float8, (listing->>'lng')::float8
                                FROM listing_history WHERE business_id = ANY (?)""")
                                .param(Columns.texts(some))
                                .query((row, n) -> Map.entry(
                                        new BusinessId(row.getString(1)),
                                        new GeoPoint(row.getDouble(2), row.getDouble(3))))
                                .list())
                        .forEach(at -> points.computeIfAbsent(at.getKey(), id -> new ArrayList<>())
                                .add(at.getValue())));
        return points;
    }
}
