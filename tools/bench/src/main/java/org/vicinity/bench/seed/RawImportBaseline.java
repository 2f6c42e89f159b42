package org.vicinity.bench.seed;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;
import org.vicinity.bench.world.GeneratedCity;
import org.vicinity.bench.world.GeneratedPlace;
import org.vicinity.bench.world.GeneratedWorld;
import org.vicinity.launcher.LaunchException;
import org.vicinity.places.Address;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Rating;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceDocument;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.searchindex.RoutingGeohash;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** The import's baseline: times sending its rows and documents, prepared beforehand, straight to the servers. */
public record RawImportBaseline(GeneratedWorld world, FleetServers servers, Path folder) {
    private static final String INDEX = "/raw-places";
    private static final int BATCH_SIZE = 2000;
    private static final JsonMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .build();

    /**
     * Times a {@code COPY} of each shard's businesses into a table with the same columns and indexes, on all shards in
     * parallel.
     */
    public double copySeconds() {
        CyclicBarrier ready = new CyclicBarrier(servers.onShards(shard -> true).size());
        return Collections.max(servers.onShards(shard -> shard.call(connection -> {
            CopyManager copy = connection.unwrap(PGConnection.class).getCopyAPI();
            Path file = Files.createTempFile(folder, "rows", ".tsv");
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                copy.copyOut("COPY business TO STDOUT", out);
            }
            shard.run("CREATE TABLE raw_business (LIKE business INCLUDING INDEXES)");
            await(ready);
            long start = System.nanoTime();
            try (InputStream in = Files.newInputStream(file)) {
                copy.copyIn("COPY raw_business FROM STDIN", in);
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            await(ready);
            shard.run("DROP TABLE raw_business", "CHECKPOINT");
            Files.delete(file);
            return seconds;
        })));
    }

    /**
     * Times a {@code _bulk} load into an index with the same mapping and shards, with one connection for each core,
     * until it is searchable.
     */
    public double bulkSeconds() throws IOException {
        List<Path> batches = IntStream.range(0, world.size() / BATCH_SIZE)
                .parallel()
                .mapToObj(this::writeBatch)
                .toList();
        JsonNode product = servers.callIndex("GET", "/" + PlaceIndex.ALIAS)
                .values()
                .iterator()
                .next();
        Map<String, Object> definition = Map.of(
                "mappings",
                product.required("mappings"),
                "settings",
                Map.of("number_of_shards", product.at("/settings/index/number_of_shards"), "number_of_replicas", 0));
        servers.callIndex("PUT", INDEX, BodyPublishers.ofString(JSON.writeValueAsString(definition)));
        Queue<Path> left = new ConcurrentLinkedQueue<>(batches);
        long start = System.nanoTime();
        FleetServers.inParallel(Collections.nCopies(Runtime.getRuntime().availableProcessors(), left), this::sendAll);
        servers.callIndex("POST", INDEX + "/_refresh");
        double seconds = (System.nanoTime() - start) / 1e9;
        long indexed =
                servers.callIndex("GET", INDEX + "/_count").required("count").longValue();
        if (indexed != world.size()) {
            throw new LaunchException("The raw _bulk indexed " + indexed + " of " + world.size() + " documents.");
        }
        servers.callIndex("DELETE", INDEX);
        for (Path batch : batches) {
            Files.delete(batch);
        }
        return seconds;
    }

    private boolean sendAll(Queue<Path> batches) {
        for (Path batch = batches.poll(); batch != null; batch = batches.poll()) {
            try {
                servers.callIndex(
                        "POST",
                        INDEX + "/_bulk?filter_path=errors",
                        BodyPublishers.ofByteArray(Files.readAllBytes(batch)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return true;
    }

    private Path writeBatch(int number) {
        Path file = folder.resolve("documents-" + number + ".ndjson");
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int place = number * BATCH_SIZE; place < (number + 1) * BATCH_SIZE; place++) {
                PlaceCard card = card(world.place(place));
                String region = RoutingGeohash.of(card.point());
                out.write(
                        "{\"index\":{\"_id\":\"" + card.id() + "@" + region + "\",\"routing\":\"" + region + "\"}}\n");
                out.write(JSON.writeValueAsString(PlaceDocument.of(card)) + "\n");
            }
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static PlaceCard card(GeneratedPlace place) {
        GeneratedCity city = place.city();
        return new PlaceCard(
                place.id(),
                place.name(),
                List.of(),
                new Address(place.street(), city.name(), null, place.postcode(), city.country()),
                place.attributes(),
                new GeoPoint(place.location().lat(), place.location().lng()),
                List.of(place.category().id()),
                place.price(),
                new Rating(place.stars().sum(), place.stars().count()),
                place.stars().bayesian(),
                place.hours() == null ? null : place.hours().text(),
                city.zone().getId(),
                city.country(),
                null,
                List.of(),
                null,
                List.of());
    }

    private static void await(CyclicBarrier others) throws IOException {
        try {
            others.await(5, TimeUnit.MINUTES);
        } catch (InterruptedException | BrokenBarrierException | TimeoutException e) {
            throw new IOException("Another shard did not get as far", e);
        }
    }
}
