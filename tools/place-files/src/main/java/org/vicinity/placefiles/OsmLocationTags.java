package org.vicinity.placefiles;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.LocationKind;

/**
 * What an OpenStreetMap element's tags say of it as a location.
 *
 * @param id "n", "w" or "r", and the element's id
 * @param names the local name first
 * @param radiusM its reach if it is only a point
 * @param adminLevel zero unless it is an administrative boundary
 * @param certain false for a boundary that may as well be a county or a state, until a town's node confirms it
 */
record OsmLocationTags(
        String id,
        LocationKind kind,
        List<String> names,
        int weight,
        int radiusM,
        int adminLevel,
        boolean certain,
        String wikidata) {
    private static final int MAX_NAMES = 300;
    private static final int MAX_NAME_LENGTH = 200;
    private static final int MAX_TOWN_RADIUS_M = 20_000;

    /** A town's radius per root of its population, at 5,000 people to the square kilometre. */
    private static final double METRES_PER_ROOT_PERSON = 8;

    private static final Pattern OTHER_NAME =
            Pattern.compile("(alt|old|short|loc|official|int|nat|reg)_name(:[a-z]{2,3})?");
    private static final Pattern ADMINISTRATIVE_PREFIX =
            Pattern.compile("^(Stadtbezirk \\d+|City of|Town of|Village of|Gemeinde|Stadt|городской округ) ");
    private static final Pattern NAMED_AFTER_A_STREET = Pattern.compile(
            "(?iu).*(street| st|avenue|road|boulevard|stra(ß|ss)e|katu|gatan|ая|проспект|бульвар)$|(rue|calle|via|улица|проспект) .*");

    private static final Map<String, Size> TOWNS = Map.of(
            "city",
            new Size(100, 6000),
            "town",
            new Size(90, 2500),
            "village",
            new Size(75, 1500),
            "hamlet",
            new Size(45, 400));
    private static final Map<String, Size> NEIGHBOURHOODS = Map.of(
            "borough",
            new Size(60, 2000),
            "suburb",
            new Size(55, 1000),
            "quarter",
            new Size(50, 700),
            "neighbourhood",
            new Size(48, 600));
    private static final Map<String, Integer> STREET_WEIGHTS = Map.of(
            "trunk",
            34,
            "primary",
            34,
            "secondary",
            30,
            "pedestrian",
            30,
            "tertiary",
            26,
            "residential",
            20,
            "unclassified",
            20,
            "living_street",
            20,
            "service",
            10,
            "footway",
            10);
    private static final List<Landmark> LANDMARKS = List.of(
            new Landmark("aeroway", Set.of("aerodrome"), new Size(45, 1500)),
            new Landmark("railway", Set.of("station", "halt"), new Size(35, 150)),
            new Landmark("public_transport", Set.of("station"), new Size(30, 150)),
            new Landmark("place", Set.of("square"), new Size(36, 100)),
            new Landmark("place", Set.of("locality", "island", "islet"), new Size(16, 400)),
            new Landmark("leisure", Set.of("park", "garden", "stadium", "marina", "nature_reserve"), new Size(24, 100)),
            new Landmark(
                    "tourism",
                    Set.of("attraction", "museum", "zoo", "theme_park", "aquarium", "viewpoint"),
                    new Size(22, 60)),
            new Landmark(
                    "amenity",
                    Set.of(
                            "university",
                            "college",
                            "hospital",
                            "marketplace",
                            "townhall",
                            "theatre",
                            "conference_centre",
                            "bus_station",
                            "ferry_terminal"),
                    new Size(20, 100)),
            new Landmark("shop", Set.of("mall", "department_store"), new Size(20, 80)),
            new Landmark("historic", Set.of("castle", "palace", "monument", "city_gate", "fort"), new Size(20, 60)),
            new Landmark("man_made", Set.of("bridge", "pier", "lighthouse"), new Size(18, 60)),
            new Landmark("natural", Set.of("beach"), new Size(20, 200)));

    private record Size(int weight, int radiusM) {}

    private record Landmark(String key, Set<String> values, Size size) {}

    static Optional<OsmLocationTags> find(OsmElement element) {
        Map<String, String> tags = element.tags();
        if (value(tags, "boundary").equals("postal_code") && !element.is(OsmElement.NODE)) {
            return clean(value(tags, "postal_code"))
                    .map(code -> new OsmLocationTags(
                            idOf(element), LocationKind.POSTCODE, List.of(code), 30, 0, 0, true, ""));
        }
        if (!tags.containsKey("name") || clean(value(tags, "name")).isEmpty()) {
            return Optional.empty();
        }
        return findSettlement(element).or(() -> findStreet(element)).or(() -> findLandmark(element));
    }

    String name() {
        return names.get(0);
    }

    boolean isSettlement() {
        return kind == LocationKind.TOWN || kind == LocationKind.NEIGHBOURHOOD;
    }

    OsmLocationTags withNamesOf(OsmLocationTags other) {
        return new OsmLocationTags(
                id,
                kind,
                Stream.concat(names.stream(), other.names.stream())
                        .distinct()
                        .limit(MAX_NAMES)
                        .toList(),
                Math.max(weight, other.weight),
                radiusM,
                adminLevel,
                certain,
                wikidata);
    }

    private static Optional<OsmLocationTags> findSettlement(OsmElement element) {
        Map<String, String> tags = element.tags();
        String place = tags.getOrDefault("place", value(tags, "de:place"));
        int level = element.is(OsmElement.NODE) || !value(tags, "boundary").equals("administrative")
                ? 0
                : (int) number(tags, "admin_level");
        boolean district = GazetteerEntry.isDistrictName(value(tags, "name"));
        double root = Math.sqrt((double) number(tags, "population"));
        Size town = TOWNS.get(place);
        if (town != null && district) {
            // A ward is denser than its city.
            return of(
                    element,
                    LocationKind.NEIGHBOURHOOD,
                    new Size(60, (int) Math.min(5000, Math.max(1500, root * METRES_PER_ROOT_PERSON / 2))),
                    level,
                    true);
        }
        if (town != null) {
            int radiusM = (int) Math.min(MAX_TOWN_RADIUS_M, Math.max(town.radiusM(), root * METRES_PER_ROOT_PERSON));
            return of(
                    element,
                    LocationKind.TOWN,
                    new Size(town.weight() + (int) (4 * Math.log10(root + 1)), radiusM),
                    level,
                    true);
        }
        Size neighbourhood = NEIGHBOURHOODS.get(place);
        if (neighbourhood != null || level > 8 || (level == 8 && district)) {
            return of(
                    element,
                    LocationKind.NEIGHBOURHOOD,
                    neighbourhood == null ? new Size(48, 600) : neighbourhood,
                    level,
                    true);
        }
        return level >= 4
                ? of(
                        element,
                        LocationKind.TOWN,
                        new Size(80, 0),
                        level,
                        level == 8 || value(tags, "border_type").contains("city"))
                : Optional.empty();
    }

    private static Optional<OsmLocationTags> findStreet(OsmElement element) {
        Map<String, String> tags = element.tags();
        Integer weight = STREET_WEIGHTS.get(value(tags, "highway"));
        if (weight == null || element.is(OsmElement.NODE)) {
            return Optional.empty();
        }
        boolean square = element.is(OsmElement.RELATION)
                || value(tags, "area").equals("yes")
                || value(tags, "place").equals("square");
        // A paved area may be only a part of a street, so it is the less likely meaning of a name.
        return square
                ? of(
                        element,
                        LocationKind.LANDMARK,
                        new Size(value(tags, "place").equals("square") ? 36 : 19, 0),
                        0,
                        true)
                : of(element, LocationKind.STREET, new Size(weight, 0), 0, true);
    }

    private static Optional<OsmLocationTags> findLandmark(OsmElement element) {
        Map<String, String> tags = element.tags();
        boolean notable = tags.containsKey("wikidata") || tags.containsKey("wikipedia");
        Size size = LANDMARKS.stream()
                .filter(each -> each.values().contains(value(tags, each.key())))
                .map(Landmark::size)
                .findFirst()
                .orElse(
                        notable
                                        && (tags.containsKey("building")
                                                || tags.containsKey("historic")
                                                || value(tags, "amenity").equals("place_of_worship"))
                                ? new Size(10, 40)
                                : null);
        if (size == null) {
            return Optional.empty();
        }
        boolean yieldsToStreet = isStation(tags)
                && NAMED_AFTER_A_STREET.matcher(value(tags, "name")).matches();
        return of(
                element,
                LocationKind.LANDMARK,
                new Size(yieldsToStreet ? 9 : size.weight() + (notable ? 5 : 0), size.radiusM()),
                0,
                true);
    }

    private static Optional<OsmLocationTags> of(
            OsmElement element, LocationKind kind, Size size, int level, boolean certain) {
        Map<String, String> tags = element.tags();
        List<String> written = new ArrayList<>(List.of(value(tags, "name"), value(tags, "name:en")));
        new TreeMap<>(tags).forEach((key, text) -> {
            if (OTHER_NAME.matcher(key).matches()
                    || (key.startsWith("name:")
                            && LocalizedNames.findLanguage(key).isPresent())) {
                written.addAll(List.of(text.split(";", -1)));
            }
        });
        if (level > 0) {
            written.add(ADMINISTRATIVE_PREFIX.matcher(value(tags, "name")).replaceFirst(""));
            written.add(value(tags, "name").replaceFirst("^(Bezirksteil|Stadtteil|Ortsteil) ", ""));
        }
        if (kind == LocationKind.LANDMARK && isStation(tags)) {
            List.copyOf(written).stream()
                    .filter(name -> !name.isBlank())
                    .forEach(name -> written.add(name + " station"));
        }
        List<String> names = written.stream()
                .flatMap(name -> clean(name).stream())
                .distinct()
                .limit(MAX_NAMES)
                .toList();
        return Optional.of(new OsmLocationTags(
                idOf(element), kind, names, size.weight(), size.radiusM(), level, certain, value(tags, "wikidata")));
    }

    private static boolean isStation(Map<String, String> tags) {
        return value(tags, "public_transport").equals("station")
                || Set.of("station", "halt").contains(value(tags, "railway"));
    }

    /** Empty for a name that no address could hold. */
    private static Optional<String> clean(String name) {
        try {
            return Optional.ofNullable(
                    TextValidator.optionalLine("name", TextNormalizer.normalize(name), MAX_NAME_LENGTH));
        } catch (RefusedException e) {
            return Optional.empty();
        }
    }

    private static String idOf(OsmElement element) {
        return element.type().substring(0, 1) + element.id();
    }

    private static long number(Map<String, String> tags, String key) {
        return value(tags, key).matches("\\d{1,9}") ? Long.parseLong(value(tags, key)) : 0;
    }

    private static String value(Map<String, String> tags, String key) {
        return tags.getOrDefault(key, "");
    }
}
