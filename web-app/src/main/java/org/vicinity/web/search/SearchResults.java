package org.vicinity.web.search;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.vicinity.web.api.CategoryTree;
import org.vicinity.web.api.InterpretationView;
import org.vicinity.web.api.LocationView;
import org.vicinity.web.api.SearchResultPage;
import org.vicinity.web.format.DisplayFormat;
import org.vicinity.web.format.SiteFormat;

/**
 * The model of the search page: a search and its results.
 *
 * @param where null if the typed place is unknown, or the search failed
 * @param skipped how many results the earlier pages had
 * @param similarLocations what an unknown place may have meant
 */
public record SearchResults(
        SearchForm search,
        @Nullable SearchLocation where,
        SearchResultPage found,
        int skipped,
        List<LocationView> similarLocations) {
    private static final int MAX_REFINEMENTS = 16;

    public String heading(CategoryTree categories) {
        String what = search.list("category").stream().map(categories::label).collect(Collectors.joining(", "));
        if (!queryWithoutPlace().isEmpty()) {
            what = "“" + queryWithoutPlace() + "”";
        }
        return ((what.isEmpty() ? "Places" : what) + " " + (where == null ? "" : where.phrase())).strip();
    }

    /** The text that the results match. */
    public String query() {
        return Objects.requireNonNullElse(found.didYouMean(), search.get("q"));
    }

    /** The query without its location or its "near me", for the same search somewhere else. */
    public String queryWithoutPlace() {
        InterpretationView reading = found.interpretation();
        return reading.findPart("location")
                .or(() -> reading.findPart("near_me"))
                .map(InterpretationView.Part::queryWithout)
                .orElse(search.get("q"));
    }

    /** The parts of the query. There are none to show if it was read as plain words, as the heading has those. */
    public List<InterpretationView.Part> parts() {
        List<InterpretationView.Part> parts = found.interpretation().parts();
        return parts.stream().allMatch(part -> part.kind().equals("words")) ? List.of() : parts;
    }

    /** The ignored words as one quotation; empty if there are none. */
    public String ignored() {
        List<String> words = found.interpretation().ignoredWords();
        return words.isEmpty() ? "" : "“" + String.join(" ", words) + "”";
    }

    /** True if the visitor asked for places near them, and the search does not have their position yet. */
    public boolean needsPosition() {
        if (where == null || found.interpretation().queryNamesLocation()) {
            return false;
        }
        return search.isNearMe() ? !search.hasPoint() : found.interpretation().nearMe();
    }

    /** Says where distances count from. */
    public String distanceNote() {
        if (where == null) {
            return "";
        }
        return search.has("sort", "distance")
                ? "nearest to " + where.origin() + " first"
                : "distances from " + where.origin();
    }

    /** The point that distances count from, as "lat,lng"; empty if it is not known. */
    public String originPoint() {
        SearchResultPage.DistanceOrigin origin = found.distanceFrom();
        if (origin != null) {
            return DisplayFormat.degrees(origin.lat()) + "," + DisplayFormat.degrees(origin.lng());
        }
        return where == null ? "" : where.centre();
    }

    /** The box that the map should show; empty if it should show the results instead. */
    public String mapBox() {
        return found.interpretation().queryNamesLocation() ? "" : search.get("bbox");
    }

    /** The map's clusters keep the list's reading, which would otherwise give way wherever the map has no match. */
    public String clustersHref() {
        return search.clustersLink().with("reading", found.reading()).toString();
    }

    public String summary(SiteFormat format) {
        String count = (Boolean.FALSE.equals(found.totalIsExact()) ? "About " : "")
                + DisplayFormat.count(
                        Objects.requireNonNullElse(
                                found.total(), (long) found.results().size()),
                        "place");
        return found.radiusM() == null ? count : count + " within " + format.distance(found.radiusM());
    }

    /**
     * The most common categories that would narrow the search. Choosing one replaces the selected categories, so only
     * their descendants are offered: for any other, the count would not match the results.
     */
    public List<SearchResultPage.FacetCount> refinements(CategoryTree categories) {
        if (found.facets() == null) {
            return List.of();
        }
        return found.facets().category().stream()
                .filter(facet -> !search.has("category", facet.id()))
                .filter(facet -> search.list("category").isEmpty()
                        || categories.lineage(facet.id()).stream().anyMatch(id -> search.has("category", id)))
                .filter(facet -> found.total() == null || facet.count() < found.total())
                .limit(MAX_REFINEMENTS)
                .toList();
    }

    /**
     * Keeps the radius and the spelling correction that the count was made with, since a narrower search would choose
     * its own.
     */
    public SearchForm refinedTo(SearchResultPage.FacetCount facet) {
        SearchForm refined = search.with("q", query()).with("category", facet.id());
        return found.radiusM() == null || found.interpretation().location() != null
                ? refined
                : refined.with(
                        "radius_m",
                        BigDecimal.valueOf(found.radiusM()).stripTrailingZeros().toPlainString());
    }

    public String countOf(SearchResultPage.FacetCount facet) {
        return (Boolean.FALSE.equals(found.totalIsExact()) ? "about " : "") + DisplayFormat.number(facet.count());
    }

    public String nextHref() {
        return search.link()
                .with("cursor", found.nextCursor())
                .with("skipped", skipped + found.results().size())
                .toString();
    }

    /** The same search around the point or the location's centre, where it widens until it finds something. */
    public Optional<String> widerHref() {
        if (!search.get("radius_m").isEmpty()) {
            return Optional.of(search.withoutRadius().href());
        }
        return Optional.ofNullable(where)
                .map(SearchLocation::location)
                .map(location -> search.with("q", queryWithoutPlace())
                        .around(location.lat(), location.lng())
                        .href());
    }
}
