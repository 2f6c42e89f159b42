package org.vicinity.bench.world;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Attribute;

/**
 * The benchmark's data set: generated places, numbered city by city, with twice as many reviews. The same size always
 * gives the same data. The fields that a scan needs are kept in arrays, and the rest are regenerated on demand.
 */
public final class GeneratedWorld {
    public static final int PLACES_PER_CITY = 5000;

    private static final long SEED = 20_261_231;
    private static final int HOURS_PER_STYLE = 500;
    private static final int FEW_REVIEWS = 50;
    private static final int MANY_REVIEWS = 50_000;

    private final double[] lats;
    private final double[] lngs;
    private final GeneratedCity[] cities;
    private final GeneratedCategory[] categories;
    private final @Nullable GeneratedHours[] hours;
    private final int[] reviewCounts;
    private final int[] starSums;
    private final PopularityDistribution views;
    private int placed;
    private int citiesMade;

    /** @param size a multiple of ten times {@link #PLACES_PER_CITY}, up to a million */
    public GeneratedWorld(int size) {
        lats = new double[size];
        lngs = new double[size];
        cities = new GeneratedCity[size];
        categories = new GeneratedCategory[size];
        hours = new GeneratedHours[size];
        reviewCounts = new int[size];
        starSums = new int[size];
        views = new PopularityDistribution(size, 0.5);
        SplittableRandom random = new SplittableRandom(SEED);
        List<List<GeneratedHours>> hoursByStyle = Arrays.stream(GeneratedHours.Style.values())
                .map(style -> Stream.generate(() -> GeneratedHours.generate(style, random))
                        .limit(HOURS_PER_STYLE)
                        .toList())
                .toList();
        addCities(firstTenth(), hoursByStyle, random);
        addCities(size - firstTenth(), hoursByStyle, random);
        addReviews(random);
    }

    public int size() {
        return lats.length;
    }

    /** The first tenth of the places consists of whole cities, with the same mean size and density as the rest. */
    public int firstTenth() {
        return size() / 10;
    }

    public int cityCount() {
        return citiesMade;
    }

    public int reviewCount() {
        return 2 * size();
    }

    public PopularityDistribution views() {
        return views;
    }

    /** The place with 50,000 reviews. */
    public int placeWithManyReviews() {
        return views.placeAtRank(size() - 1);
    }

    /** The place with 50 reviews. */
    public int placeWithFewReviews() {
        return views.placeAtRank(size() - 2);
    }

    public double lat(int place) {
        return lats[place];
    }

    public double lng(int place) {
        return lngs[place];
    }

    public GeneratedCity city(int place) {
        return cities[place];
    }

    public GeneratedCategory category(int place) {
        return categories[place];
    }

    /** Null where the hours are unknown. */
    public @Nullable Boolean isOpen(int place, Instant at) {
        GeneratedHours known = hours[place];
        return known == null ? null : known.isOpen(GeneratedHours.minuteOfWeek(at, cities[place].zone()));
    }

    public StarTotals stars(int place) {
        return new StarTotals(starSums[place], reviewCounts[place]);
    }

    /** The stars of each of the place's reviews. */
    public int[] reviews(int place) {
        SplittableRandom random = new SplittableRandom(-SEED - place);
        double quality = random.nextGaussian(3.9, 0.6);
        int[] stars = new int[reviewCounts[place]];
        Arrays.setAll(stars, nth -> (int) Math.max(1, Math.min(5, Math.round(random.nextGaussian(quality, 1)))));
        return stars;
    }

    public GeneratedPlace place(int place) {
        SplittableRandom random = new SplittableRandom(SEED + 1 + place);
        return new GeneratedPlace(
                GeneratedIds.ofPlace(place),
                TextGenerator.name(categories[place], random),
                new LatLon(lats[place], lngs[place]),
                cities[place],
                TextGenerator.street(random),
                Integer.toString(random.nextInt(10_000, 100_000)),
                "+1 555 " + random.nextInt(1_000_000, 10_000_000),
                categories[place],
                random.nextInt(4) == 0 ? null : 1 + Math.min(random.nextInt(4), random.nextInt(4)),
                hours[place],
                Stream.of(Attribute.WHEELCHAIR, Attribute.OUTDOOR_SEATING, Attribute.TAKEAWAY, Attribute.VEGETARIAN)
                        .filter(attribute -> random.nextInt(5) == 0)
                        .toList(),
                stars(place));
    }

    /**
     * City sizes are quantiles of a log-logistic distribution: of 180 cities, the largest has 44,000 places and the
     * smallest 250.
     */
    private void addCities(int places, List<List<GeneratedHours>> hoursByStyle, SplittableRandom random) {
        double[] weights = new double[places / PLACES_PER_CITY];
        Arrays.setAll(weights, rank -> Math.sqrt((weights.length - rank) / (rank + 1.0)));
        double weightLeft = Arrays.stream(weights).sum();
        int end = placed + places;
        for (double weight : weights) {
            int count = (int) Math.round((end - placed) * weight / weightLeft);
            weightLeft -= weight;
            GeneratedCity city = GeneratedCity.generate(citiesMade++, count, random);
            for (int last = placed + count; placed < last; placed++) {
                LatLon latLon = city.randomLocation(random);
                lats[placed] = latLon.lat();
                lngs[placed] = latLon.lng();
                cities[placed] = city;
                categories[placed] = GeneratedCategory.randomForPlace(random);
                int style = Arrays.asList(GeneratedHours.Style.values()).indexOf(categories[placed].hours());
                hours[placed] = random.nextInt(100) < 15 ? null : TextGenerator.pick(hoursByStyle.get(style), random);
            }
        }
    }

    /** The places that are viewed most are reviewed most, though less steeply. */
    private void addReviews(SplittableRandom random) {
        PopularityDistribution reviewed = new PopularityDistribution(size(), 0.25);
        reviewCounts[placeWithManyReviews()] = MANY_REVIEWS;
        reviewCounts[placeWithFewReviews()] = FEW_REVIEWS;
        for (int left = reviewCount() - MANY_REVIEWS - FEW_REVIEWS; left > 0; ) {
            int place = reviewed.sample(random);
            if (place != placeWithManyReviews() && place != placeWithFewReviews()) {
                reviewCounts[place]++;
                left--;
            }
        }
        Arrays.setAll(starSums, place -> Arrays.stream(reviews(place)).sum());
    }
}
