package org.vicinity.web.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Currency;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.site.DistanceUnits;

class SiteFormatTest {
    @ParameterizedTest
    @CsvSource({
        "METRIC, 994, 990 m",
        "METRIC, 995, 1.0 km",
        "METRIC, 9949, 9.9 km",
        "METRIC, 9950, 10 km",
        "IMPERIAL, 303, 990 ft",
        "IMPERIAL, 304, 0.2 mi",
        "IMPERIAL, 5000, 3.1 mi",
        "IMPERIAL, 2000000, '1,243 mi'"
    })
    void aDistanceChangesUnitWhereItWouldRoundUp(DistanceUnits units, double metres, String text) {
        assertThat(new SiteFormat(Currency.getInstance("USD"), units).distance(metres))
                .isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"USD, $$", "EUR, €€", "JPY, ¥¥", "INR, ₹₹", "CAD, $$", "BRL, $$", "SEK, kr\u00a0••", "PLN, zł\u00a0••"})
    void aPriceRepeatsTheCurrencysSignOrADot(Currency currency, String text) {
        assertThat(new SiteFormat(currency, DistanceUnits.METRIC).price(2)).isEqualTo(text);
    }

    @Test
    void everyCurrencyHasAShortPrice() {
        assertThat(Currency.getAvailableCurrencies())
                .allSatisfy(currency -> assertThat(new SiteFormat(currency, DistanceUnits.METRIC).price(4))
                        .hasSizeBetween(4, 10));
    }
}
