package org.vicinity.site;

import java.nio.file.Path;
import java.util.Currency;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.vicinity.errors.NameSuggester;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;
import org.vicinity.places.Categories;

/**
 * How the site presents itself.
 *
 * @param tagline empty for the built-in words
 * @param town the town that the site opens in; empty for the one with the most places
 * @param homeCategories the ids of the home page's tiles
 * @param countVisits whether the web app reports its visitors' views, clicks and searches
 * @param folder holds the logo and the pages; empty if there is none
 */
@ConfigurationProperties("vicinity.site")
public record SiteSettings(
        @DefaultValue(DEFAULT_NAME) String name,
        @DefaultValue("") String tagline,
        @DefaultValue(DEFAULT_COLOR) RgbColor color,
        @DefaultValue("USD") Currency currency,
        @DefaultValue("metric") DistanceUnits units,
        @DefaultValue("") String town,

        @DefaultValue({"restaurant", "cafe", "bar", "bakery", "shop", "beauty", "fitness", "services"})
        List<String> homeCategories,

        @DefaultValue("true") boolean countVisits,
        @DefaultValue("") String folder) {

    public static final String DEFAULT_COLOR = "#0b5c50";

    private static final String DEFAULT_NAME = "Vicinity";
    private static final int MAX_NAME_LENGTH = 60;
    private static final int MAX_TEXT_LENGTH = 200;
    private static final int MAX_HOME_CATEGORIES = 16;

    public SiteSettings {
        name = parseName(name);
        tagline = parseText("vicinity.site.tagline", tagline);
        town = parseText("vicinity.site.town", town);
        homeCategories = parseCategories(homeCategories.stream());
    }

    /**
     * Refuses a value with which a service would not start, so that the launcher can do so before it starts any. Other
     * settings than these pass.
     */
    public static void check(String setting, String value) {
        switch (setting) {
            case "vicinity.site.name" -> parseName(value);
            case "vicinity.site.tagline", "vicinity.site.town" -> parseText(setting, value);
            case "vicinity.site.color" -> RgbColor.of(value);
            case "vicinity.site.currency" -> checkCurrency(value);
            case "vicinity.site.units" -> NameSuggester.parseEnum("units", value, DistanceUnits.class);
            case "vicinity.site.home-categories" -> parseCategories(Stream.of(value.split(",", -1)));
            default -> {}
        }
    }

    public boolean hasOwnName() {
        return !name.equals(DEFAULT_NAME);
    }

    public boolean hasOwnColor() {
        return !color.hex().equals(DEFAULT_COLOR);
    }

    public Optional<Path> findFolder() {
        return folder.isEmpty() ? Optional.empty() : Optional.of(Path.of(folder));
    }

    private static String parseName(String name) {
        return TextValidator.line("vicinity.site.name", name, MAX_NAME_LENGTH);
    }

    private static String parseText(String setting, String text) {
        return Objects.requireNonNullElse(TextValidator.optionalLine(setting, text, MAX_TEXT_LENGTH), "");
    }

    private static void checkCurrency(String code) {
        if (Currency.getAvailableCurrencies().stream()
                .map(Currency::getCurrencyCode)
                .noneMatch(code::equals)) {
            throw RefusedException.invalid(
                    "A currency is an ISO 4217 code in capitals, such as EUR, not " + TextValidator.quoted(code));
        }
    }

    private static List<String> parseCategories(Stream<String> given) {
        List<String> ids = given.map(String::strip)
                .filter(id -> !id.isEmpty())
                .map(id -> Categories.get(id).id())
                .distinct()
                .toList();
        if (ids.size() > MAX_HOME_CATEGORIES) {
            throw RefusedException.invalid("vicinity.site.home-categories takes at most " + MAX_HOME_CATEGORIES
                    + " categories, but has " + ids.size());
        }
        return ids;
    }
}
