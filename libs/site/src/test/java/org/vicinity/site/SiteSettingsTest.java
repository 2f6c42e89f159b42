package org.vicinity.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

class SiteSettingsTest {
    @Test
    void withNothingSetTheSiteIsVicinity() {
        SiteSettings site = bind(Map.of());

        assertThat(site.hasOwnName()).isFalse();
        assertThat(site.hasOwnColor()).isFalse();
        assertThat(site.homeCategories()).hasSize(8);
        assertThat(site.findFolder()).isEmpty();
    }

    @Test
    void whatTheLauncherAcceptsAServiceReads() {
        Map<String, String> given = Map.of(
                "vicinity.site.name", " Münchner Tafel ",
                "vicinity.site.color", "C00",
                "vicinity.site.currency", "EUR",
                "vicinity.site.units", "imperial",
                "vicinity.site.home-categories", "ramen, cafe");
        given.forEach(SiteSettings::check);

        SiteSettings site = bind(given);

        assertThat(site.name()).isEqualTo("Münchner Tafel");
        assertThat(site.color().hex()).isEqualTo("#cc0000");
        assertThat(site.currency().getCurrencyCode()).isEqualTo("EUR");
        assertThat(site.units()).isEqualTo(DistanceUnits.IMPERIAL);
        assertThat(site.homeCategories()).containsExactly("ramen", "cafe");
    }

    @Test
    void anEmptyListOfCategoriesMeansNoTiles() {
        assertThat(bind(Map.of("vicinity.site.home-categories", "")).homeCategories())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "name, ' ', must not be blank",
        "name, 'Guide\r\nBcc: x@example.org', must be printable",
        "color, 'red;}body{display:none', in hexadecimal",
        "color, '#12345', in hexadecimal",
        "currency, EURO, ISO 4217",
        "units, miles, 'imperial, metric'",
        "home-categories, 'cafe,ramne', Did you mean 'ramen'?"
    })
    void whatTheLauncherRefusesStopsAServiceToo(String name, String value, String message) {
        String setting = "vicinity.site." + name;

        assertThatThrownBy(() -> SiteSettings.check(setting, value)).hasMessageContaining(message);
        assertThatThrownBy(() -> bind(Map.of(setting, value))).isInstanceOf(BindException.class);
    }

    @Test
    void contrastIsWcags() {
        assertThat(RgbColor.WHITE.contrastWith(RgbColor.BLACK)).isCloseTo(21, within(1e-9));
        assertThat(RgbColor.of("#767676").contrastWith(RgbColor.WHITE)).isCloseTo(4.54, within(0.01));
    }

    private static SiteSettings bind(Map<String, String> settings) {
        return new Binder(new MapConfigurationPropertySource(settings))
                .bindOrCreate("vicinity.site", SiteSettings.class);
    }
}
