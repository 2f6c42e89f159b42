package org.vicinity.placefiles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.vicinity.places.Categories;

/** Maps OpenStreetMap tags to categories, the main one first. Street furniture and the like get none. */
final class OsmCategories {
    /** The keys that say what a thing is. */
    static final List<String> KIND_KEYS =
            List.of("amenity", "shop", "tourism", "leisure", "healthcare", "craft", "office");

    /** Keys that make a place of a sight, a station or the like, though most of their values do not. */
    private static final List<String> SIGHT_KEYS = List.of(
            "historic",
            "railway",
            "public_transport",
            "aeroway",
            "aerialway",
            "natural",
            "waterway",
            "man_made",
            "landuse",
            "boundary",
            "highway",
            "club",
            "information",
            "recycling_type",
            "tower:type");

    /** These count only below a category that the place has: "religion=christian" makes no church of a school. */
    private static final List<String> SUBTYPE_KEYS =
            List.of("religion", "clothes", "books", "gift", "hairdresser", "barber", "artwork_type", "garden:type");

    /** These count on any place. */
    private static final List<String> SERVICE_KEYS =
            List.of("service:bicycle:repair", "service:bicycle:rental", "service:vehicle:tyres", "social_facility");

    private static final List<String> DETAIL_KEYS = List.of(
            "bar",
            "cocktails",
            "microbrewery",
            "beer_garden",
            "biergarten",
            "karaoke",
            "beauty",
            "lgbtq",
            "gay",
            "fast_food",
            "second_hand",
            "memorial",
            "healthcare:speciality");
    private static final List<String> DIET_KEYS =
            List.of("diet:vegan", "diet:vegetarian", "diet:halal", "diet:kosher", "diet:gluten_free");
    private static final Set<String> NOT_COFFEE = Set.of("tea", "juice", "ice_cream", "frozen_yogurt");
    private static final Set<String> COUNTER_FOOD = Set.of("sandwiches", "bagels", "pizza");
    private static final Set<String> VAGUE = Set.of("shop", "health", "trades", "company", "station");
    /** True of many kinds of place, so never the main category beside another. */
    private static final Set<String> SECONDARY = Set.of("attraction", "historic_site", "association");
    /** With access=private, these are someone's own. On a shop or a school the tag is about the grounds. */
    private static final Set<String> OPEN_TO_ALL =
            Set.of("sights", "parking", "toilets", "charging_station", "airport");

    private static final Pattern BARBER = Pattern.compile("(?iu)barb(er|ier)|барбер|バーバー|理容|理髪");
    /** Ramen shops are often tagged only as fast food or noodles, so the name is checked too. */
    private static final Pattern RAMEN = Pattern.compile("(?iu)(?<!\\p{L})(ramen|рам[еэ]н)(?!\\p{L})|ラーメン|ら[ーぁあ]めん|拉麺");

    private static final Pattern VALUE_SEPARATOR = Pattern.compile("[;,]");

    private OsmCategories() {}

    static List<String> of(Map<String, String> tags) {
        List<String> kinds = kinds(tags);
        if (kinds.isEmpty() || isClosedOrPrivate(tags, kinds)) {
            return List.of();
        }
        Set<String> withAncestors = Categories.withAncestors(kinds);
        List<String> food = foodCategories(tags, withAncestors);
        List<String> ids = new ArrayList<>();
        if (withAncestors.contains("fitness")) {
            // A yoga studio is mapped as a fitness centre, but is a yoga studio first.
            categoriesForKeys(tags, List.of("sport")).forEach(ids::add);
        }
        boolean specialityCafe = kinds.contains("coffee") && food.stream().allMatch(id -> isUnder(id, NOT_COFFEE));
        if (specialityCafe || isUnder(kinds.get(0), Set.of("restaurant"))) {
            ids.addAll(food);
        }
        ids.addAll(kinds);
        // A detail counts only within its own branch: "karaoke=yes" does not make a hotel nightlife.
        categoriesForKeys(tags, DETAIL_KEYS)
                .filter(id -> isUnder(id, withAncestors))
                .forEach(ids::add);
        categoriesForKeys(tags, SUBTYPE_KEYS)
                .filter(id -> isUnder(id, Set.copyOf(kinds)))
                .forEach(ids::add);
        if (kinds.contains("hairdresser")
                && BARBER.matcher(tags.getOrDefault("name", "")).find()) {
            ids.add("barber");
        }
        categoriesForKeys(tags, SERVICE_KEYS).forEach(ids::add);
        ids.addAll(food);
        return mostSpecificFirst(ids);
    }

    /** The tags of a named element that say what it is or serves, but have no category, as {@code shop=kites}. */
    static List<String> unknownTags(Map<String, String> tags) {
        if (!tags.containsKey("name")) {
            return List.of();
        }
        return Stream.concat(KIND_KEYS.stream(), Stream.of("cuisine"))
                .flatMap(key ->
                        values(tags, key).filter(value -> !isKnown(key, value)).map(value -> key + "=" + value))
                .toList();
    }

    private static boolean isKnown(String key, String value) {
        return value.equals("yes")
                || OsmLifecycle.isVacant(value)
                || OsmTagTable.find(key, value).isPresent()
                || (key.equals("cuisine")
                        ? CategoryWords.find(value).isPresent()
                        : !findKindCategory(key, value).equals(OsmTagTable.find(key, OsmTagTable.ANY_VALUE)));
    }

    private static List<String> kinds(Map<String, String> tags) {
        List<String> kinds = new ArrayList<>();
        for (String key : KIND_KEYS) {
            values(tags, key)
                    .filter(value -> !OsmLifecycle.isVacant(value))
                    .forEach(value -> findKindCategory(key, value).ifPresent(kinds::add));
        }
        for (String key : SIGHT_KEYS) {
            values(tags, key)
                    .forEach(value -> OsmTagTable.find(key, value)
                            .or(() -> OsmTagTable.find(key, OsmTagTable.ANY_VALUE))
                            .ifPresent(kinds::add));
        }
        kinds.removeIf(OsmTagTable.NO_BUSINESS::equals);
        if (kinds.contains("train_station")
                && categoriesForKeys(tags, List.of("station", "subway"))
                        .findAny()
                        .isPresent()) {
            kinds.add(0, "subway_station");
            if (!"yes".equals(tags.get("train"))) {
                kinds.remove("train_station");
            }
        }
        // These are paving stones, and a city has thousands.
        if ("stolperstein".equals(tags.getOrDefault("memorial", tags.get("memorial:type")))) {
            kinds.remove("memorial");
        }
        // "shop=yes" on a café, or "healthcare=yes" on a dentist, says less than the other tag.
        if (!kinds.stream().allMatch(id -> VAGUE.contains(id) || SECONDARY.contains(id))) {
            kinds.removeAll(VAGUE);
        }
        kinds.sort(Comparator.comparing(SECONDARY::contains));
        return kinds;
    }

    private static boolean isClosedOrPrivate(Map<String, String> tags, List<String> kinds) {
        boolean privateGround = (tags.containsKey("leisure") || isUnder(kinds.get(0), OPEN_TO_ALL))
                && List.of("private", "no").contains(tags.getOrDefault("access", ""));
        return privateGround || OsmLifecycle.isFlagged(tags);
    }

    private static Optional<String> findKindCategory(String key, String value) {
        Optional<String> other = OsmTagTable.find(key, OsmTagTable.ANY_VALUE);
        return OsmTagTable.find(key, value)
                .or(() -> other.map(general -> CategoryWords.find(value)
                        .filter(id ->
                                COUNTER_FOOD.contains(id) || !isUnder(id, Set.of("restaurant", "sights", "worship")))
                        .orElse(general)));
    }

    /**
     * A parent category matches its children, so a cuisine makes a place a restaurant. That is right for a bar that
     * serves pizza and wrong for an Italian grocer or a hotel.
     */
    private static List<String> foodCategories(Map<String, String> tags, Set<String> withAncestors) {
        boolean serves = withAncestors.contains("restaurant")
                || withAncestors.contains("cafe")
                || withAncestors.contains("nightlife");
        boolean counter = withAncestors.contains("bakery") || withAncestors.contains("deli");
        Stream<String> cuisines = values(tags, "cuisine")
                .flatMap(value -> OsmTagTable.find("cuisine", value).or(() -> CategoryWords.find(value)).stream());
        if (withAncestors.contains("restaurant")
                && RAMEN.matcher(tags.getOrDefault("name", "")).find()) {
            cuisines = Stream.concat(cuisines, Stream.of("ramen"));
        }
        if (values(tags, "cuisine").anyMatch("regional"::equals)) {
            cuisines = Stream.concat(
                    values(tags, "addr:country").flatMap(country -> OsmTagTable.find("regional", country).stream()),
                    cuisines);
        }
        return Stream.concat(
                        cuisines,
                        withAncestors.contains("restaurant") ? categoriesForKeys(tags, DIET_KEYS) : Stream.empty())
                .filter(id -> serves
                        ? isUnder(id, Set.of("restaurant", "cafe", "bar", "bakery"))
                        : withAncestors.contains("food_shop")
                                && (isUnder(id, Set.of("cafe")) || (counter && COUNTER_FOOD.contains(id))))
                .toList();
    }

    /** Keeps the order, but moves each category in front of its ancestors. */
    private static List<String> mostSpecificFirst(List<String> ids) {
        List<String> sorted = new ArrayList<>();
        for (String id : new LinkedHashSet<>(ids)) {
            int at = 0;
            while (at < sorted.size() && !isUnder(id, Set.of(sorted.get(at)))) {
                at++;
            }
            sorted.add(at, id);
        }
        return sorted;
    }

    private static boolean isUnder(String id, Set<String> branches) {
        return !Collections.disjoint(Categories.withAncestors(List.of(id)), branches);
    }

    private static Stream<String> categoriesForKeys(Map<String, String> tags, List<String> keys) {
        return keys.stream().flatMap(key -> values(tags, key).flatMap(value -> OsmTagTable.find(key, value).stream()));
    }

    private static Stream<String> values(Map<String, String> tags, String key) {
        String list = tags.get(key);
        return list == null
                ? Stream.empty()
                : VALUE_SEPARATOR
                        .splitAsStream(list)
                        .map(value -> value.strip().toLowerCase(Locale.ROOT).replace(' ', '_'))
                        .filter(value -> !value.isEmpty());
    }
}
