package org.vicinity.system;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.database.shard.Database;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.identity.BusinessId;
import org.vicinity.places.Attribute;
import org.vicinity.places.Categories;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestLocations;

/**
 * Reference implementation of search as documented. It scans every business and recounts its reviews, with no index and
 * no cursor.
 */
final class BruteForce {
    private static final double METRES_PER_DEGREE = Math.toRadians(GeoPoint.EARTH_RADIUS_M);

    private final List<Place> places = new ArrayList<>();

    private record Place(Business business, long starSum, int reviews) {
        String id() {
            return business.id().value();
        }

        Listing listing() {
            return business.listing();
        }

        double bayesian() {
            return (10 * 3.8 + starSum) / (10 + reviews);
        }
    }

    record Viewport(double south, double west, double north, double east) {
        boolean contains(GeoPoint point) {
            double eastward = ((point.lng() - west) % 360 + 360) % 360;
            return point.lat() >= south && point.lat() <= north && eastward <= east - west;
        }

        double widthM() {
            return (east - west) * METRES_PER_DEGREE * Math.cos(Math.toRadians(Math.max(south, Math.min(north, 0))));
        }

        double heightM() {
            return (north - south) * METRES_PER_DEGREE;
        }
    }

    /** A text, with the weight that the manual gives a place for it: 0 for one that does not match. */
    record ReferenceText(String typed, ToDoubleFunction<Listing> weight) {}

    /** A search to run. If {@code box} is set, it replaces the origin and the radius. */
    record ReferenceQuery(
            GeoPoint origin,
            long radiusM,
            Viewport box,
            ReferenceText text,
            List<String> categories,
            List<Attribute> attributes,
            int minTenths,
            List<Integer> prices,
            Instant openAt,
            String sort) {
        String query() {
            return filters() + "&sort=" + sort;
        }

        String filters() {
            return (box == null
                            ? TestLocations.near(origin) + "&radius_m=" + radiusM
                            : "bbox=" + joined(List.of(box.south, box.west, box.north, box.east)))
                    + (text == null ? "" : "&q=" + TestApiClient.urlEncode(text.typed))
                    + (categories.isEmpty() ? "" : "&category=" + joined(categories))
                    + attributes.stream()
                            .map(each -> "&attributes=" + each.id())
                            .collect(Collectors.joining())
                    + (minTenths == 0 ? "" : "&min_rating=" + minTenths / 10.0)
                    + (prices.isEmpty() ? "" : "&price=" + joined(prices))
                    + (openAt == null ? "" : "&open_at=" + openAt);
        }

        double distanceM(Place place) {
            GeoPoint centre = box == null
                    ? origin
                    : new GeoPoint((box.south + box.north) / 2, GeoPoint.wrapLng((box.west + box.east) / 2));
            return centre.metresTo(place.listing().point());
        }

        private static String joined(List<?> values) {
            return values.stream().map(String::valueOf).collect(Collectors.joining(","));
        }
    }

    BruteForce(ShardRouter router) {
        for (Database shard : router.shards()) {
            Map<BusinessId, long[]> totals = new HashMap<>();
            shard.change(sql -> sql.sql("""
                            SELECT b.id, coalesce(sum(r.stars), 0), count(r.id)
                            FROM business b LEFT JOIN review r ON r.business_id = b.id AND r.status = 'published'
                            WHERE b.status = 'active' GROUP BY b.id""").query(row -> {
                totals.put(new BusinessId(row.getString(1)), new long[] {row.getLong(2), row.getLong(3)});
            }));
            new BusinessReader(router)
                    .findAll(totals.keySet())
                    .forEach(business -> places.add(
                            new Place(business, totals.get(business.id())[0], (int) totals.get(business.id())[1])));
        }
    }

    List<String> search(ReferenceQuery request) {
        return matches(request)
                .sorted(order(request).thenComparing(Place::id))
                .map(Place::id)
                .toList();
    }

    Map<String, Long> countByCategory(ReferenceQuery request) {
        return matches(request)
                .flatMap(place -> Categories.withAncestors(place.listing().categories()).stream())
                .collect(Collectors.groupingBy(id -> id, Collectors.counting()));
    }

    private Stream<Place> matches(ReferenceQuery request) {
        return places.stream()
                .filter(place -> place.listing().closed() != ClosureStatus.PERMANENTLY)
                .filter(place -> place.listing().attributes().containsAll(request.attributes))
                .filter(place -> request.box == null
                        ? request.distanceM(place) <= request.radiusM
                        : request.box.contains(place.listing().point()))
                .filter(place -> request.text == null || request.text.weight.applyAsDouble(place.listing()) > 0)
                .filter(place -> request.categories.isEmpty()
                        || !Collections.disjoint(
                                request.categories,
                                Categories.withAncestors(place.listing().categories())))
                .filter(place -> displayedTenths(place) >= request.minTenths)
                .filter(place -> request.prices.isEmpty()
                        || request.prices.stream()
                                .anyMatch(price -> price.equals(place.listing().price())))
                .filter(place -> request.openAt == null
                        || place.business
                                .schedule()
                                .map(hours -> hours.isOpen(request.openAt))
                                .orElse(false));
    }

    private static Comparator<Place> order(ReferenceQuery request) {
        Comparator<Place> nearest = Comparator.comparingDouble(request::distanceM);
        Comparator<Place> bestRated =
                Comparator.comparingDouble(Place::bayesian).reversed();
        boolean vast = request.box != null && Math.max(request.box.widthM(), request.box.heightM()) > 200_000;
        return switch (request.sort) {
            case "distance" -> nearest;
            case "rating" -> bestRated.thenComparing(nearest);
            default ->
                vast
                        ? Comparator.comparingInt(Place::reviews).reversed().thenComparing(bestRated)
                        : Comparator.comparingDouble(place -> -relevance(request, place));
        };
    }

    private static double relevance(ReferenceQuery request, Place place) {
        double extentM =
                request.box == null ? request.radiusM : Math.hypot(request.box.widthM(), request.box.heightM()) / 2;
        double scales = request.distanceM(place) / Math.max(500, extentM / 6);
        double text = request.text == null ? 1 : request.text.weight.applyAsDouble(place.listing());
        return text * Math.pow(0.5, scales * scales) * place.bayesian();
    }

    private static int displayedTenths(Place place) {
        return place.reviews == 0
                ? 0
                : BigDecimal.valueOf(10 * place.starSum)
                        .divide(BigDecimal.valueOf(place.reviews), 0, RoundingMode.HALF_UP)
                        .intValue();
    }
}
