package org.vicinity.bench.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;

/**
 * Generates searches and page views. Each search's origin is a few hundred metres from a random place, so none repeats.
 * Not thread-safe.
 */
public final class QueryGenerator {
    private static final double ORIGIN_SPREAD_M = 300;

    private final GeneratedWorld world;
    private final IntSupplier anchorPlaces;
    private final RandomGenerator random;

    /** @param anchorPlaces supplies the places near which searches originate */
    public QueryGenerator(GeneratedWorld world, IntSupplier anchorPlaces, RandomGenerator random) {
        this.world = world;
        this.anchorPlaces = anchorPlaces;
        this.random = random;
    }

    /** Searches near the first {@code places} places. */
    public static QueryGenerator among(GeneratedWorld world, int places, RandomGenerator random) {
        return new QueryGenerator(world, () -> random.nextInt(places), random);
    }

    public BenchQuery selective() {
        int place = anchorPlaces.getAsInt();
        String category = GeneratedCategory.randomForSearch(random).id();
        return new BenchQuery(world.city(place), near(place), 2000, null, category, 30 + 5 * random.nextInt(3), true);
    }

    public BenchQuery wide() {
        int place = anchorPlaces.getAsInt();
        return new BenchQuery(world.city(place), near(place), 10_000, null, null, 0, false);
    }

    /** A map viewport 1 to 8 km across. Half of them have a category filter. */
    public BenchQuery viewport() {
        int place = anchorPlaces.getAsInt();
        LatLon origin = near(place);
        double eastM = 500 * Math.pow(8, random.nextDouble());
        LatLon from = origin.moved(-eastM * 0.6, -eastM);
        LatLon to = origin.moved(eastM * 0.6, eastM);
        LatLon centre = new LatLon((from.lat() + to.lat()) / 2, (from.lng() + to.lng()) / 2);
        String category =
                random.nextBoolean() ? GeneratedCategory.randomForSearch(random).id() : null;
        return new BenchQuery(world.city(place), centre, 0, new BenchQuery.BoundingBox(from, to), category, 0, false);
    }

    /** Half of the texts name a nearby place, and half a category. There is no radius, so the search widens. */
    public String textPath() {
        int place = anchorPlaces.getAsInt();
        return "/v1/search" + queryString(place, randomText(place));
    }

    /** A search for that text, from where a {@link #textPath()} would be. */
    public String textPath(String text) {
        return "/v1/search" + queryString(anchorPlaces.getAsInt(), text);
    }

    /** The first two to eight letters of a text like {@link #textPath}'s. */
    public String autocompletePath() {
        int place = anchorPlaces.getAsInt();
        String text = randomText(place);
        return "/v1/autocomplete"
                + queryString(place, text.substring(0, Math.min(text.length(), random.nextInt(2, 9))));
    }

    public int page() {
        return world.views().sample(random);
    }

    private String randomText(int place) {
        return random.nextBoolean()
                ? world.place(place).name()
                : GeneratedCategory.randomForSearch(random).id().replace('_', ' ');
    }

    private String queryString(int place, String text) {
        LatLon origin = near(place);
        return "?lat=" + origin.lat() + "&lng=" + origin.lng() + "&q=" + URLEncoder.encode(text, UTF_8);
    }

    private LatLon near(int place) {
        return new LatLon(world.lat(place), world.lng(place)).scattered(ORIGIN_SPREAD_M, random);
    }
}
