package org.vicinity.web.search;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.vicinity.web.api.UrlBuilder;
import org.vicinity.web.format.DisplayFormat;
import org.vicinity.web.request.FormValues;

/** A search as the page's URL holds it. Its filters have the API's names. */
public record SearchForm(Map<String, String> values) {
    /** What the place box holds for a search around the visitor's position. */
    static final String NEAR_ME = "Near me";

    private static final Pattern NEAR_ME_WORDS = Pattern.compile(
            "(?i)((near|around|close\\s+to)\\s+)?(me|here|(my|current|my\\s+current)\\s+(location|position))|near\\s*by");
    private static final List<String> LOCATION_PARAMETERS = List.of("near", "bbox", "lat", "lng", "radius_m");
    private static final List<String> FILTER_PARAMETERS =
            List.of("category", "open_now", "min_rating", "price", "attributes");

    /** A typed place replaces the area or point that the form still holds. "Near me" keeps its point. */
    static SearchForm of(FormValues form) {
        Map<String, String> values = new LinkedHashMap<>();
        Stream.of(List.of("q"), LOCATION_PARAMETERS, FILTER_PARAMETERS, List.of("sort"))
                .flatMap(List::stream)
                .filter(form::has)
                .forEach(name -> values.put(name, form.text(name)));
        SearchForm search = new SearchForm(values);
        if (!form.has("near") && form.has("location")) {
            search = search.with("near", form.text("location"));
        }
        if (search.isNearMe()) {
            return search.without(List.of("bbox"));
        }
        if (!search.get("near").isEmpty()) {
            return search.without(List.of("bbox", "lat", "lng", "radius_m"));
        }
        return form.has("bbox") ? search.without(List.of("lat", "lng", "radius_m")) : search;
    }

    public String get(String name) {
        return values.getOrDefault(name, "");
    }

    public boolean has(String name, String value) {
        return list(name).contains(value);
    }

    public List<String> list(String name) {
        return Arrays.stream(get(name).split(",", -1))
                .filter(value -> !value.isEmpty())
                .toList();
    }

    /** True if the place box asks for the visitor's position, whether or not that is known yet. */
    public boolean isNearMe() {
        return NEAR_ME_WORDS.matcher(get("near")).matches();
    }

    public boolean hasPoint() {
        return !get("lat").isEmpty() || !get("lng").isEmpty();
    }

    public boolean hasFilters() {
        return FILTER_PARAMETERS.stream().anyMatch(values::containsKey);
    }

    public SearchForm with(String name, String value) {
        Map<String, String> changed = new LinkedHashMap<>(values);
        changed.put(name, value);
        return new SearchForm(changed);
    }

    /** Adds the value to the filter's list, or takes it out. */
    public SearchForm toggled(String name, String value) {
        Set<String> chosen = new TreeSet<>(list(name));
        if (!chosen.remove(value)) {
            chosen.add(value);
        }
        return with(name, String.join(",", chosen));
    }

    public SearchForm unfiltered() {
        return without(FILTER_PARAMETERS).withoutRadius();
    }

    /** Drops the radius, so that a search around a point widens until it finds enough. */
    public SearchForm withoutRadius() {
        return without(List.of("radius_m"));
    }

    public SearchForm withoutLocation() {
        return without(LOCATION_PARAMETERS);
    }

    /** The same search around a point, where it widens until it finds enough. */
    SearchForm around(double lat, double lng) {
        return withoutLocation().with("lat", DisplayFormat.degrees(lat)).with("lng", DisplayFormat.degrees(lng));
    }

    public UrlBuilder link() {
        return UrlBuilder.to("/search").with(values);
    }

    public String href() {
        return link().toString();
    }

    /** The URL of the map's clusters for the same query and filters. */
    UrlBuilder clustersLink() {
        return UrlBuilder.to("/v1/search/clusters").with(withoutLocation().without(List.of("sort")).values);
    }

    private SearchForm without(List<String> names) {
        Map<String, String> rest = new LinkedHashMap<>(values);
        names.forEach(rest::remove);
        return new SearchForm(rest);
    }
}
