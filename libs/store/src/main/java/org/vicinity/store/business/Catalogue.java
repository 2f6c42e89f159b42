package org.vicinity.store.business;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.vicinity.events.BusinessesListed;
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
        walk((shard, step) -> businesses.findAll(step).forEach(business -> {
            List<String> categories = business.listing().categories();
            if (!categories.isEmpty()) {
                totals.merge(categories.get(0), business.histogram().rating(), Rating::plus);
            }
        }));
        return totals;
    }

    /** Tells the indexer to look at every business again. */
    public void announce(Instant now) {
        walk((shard, step) -> shard.change(sql -> Outbox.add(sql, BusinessesListed.of(step, now))));
    }

    private void walk(BiConsumer<Database, List<BusinessId>> visitor) {
        for (Database shard : databases.shards()) {
            for (var step = after(shard, "");
                    !step.isEmpty();
                    step = after(shard, step.get(step.size() - 1).value())) {
                visitor.accept(shard, step);
            }
        }
    }

    private static List<BusinessId> after(Database shard, String id) {
        return shard.read(
                sql -> sql.sql("SELECT id FROM business WHERE id > ? AND status = 'active' ORDER BY id LIMIT ?")
                        .params(id, STEP)
                        .query((row, n) -> new BusinessId(row.getString(1)))
                        .list());
    }
}
