package org.vicinity.searchindex;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Address;

/** Derives from an address the street and postcode that the gazetteer knows it by. A missing one is an empty string. */
public final class AddressTerms {
    private static final String NUMBER = "\\d+\\p{L}?(?:\\s?[-–/;]\\s?\\d*\\p{L}?(?=[\\s,]))*";
    private static final Pattern UNIT = Pattern.compile(
            "(?iu)(?:^|\\s)(?:(?:suite|ste|unit|apt|floor|fl|bldg|room|д|дом|стр|корп|no|nr)\\b\\.?\\s*(?:\\d|\\p{L}\\b)|#).*",
            Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern LEADING_NUMBER =
            Pattern.compile("^" + NUMBER + "(?: bis| 1/2| [A-D](?= \\S+ \\S))?\\s+(?=\\S)");
    private static final Pattern TRAILING_NUMBER =
            Pattern.compile("(?<=[\\p{L}.])\\s+\\d(?:[^\\p{L}]|\\p{L}{1,2}(?!\\p{L}))*$");
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");
    private static final Pattern ZIP_EXTENSION = Pattern.compile("(?<=^\\d{5})-\\d{4}$");
    private static final Pattern NOT_IN_CODE = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final LoadingCache<String, String> STREET_KEYS = Caffeine.newBuilder()
            .maximumSize(20_000)
            .executor(Runnable::run)
            .build(line -> {
                String street = street(line);
                return street.isEmpty() ? "" : LocationName.of(street).key();
            });

    private AddressTerms() {}

    /** A street line without its house number and unit. */
    public static String street(@Nullable String line) {
        List<String> parts = List.of(Objects.requireNonNullElse(line, "").split(",", -1));
        String named = "";
        for (String part : parts) {
            String whole = UNIT.matcher(part.strip()).replaceFirst("");
            Matcher leading = LEADING_NUMBER.matcher(whole);
            String street = leading.find()
                    ? whole.substring(leading.end())
                    : TRAILING_NUMBER.matcher(whole).replaceFirst("");
            if (WORD.matcher(street).find()) {
                // The part with the house number is the street, as in "Corn Exchange, 4 Fenwick Road".
                if (!street.equals(whole)) {
                    return street;
                }
                named = named.isEmpty() ? street : named;
            }
        }
        return named;
    }

    /** The {@link LocationName#key} of the address's street. */
    public static String streetKey(Address address) {
        return address.street() == null ? "" : STREET_KEYS.get(address.street());
    }

    /** The postcode as it is shown. */
    public static String postcode(@Nullable String written) {
        return written == null
                ? ""
                : ZIP_EXTENSION.matcher(written).replaceFirst("").toUpperCase(Locale.ROOT);
    }

    /** Equal for equal postcodes, however they are spaced. */
    public static String postcodeKey(@Nullable String written) {
        return NOT_IN_CODE.matcher(postcode(written)).replaceAll("");
    }

    /** Changes with the position or the address, and is small enough that millions add up exactly. */
    static int hash(PlaceCard card) {
        return Objects.hash(
                        card.point().lat(), card.point().lng(), card.address().toString())
                >>> 8;
    }
}
