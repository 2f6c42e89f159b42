package org.vicinity.web.request;

import java.net.URI;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The web app's settings.
 *
 * @param api the gateway, as this process reaches it
 * @param tiles the map tile URL, with <code>{z}</code>, <code>{x}</code> and <code>{y}</code>; or {@code none}
 * @param issuer the external identity provider, if people do not sign in here
 */
@ConfigurationProperties("vicinity.web")
public record WebSettings(
        URI api,

        @DefaultValue("https://tile.openstreetmap.org/{z}/{x}/{y}.png")
        String tiles,

        @DefaultValue("© OpenStreetMap contributors") String tilesCredit,

        @DefaultValue("https://www.openstreetmap.org/copyright")
        String tilesCreditUrl,

        @DefaultValue("") String publicUrl,
        @DefaultValue("") String photosUrl,
        Uploads uploads,
        @DefaultValue("") String issuer) {

    private static final Pattern ORIGIN = Pattern.compile("https?://[\\w.*:\\[\\]-]+");

    /** @param url the object store as browsers reach it, or empty if they upload through the site */
    public record Uploads(String url, String bucket, boolean pathStyle) {
        /**
         * A bucket name that cannot be part of a host name stays in the path, so {@link #url} may be signed in either
         * style.
         */
        String urlWithBucket() {
            return pathStyle ? url : url.replace("://", "://" + bucket + ".");
        }
    }

    public WebSettings {
        if (api == null || publicUrl.isBlank()) {
            throw new IllegalStateException("The settings vicinity.web.api and vicinity.public-url are needed");
        }
        publicUrl = publicUrl.replaceFirst("/+$", "");
        tiles = tiles.equals("none") ? "" : tiles;
        if (!tiles.isEmpty() && !(tiles.matches("(https?:/)?/.*") && tiles.contains("{z}"))) {
            throw new IllegalStateException(
                    "vicinity.web.tiles must be none, or an address such as https://tiles.example.org/{z}/{x}/{y}.png");
        }
    }

    boolean secure() {
        return publicUrl.startsWith("https:");
    }

    /** Allows scripts and styles only from this site's files, never inline. */
    String contentSecurityPolicy() {
        return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:"
                + origins(publicUrl, photosUrl, tiles.replace("{s}", "*"))
                + "; connect-src 'self'" + origins(publicUrl, uploads.url(), uploads.urlWithBucket())
                + "; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
    }

    private static String origins(String... addresses) {
        return Arrays.stream(addresses)
                .map(ORIGIN::matcher)
                .filter(Matcher::lookingAt)
                .map(found -> " " + found.group())
                .distinct()
                .collect(Collectors.joining());
    }
}
