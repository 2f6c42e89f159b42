package org.vicinity.demotown;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.vicinity.places.Address;
import org.vicinity.places.GeoPoint;

/**
 * Generates unique addresses and their positions. A neighbourhood is a small grid around its main street, and densest
 * in the middle.
 */
final class AddressGenerator {
    private static final GeoPoint CENTRE = new GeoPoint(37.77, -122.42);
    private static final double RADIUS_M = 3_400;
    /** A creek and then the bay begin east of here. */
    private static final double SHORE_LNG = -122.400;

    private static final double NORTH_M_PER_DEGREE = 111_195;
    private static final double EAST_M_PER_DEGREE = 87_897;
    private static final int LOTS_EACH_WAY = 100;
    private static final int LOT_WIDTH_M = 8;
    private static final int SETBACK_M = 12;
    /** How far each of a neighbourhood's streets lies from its middle. Every second one crosses the main street. */
    private static final List<Integer> OFFSETS_M = List.of(0, 0, 170, 220, -170, -220);

    record StreetLot(GeoPoint point, Address address, String street) {}

    private final Random random;
    private final Set<String> taken = new HashSet<>();

    AddressGenerator(Random random) {
        this.random = random;
    }

    StreetLot nextLot(PhraseLists neighbourhood) {
        while (true) {
            int index = random.nextInt(3) == 0 ? 0 : random.nextInt(OFFSETS_M.size());
            int lot = (int) Math.round(random.nextGaussian() * (index == 0 ? 52 : 30));
            int side = random.nextInt(2);
            int along = lot * LOT_WIDTH_M;
            int across = OFFSETS_M.get(index) + (side == 0 ? SETBACK_M : -SETBACK_M);
            int x = index % 2 == 0 ? along : across;
            int y = index % 2 == 0 ? across : along;
            GeoPoint point = pointIn(neighbourhood, x, y);
            String street = neighbourhood.list("streets").get(index);
            String line = (4 * (lot + LOTS_EACH_WAY) + 1 + side) + " " + street;
            if (Math.abs(lot) <= LOTS_EACH_WAY
                    && point.lng() < SHORE_LNG
                    && point.metresTo(CENTRE) < RADIUS_M
                    && taken.add(line)) {
                return new StreetLot(
                        point,
                        new Address(line, neighbourhood.first("locality"), "CA", neighbourhood.first("postcode"), "US"),
                        street);
            }
        }
    }

    /** The point that lies {@code x} metres along the main street from the middle, and {@code y} to its left. */
    static GeoPoint pointIn(PhraseLists neighbourhood, int x, int y) {
        double angle = Math.toRadians(neighbourhood.number("angle"));
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        return new GeoPoint(
                rounded(CENTRE.lat() + (neighbourhood.number("north") + x * sin + y * cos) / NORTH_M_PER_DEGREE),
                rounded(CENTRE.lng() + (neighbourhood.number("east") + x * cos - y * sin) / EAST_M_PER_DEGREE));
    }

    private static double rounded(double degrees) {
        return Math.round(degrees * 1e6) / 1e6;
    }
}
