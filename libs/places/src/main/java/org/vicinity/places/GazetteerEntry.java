package org.vicinity.places;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A named location, from a map or from the places' addresses.
 *
 * @param id has no spaces
 * @param otherNames in other languages, and alternative, short and former ones
 * @param within the town, region and country that it lies in, as far as they are known
 * @param weight how well known it is: about 10 for a side street and 100 for a city
 * @param extent encloses the shape, or else the circle or the addresses
 * @param radiusM how far a location without a shape is taken to reach from its centre
 * @param shape its outline, lines or points as well-known text, longitude first
 */
public record GazetteerEntry(
        String id,
        LocationKind kind,
        String name,
        List<String> otherNames,
        Address within,
        int weight,
        GeoPoint centre,
        Extent extent,
        int radiusM,
        @Nullable String shape) {
    public static final double METRES_PER_DEGREE = Math.toRadians(GeoPoint.EARTH_RADIUS_M);

    private static final Pattern DISTRICT =
            Pattern.compile("(?iu).*([区區구]$|район|округ|district|arrondissement|bezirk).*");

    /** A box in degrees that ends at the antimeridian. */
    public record Extent(double south, double west, double north, double east) {
        public static Extent around(GeoPoint centre, double metres) {
            return new Extent(centre.lat(), centre.lng(), centre.lat(), centre.lng()).widened(metres);
        }

        public Extent widened(double metres) {
            double lat = metres / METRES_PER_DEGREE;
            double lng = lat / Math.cos(Math.toRadians(Math.min(89.9, Math.max(-south, north) + lat)));
            return new Extent(
                    Math.max(-90, south - lat),
                    Math.max(-180, west - lng),
                    Math.min(90, north + lat),
                    Math.min(180, east + lng));
        }

        public Extent union(Extent other) {
            return new Extent(
                    Math.min(south, other.south),
                    Math.min(west, other.west),
                    Math.max(north, other.north),
                    Math.max(east, other.east));
        }

        public boolean contains(GeoPoint point) {
            return point.lat() >= south && point.lat() <= north && point.lng() >= west && point.lng() <= east;
        }

        public boolean intersects(Extent other) {
            return other.north >= south && other.south <= north && other.east >= west && other.west <= east;
        }

        /** Zero for a point inside. */
        public double metresTo(GeoPoint point) {
            return point.metresTo(new GeoPoint(
                    Math.max(south, Math.min(north, point.lat())), Math.max(west, Math.min(east, point.lng()))));
        }
    }

    /** Whether a name says that it is part of a city, like the wards that addresses in Tokyo give as their town. */
    public static boolean isDistrictName(String name) {
        return DISTRICT.matcher(name).matches();
    }

    /** Its name, then the others. */
    public List<String> names() {
        return Stream.concat(Stream.of(name), otherNames.stream()).toList();
    }

    public GazetteerEntry withOtherNames(List<String> names) {
        return new GazetteerEntry(id, kind, name, names, within, weight, centre, extent, radiusM, shape);
    }

    public GazetteerEntry withWithin(Address address) {
        return new GazetteerEntry(id, kind, name, otherNames, address, weight, centre, extent, radiusM, shape);
    }
}
