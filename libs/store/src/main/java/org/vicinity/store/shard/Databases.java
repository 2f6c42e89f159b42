package org.vicinity.store.shard;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;
import org.vicinity.places.Id;
import org.vicinity.places.Outage;

/**
 * Finds the database for an id. It learns the bucket map from the shards themselves, so a process can start and serve
 * reads while the global database is down.
 */
public final class Databases implements AutoCloseable {
    private final Database global;
    private final List<Database> shards = new ArrayList<>();
    private final Map<Integer, Database> owners = new ConcurrentHashMap<>();

    Databases(StoreSettings settings, ChosenDatabase chosen, PlatformTransactionManager transactions) {
        var access = new Database.Access(settings, chosen, new TransactionTemplate(transactions), owners::clear);
        global = new Database("global", settings.global(), access);
        for (String url : settings.shards()) {
            shards.add(new Database("shard-" + shards.size(), url, access));
        }
    }

    public Database global() {
        return global;
    }

    public List<Database> shards() {
        return List.copyOf(shards);
    }

    public List<Database> all() {
        return Stream.concat(Stream.of(global), shards.stream()).toList();
    }

    public Database shardOf(Id id) {
        return shardOf(id.bucket());
    }

    public Database shardOf(int bucket) {
        Database owner = owners.get(bucket);
        return owner != null ? owner : askForOwner(bucket);
    }

    public <T> Map<Database, List<T>> byShard(Collection<T> items, Function<T, Id> id) {
        return items.stream()
                .collect(Collectors.groupingBy(
                        item -> shardOf(id.apply(item)), LinkedHashMap::new, Collectors.toList()));
    }

    private Database askForOwner(int bucket) {
        Outage unanswered = new Outage("No shard owns bucket " + bucket + " yet", null);
        for (Database shard : shards) {
            try {
                List<Integer> owned = shard.read(sql -> sql.sql("SELECT bucket FROM owned_bucket")
                        .query((row, n) -> row.getInt(1))
                        .list());
                owned.forEach(each -> owners.put(each, shard));
                if (owned.contains(bucket)) {
                    return shard;
                }
            } catch (Outage e) {
                unanswered = e;
            }
        }
        throw unanswered;
    }

    @Override
    public void close() {
        all().forEach(Database::close);
    }
}
