package org.vicinity.duplicates;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.vicinity.places.Categories;

/**
 * A family of categories, broad enough that two sources agree on it: one says café where the other says bakery. A set
 * of families is a bit mask, and 0 means unknown.
 */
enum CategoryFamily {
    EATING("restaurant cafe nightlife bakery patisserie deli sweets coffee_beans tea_shop wine_shop butcher catering"
            + " music_venue"),
    GROCERIES("food_shop convenience liquor beverages lottery market newsagent tobacco variety_store"),
    GOODS("shop pet_shop car_parts optician hearing_aids medical_supplies herbalist gallery tailor electronics_repair"
            + " watch_repair shoe_repair bicycle_repair framing printing"),
    PHARMACY("pharmacy toiletries convenience"),
    FUEL("fuel convenience"),
    CARS("automotive"),
    LODGING("lodging"),
    GROOMING("beauty cosmetics"),
    CARE("health massage spa pets"),
    EXERCISE("fitness"),
    LEISURE("entertainment nightclub karaoke tours"),
    LEARNING("education dance martial_arts"),
    MONEY("finance pawnbroker"),
    OFFICE("lawyer notary estate_agent architect employment_agency insurance accountant financial_adviser coworking"),
    CHORES("services"),
    // A square's name is often that of a monument, a station, a car park and a bicycle dock too.
    SIGHTS("sights"),
    RAILWAY_STATIONS("station train_station"),
    METRO_STATIONS("station subway_station"),
    BUS_STATIONS("station bus_station"),
    PARKING("parking"),
    BICYCLE_RENTAL("bicycle_rental"),
    TAXI_RANKS("taxi"),
    CASH_MACHINES("atm");

    /** Categories that a source uses when it does not know the real one. */
    private static final Set<String> VAGUE_CATEGORIES = Set.of("shop", "services", "health");

    private static final int FACILITIES = of(Set.of("station", "parking", "bicycle_rental", "taxi", "atm"));

    private final String categories;

    CategoryFamily(String categories) {
        this.categories = " " + categories + " ";
    }

    /**
     * The mask of families for these categories. Each contributes its own families, or else those of its nearest
     * ancestor that has any.
     */
    static int of(Collection<String> categories) {
        int families = 0;
        for (String category : categories) {
            Set<String> ancestry =
                    VAGUE_CATEGORIES.contains(category) ? Set.of() : Categories.withAncestors(List.of(category));
            families |= ancestry.stream()
                    .mapToInt(CategoryFamily::familiesContaining)
                    .filter(found -> found != 0)
                    .findFirst()
                    .orElse(0);
        }
        return families;
    }

    static boolean conflict(int some, int others) {
        return some != 0 && others != 0 && (some & others) == 0;
    }

    /**
     * True for a hotel and its restaurant, a museum and its shop, a supermarket and its pharmacy or fuel station, and any place and the
     * facility that is named after it: one name and address, but two places.
     */
    static boolean oneHostsTheOther(int some, int others) {
        return conflict(some, others) && (hosts(some, others) || hosts(others, some));
    }

    private static boolean hosts(int host, int guest) {
        return (guest & ~FACILITIES) == 0
                || ((host & LODGING.bit()) != 0 && (guest & EATING.bit()) != 0)
                || ((host & (LEISURE.bit() | SIGHTS.bit())) != 0 && (guest & GOODS.bit()) != 0)
                || ((host & GROCERIES.bit()) != 0 && (guest & (PHARMACY.bit() | FUEL.bit())) != 0);
    }

    @SuppressWarnings("EnumOrdinal") // Masks are never stored, so the order is free to change.
    int bit() {
        return 1 << ordinal();
    }

    private static int familiesContaining(String category) {
        int families = 0;
        for (CategoryFamily family : values()) {
            families |= family.categories.contains(" " + category + " ") ? family.bit() : 0;
        }
        return families;
    }
}
