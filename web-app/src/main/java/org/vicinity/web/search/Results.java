package org.vicinity.web.search;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.vicinity.web.api.Found;
import org.vicinity.web.api.Taxonomy;
import org.vicinity.web.wording.Words;

/**
 * A search and its answer.
 *
 * @param where null if the town is unknown, or the search failed
 * @param skipped how many results the earlier pages had
 */
public record Results(Search search, @Nullable Where where, Found found, int skipped) {
    private static final int MAX_REFINEMENTS = 8;

    public String heading(Taxonomy categories) {
        String what = search.list("category").stream().map(categories::label).collect(Collectors.joining(", "));
        if (!search.get("q").isEmpty()) {
            what = "“" + search.get("q") + "”";
        }
        return ((what.isEmpty() ? "Places" : what) + " " + (where == null ? "" : where.phrase())).strip();
    }

    /** The text that the results match. */
    public String query() {
        return Objects.requireNonNullElse(found.didYouMean(), search.get("q"));
    }

    public String summary() {
        String count = (Boolean.FALSE.equals(found.totalIsExact()) ? "Up to " : "")
                + Words.count(
                        Objects.requireNonNullElse(
                                found.total(), (long) found.results().size()),
                        "place");
        return found.radiusM() == null ? count : count + " within " + Words.distance(found.radiusM());
    }

    /** The commonest categories that would narrow the search. */
    public List<Found.Count> refinements() {
        if (found.facets() == null) {
            return List.of();
        }
        return found.facets().category().stream()
                .filter(facet -> !search.has("category", facet.id()))
                .filter(facet -> found.total() == null || facet.count() < found.total())
                .limit(MAX_REFINEMENTS)
                .toList();
    }

    public String nextHref() {
        return search.link()
                .with("cursor", found.nextCursor())
                .with("skipped", skipped + found.results().size())
                .toString();
    }

    /** The same search around the town's middle, where it widens until it finds something. */
    public Optional<String> widerHref() {
        return Optional.ofNullable(where)
                .map(Where::town)
                .map(town -> search.anywhere()
                        .with("lat", Words.degrees(town.lat()))
                        .with("lng", Words.degrees(town.lng()))
                        .href());
    }
}
