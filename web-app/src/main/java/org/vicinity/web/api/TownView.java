package org.vicinity.web.api;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A town as the API returns it.
 *
 * @param isNamed false for places whose addresses name no town: the name is then no location that the API knows
 * @param bbox south, west, north and east of its places
 */
public record TownView(
        String name, boolean isNamed, @Nullable String region, double lat, double lng, List<Double> bbox, long count) {
    public record ListResponse(List<TownView> localities) {}

    public String label() {
        return AddressView.joined(", ", name, region);
    }

    /** The town's centre as API query parameters. */
    public Map<String, String> centreParameters() {
        return new TreeMap<>(
                Map.of("lat", String.format(Locale.ROOT, "%.4f", lat), "lng", String.format(Locale.ROOT, "%.4f", lng)));
    }

    public String box() {
        return String.format(Locale.ROOT, "%.5f,%.5f,%.5f,%.5f", bbox.toArray());
    }

    /** The search page for all its places. */
    public String searchHref() {
        UrlBuilder search = UrlBuilder.to("/search");
        return (isNamed ? search.with("near", label()) : search.with("bbox", box())).toString();
    }
}
