package org.vicinity.indexing;

import co.elastic.clients.elasticsearch._types.ElasticsearchException;
import co.elastic.clients.json.JsonData;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.vicinity.errors.UnavailableException;
import org.vicinity.searchindex.IndexSettings;
import org.vicinity.searchindex.PlaceIndex;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Lists, creates, switches and drops the search indexes. One is live, which means that searches use it. Another may be
 * a standby, because it is being built or was live before, and gets every change too.
 */
public final class IndexGenerations {
    private static final String PREFIX = PlaceIndex.ALIAS + "-";
    private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,9})");
    private static final String META_KEY = "generation";
    private static final String FORMAT_KEY = "format";
    /** The format that was current when an operator chose to keep an index of another. */
    private static final String KEPT_KEY = "kept_instead_of";

    private static final String LIST_INDEXES_PATH =
            "/" + PREFIX + "*?features=aliases,mappings&filter_path=*.aliases,*.mappings._meta,*.mappings.properties";

    private final PlaceIndex index;
    private final IndexSettings settings;

    /**
     * @param format the {@link IndexFormat} that it was built in; empty if its release recorded none
     * @param kept whether an operator has chosen it over an index of the current format
     */
    public record Index(int number, boolean live, IndexGeneration generation, String format, boolean kept) {
        public boolean isOutdated() {
            return !format.equals(IndexFormat.CURRENT);
        }

        public boolean needsRebuild() {
            return isOutdated() && !kept;
        }

        public String name() {
            return PREFIX + number;
        }

        /** Writes go through an alias, since a write to the index's name would create it again after it was dropped. */
        String writeAlias() {
            return name() + "-writes";
        }
    }

    public IndexGenerations(PlaceIndex index, IndexSettings settings) {
        this.index = index;
        this.settings = settings;
    }

    /** Reads the current indexes, the live one first, and adds a missing write alias or missing fields. */
    public List<Index> all() {
        List<Index> found = new ArrayList<>();
        index.get(LIST_INDEXES_PATH).forEachEntry((name, metadata) -> {
            Matcher number = NAME.matcher(name);
            if (number.matches()) {
                JsonNode aliases = metadata.path("aliases");
                Map<String, Double> means = new TreeMap<>();
                metadata.at("/mappings/_meta/" + META_KEY + "/category_means")
                        .forEachEntry((category, mean) -> means.put(category, mean.asDouble()));
                Index each = new Index(
                        Integer.parseInt(number.group(1)),
                        aliases.has(PlaceIndex.ALIAS),
                        new IndexGeneration(means),
                        metadata.at("/mappings/_meta/" + FORMAT_KEY).asString(""),
                        metadata.at("/mappings/_meta/" + KEPT_KEY).asString("").equals(IndexFormat.CURRENT));
                if (!aliases.has(each.writeAlias())) {
                    index.call(es ->
                            es.indices().putAlias(alias -> alias.index(name).name(each.writeAlias())));
                }
                if (each.isOutdated()) {
                    addMissingFields(name, metadata.at("/mappings/properties"));
                }
                found.add(each.live() ? 0 : found.size(), each);
            }
        });
        return found;
    }

    /** The mapping is strict, so an index that lacks a field would reject every write. */
    private void addMissingFields(String name, JsonNode properties) {
        ObjectNode missing = IndexFormat.fieldsMissingFrom(properties);
        if (!missing.isEmpty()) {
            index.call(es -> es.indices()
                    .putMapping(put -> put.withJson(new StringReader("{\"properties\":" + missing + "}"))
                            .index(name)));
        }
    }

    public Index live() {
        return all().stream()
                .filter(Index::live)
                .findFirst()
                .orElseThrow(
                        () -> new UnavailableException("There is no search index yet; the indexer makes one", null));
    }

    public Optional<Index> standby() {
        return all().stream().filter(each -> !each.live()).findFirst();
    }

    /** Creates an empty standby index, unless one with that number exists. */
    public Index create(int number, IndexGeneration generation) {
        Index created = new Index(number, false, generation, IndexFormat.CURRENT, false);
        index.call(es -> {
            try {
                return es.indices()
                        .create(create -> create.index(created.name())
                                .aliases(created.writeAlias(), alias -> alias)
                                .settings(it -> it.numberOfShards(String.valueOf(settings.shards()))
                                        .autoExpandReplicas("0-1")
                                        // Set explicitly, because by default a shard that nobody searches stops
                                        // refreshing.
                                        .refreshInterval(interval -> interval.time("1s")))
                                .mappings(it -> it.withJson(new StringReader(
                                                IndexFormat.mapping().toString()))
                                        .meta(metadataOf(created))));
            } catch (ElasticsearchException e) {
                if (!"resource_already_exists_exception".equals(e.error().type())) {
                    throw e;
                }
                return e;
            }
        });
        return created;
    }

    /** Spares an outdated index from being rebuilt until the format changes again. */
    public void keep(Index chosen) {
        if (chosen.needsRebuild()) {
            index.call(es -> es.indices()
                    .putMapping(put -> put.index(chosen.name())
                            .meta(metadataOf(chosen))
                            .meta(KEPT_KEY, JsonData.of(IndexFormat.CURRENT))));
        }
    }

    private static Map<String, JsonData> metadataOf(Index described) {
        return Map.of(META_KEY, JsonData.of(described.generation()), FORMAT_KEY, JsonData.of(described.format()));
    }

    /** Moves the alias atomically, so that every search finds exactly one index. */
    public void makeLive(Index next) {
        List<Index> others = all().stream()
                .filter(each -> each.live() && each.number() != next.number())
                .toList();
        index.call(es -> es.indices().updateAliases(update -> {
            others.forEach(old -> update.actions(
                    action -> action.remove(it -> it.index(old.name()).alias(PlaceIndex.ALIAS))));
            return update.actions(
                    action -> action.add(it -> it.index(next.name()).alias(PlaceIndex.ALIAS)));
        }));
    }

    public void drop(Index standby) {
        index.call(
                es -> es.indices().delete(delete -> delete.index(standby.name()).ignoreUnavailable(true)));
    }
}
