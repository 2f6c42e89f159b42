package org.vicinity.web.format;

import com.ibm.icu.util.ULocale;
import java.util.Currency;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.vicinity.site.DistanceUnits;

/** Formats prices in the site's currency, and distances in its units. */
public final class SiteFormat {
    private static final double METRES_PER_FOOT = 0.3048;
    private static final double METRES_PER_MILE = 1609.344;

    private final String pricePrefix;
    private final String priceSign;
    private final DistanceUnits units;

    /** A currency that is written in letters gets dots, since "krkrkr" cannot be read. */
    public SiteFormat(Currency currency, DistanceUnits units) {
        String symbol = com.ibm.icu.util.Currency.getInstance(currency.getCurrencyCode())
                .getName(ULocale.ENGLISH, com.ibm.icu.util.Currency.NARROW_SYMBOL_NAME, null);
        String sign = symbol.replaceAll("\\P{Sc}", "");
        this.pricePrefix = sign.isEmpty() ? symbol + "\u00a0" : "";
        this.priceSign = sign.isEmpty() ? "•" : sign;
        this.units = units;
    }

    /** @param level from 1 to 4 */
    public String price(@Nullable Integer level) {
        return level == null ? "" : pricePrefix + priceSign.repeat(level);
    }

    public String distance(double metres) {
        return switch (units) {
            case METRIC -> distance(metres, "m", metres / 1000, "km");
            case IMPERIAL -> distance(metres / METRES_PER_FOOT, "ft", metres / METRES_PER_MILE, "mi");
        };
    }

    public boolean isImperial() {
        return units == DistanceUnits.IMPERIAL;
    }

    private static String distance(double small, String smallUnit, double large, String largeUnit) {
        if (small < 995) {
            return Math.round(small / 10) * 10 + " " + smallUnit;
        }
        return String.format(Locale.ENGLISH, large < 9.95 ? "%.1f %s" : "%,.0f %s", large, largeUnit);
    }
}
