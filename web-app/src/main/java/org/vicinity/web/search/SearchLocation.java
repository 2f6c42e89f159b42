package org.vicinity.web.search;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.vicinity.web.api.ApiClient;
import org.vicinity.web.api.HomeTown;
import org.vicinity.web.api.LocationView;
import org.vicinity.web.api.SearchResultPage;
import org.vicinity.web.api.TownView;
import org.vicinity.web.format.DisplayFormat;

/**
 * The area that a search covers.
 *
 * @param label its name in the search box
 * @param phrase its name in a heading
 * @param origin what distances count from, to follow "from" or "to"
 * @param shortOrigin the same on a card, where the heading has already named the area
 * @param area the API's parameters for it
 * @param centre "lat,lng", from which suggestions are ranked; empty if it is not known
 * @param location null for a point or a box, and until the API has found a typed place
 */
public record SearchLocation(
        String label,
        String phrase,
        String origin,
        String shortOrigin,
        Map<String, String> area,
        String centre,
        @Nullable LocationView location) {
    private static final double SAME_POINT_DEGREES = 1e-5;
    static final SearchLocation EVERYWHERE = box("Anywhere", "", "-90,-180,90,180");

    /** A search with no location covers the home town. So does "near me", until the position is known. */
    static SearchLocation of(SearchForm search, HomeTown home, ApiClient api) {
        String near = search.get("near");
        if (!near.isEmpty() && !search.isNearMe()) {
            return new SearchLocation(near, "in " + near, near, near, Map.of("location", near), "", null);
        }
        if (!search.get("bbox").isEmpty()) {
            return box("Map area", "in this area", search.get("bbox"));
        }
        return search.hasPoint()
                ? point(search)
                : home.find(url -> api.find(url, TownView.ListResponse.class))
                        .map(SearchLocation::of)
                        .orElse(EVERYWHERE);
    }

    static SearchLocation of(TownView town) {
        if (!town.isNamed()) {
            return unnamed(town);
        }
        return named(
                new LocationView(town.name(), town.label(), "town", town.lat(), town.lng()),
                Map.of("location", town.label()));
    }

    private static SearchLocation named(LocationView location, Map<String, String> area) {
        boolean isLandmark = location.kind().equals("landmark");
        String middle = location.kind().equals("street") ? "the middle" : "the centre";
        return new SearchLocation(
                location.fullName(),
                location.phrase(),
                isLandmark ? location.name() : middle + " of " + location.name(),
                isLandmark ? location.name() : middle,
                area,
                DisplayFormat.degrees(location.lat()) + "," + DisplayFormat.degrees(location.lng()),
                location);
    }

    /** The API measures distances from the centre of a box, which is not that of its places. */
    private static SearchLocation unnamed(TownView town) {
        List<Double> edges = town.bbox();
        double lat = (edges.get(0) + edges.get(2)) / 2;
        double width = (edges.get(3) - edges.get(1) + 360) % 360;
        double lng = Math.IEEEremainder(edges.get(1) + width / 2, 360);
        return new SearchLocation(
                town.name(),
                town.name().toLowerCase(Locale.ROOT),
                "the centre of the area",
                "the area’s centre",
                Map.of("bbox", town.box()),
                DisplayFormat.degrees(lat) + "," + DisplayFormat.degrees(lng),
                null);
    }

    static SearchLocation point(SearchForm search) {
        Map<String, String> area =
                Map.of("lat", search.get("lat"), "lng", search.get("lng"), "radius_m", search.get("radius_m"));
        String centre = search.get("lat") + "," + search.get("lng");
        return search.isNearMe()
                ? new SearchLocation(SearchForm.NEAR_ME, "near you", "you", "you", area, centre, null)
                : new SearchLocation(
                        "Nearby", "nearby", "the point marked on the map", "the marked point", area, centre, null);
    }

    private static SearchLocation box(String label, String phrase, String bbox) {
        return new SearchLocation(
                label, phrase, "the centre of the map area", "the area’s centre", Map.of("bbox", bbox), "", null);
    }

    /** This area as the API read it. A location in the query narrows it, but distances need not count from there. */
    SearchLocation asFoundIn(SearchResultPage found) {
        LocationView read = found.interpretation().location();
        SearchResultPage.DistanceOrigin from = found.distanceFrom();
        if (read == null || from == null) {
            return this;
        }
        if (Math.abs(from.lat() - read.lat()) + Math.abs(from.lng() - read.lng()) < SAME_POINT_DEGREES) {
            return named(read, area);
        }
        return from.name() == null
                ? new SearchLocation(label, read.phrase(), origin, shortOrigin, area, centre, read)
                : new SearchLocation(
                        label, read.phrase(), "the centre of " + from.name(), from.name(), area, centre, read);
    }
}
