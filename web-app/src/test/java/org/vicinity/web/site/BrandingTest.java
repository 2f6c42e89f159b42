package org.vicinity.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.vicinity.site.SiteSettings;

class BrandingTest {
    private static final SiteSettings PLAIN = site(Map.of());
    private static final SiteSettings RED = site(Map.of("vicinity.site.color", "#b3261e"));

    @Test
    void onlyASiteWithNothingOfItsOwnHasThePictureThatSaysVicinity() {
        Branding plain = Branding.of(PLAIN, Map.of());
        Branding named = Branding.of(site(Map.of("vicinity.site.name", "Guide")), Map.of());

        assertThat(plain.theme()).isNull();
        assertThat(named.preview().href()).isNotEqualTo(plain.preview().href());
        assertThat(named.logo().href()).isEqualTo(plain.logo().href());
    }

    @Test
    void theBuiltInLogoAndPictureTakeTheSitesColour() {
        Branding red = Branding.of(RED, Map.of());

        assertThat(new String(red.logo().file().content(), UTF_8)).contains("#b3261e");
        assertThat(RasterImages.pixelsOf(red.preview()).getRGB(0, 0)).isEqualTo(0xffb3261e);
    }

    @Test
    void aSquareLogoIsAlsoTheIconAndIsDrawnOnThePicture() throws IOException {
        SiteImage logo = SiteImage.parse("logo.png", SiteImageTest.raster("png", 192, 192));

        Branding branding = Branding.of(RED, Map.of("logo.png", logo));

        assertThat(branding.icon()).isEqualTo(logo).isEqualTo(branding.touchIcon());
        assertThat(new String(branding.manifest().content(), UTF_8)).contains(logo.href(), "192x192", "#b3261e");
        assertThat(RasterImages.pixelsOf(branding.preview()).getRGB(600, 300)).isEqualTo(0xff000000);
    }

    @Test
    void aWideLogoIsNoIconAndAGivenPictureIsUsedAsItIs() throws IOException {
        SiteImage logo = SiteImage.parse("logo.png", SiteImageTest.raster("png", 400, 100));
        SiteImage preview = SiteImage.parse("preview.jpg", SiteImageTest.raster("jpg", 1200, 630));

        Branding branding = Branding.of(PLAIN, Map.of("logo.png", logo, "preview.jpg", preview));

        assertThat(branding.logo()).isEqualTo(logo);
        assertThat(branding.icon().href()).startsWith("/site/pin.svg");
        assertThat(branding.find("preview.jpg")).contains(preview.file());
    }

    private static SiteSettings site(Map<String, String> settings) {
        return new Binder(new MapConfigurationPropertySource(settings))
                .bindOrCreate("vicinity.site", SiteSettings.class);
    }
}
