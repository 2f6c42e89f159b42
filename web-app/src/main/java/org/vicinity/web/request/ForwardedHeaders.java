package org.vicinity.web.request;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.vicinity.tokens.RequestOrigin;

/** The headers of a visitor's request that go on to the API. */
final class ForwardedHeaders {
    private static final Pattern LANGUAGES = Pattern.compile("[\\w*,;=. -]{1,500}");

    private ForwardedHeaders() {}

    static Map<String, String> of(Function<String, @Nullable String> header) {
        Map<String, String> headers = new HashMap<>();
        // The gateway signed the visitor's IP address into this header. Passing it back applies rate limits to the
        // visitor rather than to the web app.
        String origin = header.apply(RequestOrigin.HEADER);
        if (origin != null) {
            headers.put(RequestOrigin.HEADER, origin);
        }
        String languages = header.apply(HttpHeaders.ACCEPT_LANGUAGE);
        if (languages != null && LANGUAGES.matcher(languages).matches()) {
            headers.put(HttpHeaders.ACCEPT_LANGUAGE, languages);
        }
        return headers;
    }
}
