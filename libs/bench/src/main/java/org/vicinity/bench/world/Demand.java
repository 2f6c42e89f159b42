package org.vicinity.bench.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;

/** What people ask. Each stands a few hundred metres from a random place, so no origin comes twice. For one thread. */
public final class Demand {
    private static final double STROLL_M = 300;

    private final World world;
    private final IntSupplier neighbourhoods;
    private final RandomGenerator random;

    /** @param neighbourhoods gives the places near which people stand */
    public Demand(World world, IntSupplier neighbourhoods, RandomGenerator random) {
        this.world = world;
        this.neighbourhoods = neighbourhoods;
        this.random = random;
    }

    /** Among that many of the first places. */
    public static Demand among(World world, int places, RandomGenerator random) {
        return new Demand(world, () -> random.nextInt(places), random);
    }

    public Question selective() {
        int place = neighbourhoods.getAsInt();
        String category = Trade.ofASearch(random).category();
        return new Question(world.city(place), near(place), 2000, null, category, 30 + 5 * random.nextInt(3), true);
    }

    public Question wide() {
        int place = neighbourhoods.getAsInt();
        return new Question(world.city(place), near(place), 10_000, null, null, 0, false);
    }

    /** A map of 1 to 8 km across. Half have a category. */
    public Question viewport() {
        int place = neighbourhoods.getAsInt();
        Spot origin = near(place);
        double eastM = 500 * Math.pow(8, random.nextDouble());
        Spot from = origin.moved(-eastM * 0.6, -eastM);
        Spot to = origin.moved(eastM * 0.6, eastM);
        Spot centre = new Spot((from.lat() + to.lat()) / 2, (from.lng() + to.lng()) / 2);
        String category = random.nextBoolean() ? Trade.ofASearch(random).category() : null;
        return new Question(world.city(place), centre, 0, new Question.Box(from, to), category, 0, false);
    }

    /** Half name a place nearby, and half a kind of place. There is no radius, so the search widens. */
    public String textPath() {
        int place = neighbourhoods.getAsInt();
        return "/v1/search" + typed(place, wanted(place));
    }

    /** The first two to eight letters of such a text. */
    public String autocompletePath() {
        int place = neighbourhoods.getAsInt();
        String text = wanted(place);
        return "/v1/autocomplete" + typed(place, text.substring(0, Math.min(text.length(), random.nextInt(2, 9))));
    }

    public int page() {
        return world.views().any(random);
    }

    private String wanted(int place) {
        return random.nextBoolean()
                ? world.place(place).name()
                : Trade.ofASearch(random).category().replace('_', ' ');
    }

    private String typed(int place, String text) {
        Spot origin = near(place);
        return "?lat=" + origin.lat() + "&lng=" + origin.lng() + "&q=" + URLEncoder.encode(text, UTF_8);
    }

    private Spot near(int place) {
        return new Spot(world.lat(place), world.lng(place)).scattered(STROLL_M, random);
    }
}
