package org.vicinity.store.business;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.vicinity.events.BusinessChanged;
import org.vicinity.places.BusinessId;
import org.vicinity.places.Rating;
import org.vicinity.store.outbox.Outbox;
import org.vicinity.store.shard.Database;
import org.vicinity.store.shard.Databases;

/** All the listed businesses at once, for building an index from nothing. Walks each shard in short steps. */
public final class Catalogue {
    private static final int STEP = 2000;

    private final Databases databases;

    public Catalogue(Databases databases) {
        this.databases = databases;
    }

    /** The totals of the businesses whose main category each is. */
    public Map<String, Rating> totalsByMainCategory() {
        Map<String, Rating> totals = new HashMap<>();
        Businesses businesses = new Businesses(databases);
        walk((shard, step) -> businesses.findAll(List.copyOf(step.keySet())).forEach(business -> {
            List<String> categories = business.listing().categories();
            if (!categories.isEmpty()) {
                totals.merge(categories.get(0), business.histogram().rating(), Rating::plus);
            }
        }));
        return totals;
    }

    /** Tells every projection to look at every business again. */
    public void announce(Instant now) {
        walk((shard, step) -> shard.change(sql -> Outbox.add(
                sql,
                step.entrySet().stream()
                        .map(each -> new BusinessChanged(each.getKey(), each.getValue(), now))
                        .toList())));
    }

    private interface Visitor {
        void visit(Database shard, Map<BusinessId, Long> versions);
    }

    private void walk(Visitor visitor) {
        for (Database shard : databases.shards()) {
            for (var step = after(shard, "");
                    !step.isEmpty();
                    step = after(shard, step.get(step.size() - 1).getKey().value())) {
                Map<BusinessId, Long> versions = new HashMap<>();
                step.forEach(each -> versions.put(each.getKey(), each.getValue()));
                visitor.visit(shard, versions);
            }
        }
    }

    private static List<Map.Entry<BusinessId, Long>> after(Database shard, String id) {
        return shard.read(sql -> sql.sql(
                        "SELECT id, version FROM business WHERE id > ? AND status = 'active' ORDER BY id LIMIT ?")
                .params(id, STEP)
                .query((row, n) -> Map.entry(new BusinessId(row.getString(1)), row.getLong(2)))
                .list());
    }
}
