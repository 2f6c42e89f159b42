package org.vicinity.search.gazetteer;

import com.ibm.icu.util.TimeZone;
import com.ibm.icu.util.ULocale;
import java.util.List;
import java.util.Map;
import org.vicinity.searchindex.PlaceCard;

/** Knows the languages of the country that a place is in. */
final class CountryLanguages {
    /** Where the likeliest language, which ICU knows, is not the only one. */
    private static final Map<String, String> SEVERAL = Map.ofEntries(
            Map.entry("FI", "fi sv"),
            Map.entry("BE", "nl fr de"),
            Map.entry("CH", "de fr it"),
            Map.entry("CA", "en fr"),
            Map.entry("LU", "fr de"),
            Map.entry("ES", "es ca"),
            Map.entry("UA", "uk ru"),
            Map.entry("BY", "be ru"),
            Map.entry("KZ", "kk ru"),
            Map.entry("IN", "hi en"),
            Map.entry("SG", "en zh"),
            Map.entry("HK", "zh en"),
            Map.entry("MA", "ar fr"),
            Map.entry("DZ", "ar fr"),
            Map.entry("TN", "ar fr"),
            Map.entry("PH", "fil en"));

    private CountryLanguages() {}

    static List<String> of(PlaceCard place) {
        String holidays = place.holidays();
        String country = holidays != null
                ? holidays.substring(0, 2)
                : TimeZone.getCanonicalID(place.zone()) == null ? "" : TimeZone.getRegion(place.zone());
        if (country.length() != 2) {
            return List.of();
        }
        String likeliest =
                ULocale.addLikelySubtags(new ULocale("und_" + country)).getLanguage();
        return List.of(SEVERAL.getOrDefault(country, likeliest).split(" ", -1));
    }
}
