package org.vicinity.web.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.Content;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.springframework.core.io.ClassPathResource;
import org.webjars.WebJarVersionLocator;

/** Lucide icons, inlined as SVG so that they take the colour of the surrounding text. */
public final class Icons {
    private static final WebJarVersionLocator WEBJARS = new WebJarVersionLocator();
    private static final Map<String, String> SVG_CACHE = new ConcurrentHashMap<>();

    /**
     * Each line is an icon, followed by the categories and attributes that use it. Other categories use their parent's.
     */
    private static final String ICON_TABLE = """
            utensils restaurant
            soup ramen udon soba noodles soup hot_pot curry vietnamese thai chinese
            pizza pizza italian
            fish seafood sushi fishmonger
            sandwich sandwiches burgers fast_food deli bagels
            salad salad
            leaf vegetarian health_food tea garden_centre
            beef steakhouse barbecue butcher
            coffee cafe coffee_beans breakfast
            cup-soda juice bubble_tea
            ice-cream-cone desserts
            donut donuts
            martini nightlife
            beer pub brewery beer_garden sports_bar
            wine wine_bar winery liquor
            shopping-bag shop
            croissant bakery
            cake-slice patisserie sweets
            shopping-basket food_shop market
            shirt fashion tailor
            book-open books library
            flower-2 florist spa
            gift gifts toys
            laptop electronics
            sofa home_goods
            hammer hardware
            bike bicycle_shop
            scissors beauty
            heart-pulse health
            pill pharmacy
            glasses optician
            dumbbell fitness
            ticket entertainment
            clapperboard cinema
            landmark museum finance
            drama theatre
            music music_venue records karaoke
            bed-double lodging
            briefcase services
            washing-machine laundry dry_cleaning
            wrench trades car_repair
            graduation-cap education
            paw-print pets
            car automotive
            fuel fuel
            accessibility wheelchair
            sun outdoor_seating
            package takeaway
            vegan vegan
            wheat-off gluten_free
            badge-check halal kosher
            milk-off lactose_free
            sprout organic
            wifi wifi
            truck delivery
            car-front drive_through
            calendar-check reservations
            dog dogs
            toy-brick kids
            baby changing_table
            toilet toilets
            banknote atm
            credit-card cards
            nfc contactless
            square-parking parking
            snowflake air_conditioning
            cigarette-off smoke_free
            cigarette smoking
            music live_music
            wine alcohol
            recycle second_hand
            hand-platter self_service
            ticket-check free_entry
            tv sports_tv
            """;

    private static final Map<String, String> ICON_BY_ID = ICON_TABLE
            .lines()
            .map(line -> List.of(line.split(" ", -1)))
            .flatMap(words -> words.stream().skip(1).map(id -> Map.entry(id, words.get(0))))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    private Icons() {}

    public static Content icon(String name) {
        String svg = SVG_CACHE.computeIfAbsent(name, Icons::read);
        return page -> page.writeContent(svg);
    }

    /** The icon of the first of these categories or attributes that has one. */
    public static Content iconFor(List<String> ids) {
        return icon(ids.stream()
                .map(ICON_BY_ID::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("store"));
    }

    private static String read(String name) {
        String file = Objects.requireNonNull(WEBJARS.fullPath("lucide-static", "icons/" + name + ".svg"));
        try {
            return new ClassPathResource(file)
                    .getContentAsString(UTF_8)
                    .replaceAll("\\s+", " ")
                    .replaceFirst(".*?<svg[^>]*>", "<svg class=\"icon\" viewBox=\"0 0 24 24\" aria-hidden=\"true\">");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
