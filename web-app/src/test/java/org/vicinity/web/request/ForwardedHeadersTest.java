package org.vicinity.web.request;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ForwardedHeadersTest {
    @Test
    void theVisitorsLanguagesGoOnToTheApiAndTheirCookiesDoNot() {
        assertThat(ForwardedHeaders.of(Map.of("Accept-Language", "de-CH, fr;q=0.8", "Cookie", "a=b")::get))
                .isEqualTo(Map.of("Accept-Language", "de-CH, fr;q=0.8"));
    }

    @Test
    void malformedLanguagesAreLeftOut() {
        assertThat(ForwardedHeaders.of(Map.of("Accept-Language", "d\u0001e")::get))
                .isEmpty();
    }
}
