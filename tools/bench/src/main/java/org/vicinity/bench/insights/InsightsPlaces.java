package org.vicinity.bench.insights;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.vicinity.bench.seed.FleetServers;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.IdBuckets;
import org.vicinity.identity.UserId;
import org.vicinity.launcher.LaunchException;

/**
 * Generated places without reviews for the insights phase. They lie in three towns far from the other phases' cities,
 * in time zones up to 25 hours apart.
 */
record InsightsPlaces(List<Place> places) {
    static final int TOWNS = 3;

    private static final List<Town> ALL_TOWNS = List.of(
            new Town(-43.95, -176.55, "Pacific/Chatham"),
            new Town(1.95, -157.4, "Pacific/Kiritimati"),
            new Town(-14.32, -170.75, "Pacific/Pago_Pago"));
    private static final List<String> CATEGORIES = List.of("ramen", "coffee", "bakery", "bar", "pizza");
    private static final int PLACES_PER_OWNER = 5;

    /** Place number n is in town n modulo {@link #TOWNS}. */
    record Place(BusinessId id, ZoneId zone, UserId owner) {}

    private record Town(double lat, double lng, String zone) {}

    /** Imports the places under new ids each time, so that an earlier run's figures do not interfere. */
    static InsightsPlaces add(int count, FleetServers servers, InsightsPhase.CommandRunner commands) {
        List<UserId> owners = IntStream.rangeClosed(0, count / PLACES_PER_OWNER)
                .mapToObj(any -> UserId.random())
                .toList();
        SplittableRandom random = new SplittableRandom(count);
        List<Place> places = new ArrayList<>();
        StringBuilder csv = new StringBuilder("id,name,lat,lng,categories\n");
        for (int n = 0; n < count; n++) {
            Town town = ALL_TOWNS.get(n % TOWNS);
            Place place = new Place(
                    BusinessId.newIn(IdBuckets.randomBucket()),
                    ZoneId.of(town.zone()),
                    owners.get(n / PLACES_PER_OWNER));
            places.add(place);
            csv.append(String.format(
                    Locale.ROOT,
                    "vicinity:%s,Generated %s,%.5f,%.5f,%s%n",
                    place.id(),
                    place.id(),
                    town.lat() + random.nextDouble(-0.01, 0.01),
                    town.lng() + random.nextDouble(-0.01, 0.01),
                    CATEGORIES.get(random.nextInt(CATEGORIES.size()))));
        }
        importFrom(csv.toString(), count, commands);
        InsightsPlaces insightsPlaces = new InsightsPlaces(places);
        String owned = places.stream()
                .map(place -> "('%s', '%s', '%s')"
                        .formatted(BusinessId.newIn(place.id().bucket()), place.id(), place.owner()))
                .collect(Collectors.joining(", "));
        servers.runOnShards(
                "DELETE FROM uncompared WHERE business_id IN " + insightsPlaces.sqlIdList(),
                "INSERT INTO claim SELECT o.*, 'approved', 'Generated', now() FROM (VALUES " + owned
                        + ") o (id, business, owner) JOIN business b ON b.id = o.business");
        return insightsPlaces;
    }

    /** The ids as a list for SQL's {@code IN}. */
    String sqlIdList() {
        return places.stream().map(place -> place.id().value()).collect(Collectors.joining("', '", "('", "')"));
    }

    /** A random place in the town, skewed so that the top 1% get a tenth of the picks. */
    Place pickPopular(int town, SplittableRandom random) {
        double fraction = random.nextDouble();
        int inTown = places.size() / TOWNS;
        return places.get(town + TOWNS * (int) (fraction * fraction * inTown));
    }

    /** The daily figures that the shards hold for these places. */
    Map<VisitorActionGenerator.BusinessDay, List<Long>> readFigures(FleetServers servers) {
        Map<VisitorActionGenerator.BusinessDay, List<Long>> figures = new HashMap<>();
        servers
                .onShards(shard -> shard.rows(
                        "SELECT business_id, day, views, calls, directions, website_clicks FROM daily_figure WHERE business_id IN "
                                + sqlIdList()))
                .stream()
                .flatMap(List::stream)
                .forEach(row -> figures.put(
                        new VisitorActionGenerator.BusinessDay(row.get(0), row.get(1)),
                        row.stream().skip(2).map(Long::valueOf).toList()));
        return figures;
    }

    private static void importFrom(String csv, int count, InsightsPhase.CommandRunner commands) {
        try {
            Path file = Files.writeString(Files.createTempFile("generated-islands", ".csv"), csv);
            try {
                if (commands.run(List.of("import", file.toString(), "--json"))
                                .path("created")
                                .asInt(0)
                        != count) {
                    throw new LaunchException("The import did not add all " + count + " places.");
                }
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
