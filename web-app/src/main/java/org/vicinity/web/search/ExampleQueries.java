package org.vicinity.web.search;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.vicinity.web.api.ApiClient;
import org.vicinity.web.api.SearchResultPage;
import org.vicinity.web.api.UrlBuilder;

/** The home page's examples of what can be typed. Each is tried in the town first, and kept only if it works there. */
@Component
final class ExampleQueries {
    private static final List<String> CANDIDATES =
            List.of("coffee with wifi", "cheap vegan ramen", "cardamom latte", "aspirin", "dog friendly pub");
    private static final Duration TTL = Duration.ofMinutes(1);
    private static final Duration TIMEOUT = Duration.ofSeconds(2);

    private record Checked(String town, List<String> queries, Instant expiresAt) {}

    private final Clock clock;
    private final Lock checking = new ReentrantLock();
    private volatile Checked checked = new Checked("", List.of(), Instant.MIN);

    ExampleQueries(Clock clock) {
        this.clock = clock;
    }

    /**
     * One request at a time renews the examples, and the others do not wait for it.
     *
     * @param places some of the town's, for the name of a street
     */
    List<String> in(SearchLocation town, List<SearchResultPage.Result> places, ApiClient api) {
        boolean isStale =
                !checked.town().equals(town.label()) || clock.instant().isAfter(checked.expiresAt());
        if (isStale && !places.isEmpty() && checking.tryLock()) {
            try {
                checked = check(town, places, api.uncounted().withTimeout(TIMEOUT));
            } finally {
                checking.unlock();
            }
        }
        Checked current = checked;
        return current.town().equals(town.label()) ? current.queries() : List.of();
    }

    private Checked check(SearchLocation town, List<SearchResultPage.Result> places, ApiClient api) {
        List<String> working = new ArrayList<>();
        for (String query : candidates(places)) {
            UrlBuilder url = UrlBuilder.to("/v1/search").with("q", query).with(town.area());
            Optional<SearchResultPage> found = api.tryGet(url.with("limit", 1), SearchResultPage.class);
            if (found.isEmpty()) {
                break;
            }
            if (isUnderstood(found.get())) {
                working.add(query);
            }
        }
        return new Checked(town.label(), List.copyOf(working), clock.instant().plus(TTL));
    }

    static List<String> candidates(List<SearchResultPage.Result> places) {
        Stream<String> onAStreet = places.stream()
                .map(place -> place.address().street())
                .filter(Objects::nonNull)
                .map(street -> street.replaceFirst("^\\d+[a-zA-Z]?,? |,? \\d\\S*$", ""))
                .limit(1)
                .map(street -> "restaurants on " + street);
        return Stream.concat(CANDIDATES.stream(), onAStreet).toList();
    }

    static boolean isUnderstood(SearchResultPage found) {
        return !found.results().isEmpty()
                && found.didYouMean() == null
                && found.interpretation().ignoredWords().isEmpty();
    }
}
