package org.vicinity.search.api;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;
import org.vicinity.search.engine.SpellingCorrector;
import org.vicinity.search.gazetteer.Gazetteer;
import org.vicinity.search.rules.NamedArea;
import org.vicinity.search.rules.SearchMatch;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.search.understanding.LocationPhrase;
import org.vicinity.search.understanding.QueryReading;
import org.vicinity.search.understanding.ReadingChooser;
import org.vicinity.search.understanding.Vocabulary;

/**
 * Finds the matches for a page. For a first page it also decides how to read the text and how far to widen the radius;
 * later pages take both from the cursor.
 */
@Component
final class SearchResolver {
    private final Vocabulary vocabulary;
    private final Gazetteer gazetteer;
    private final SpellingCorrector corrector;
    private final Timer readingTime;

    SearchResolver(Vocabulary vocabulary, Gazetteer gazetteer, SpellingCorrector corrector, MeterRegistry meters) {
        this.readingTime = meters.timer("vicinity.search.reading");
        this.vocabulary = vocabulary;
        this.gazetteer = gazetteer;
        this.corrector = corrector;
    }

    ResolvedSearch firstPage(MatchSource source, SearchRequest request, HttpHeaders headers, Instant now, int wanted) {
        List<String> accepted = request.hasWords() ? AcceptedLanguages.of(headers, vocabulary::has) : List.of();
        FirstPageSearches searches = new FirstPageSearches(
                source, corrector, new SearchScope(request, locate(request, accepted), now), wanted);
        String text = request.text();
        if (text == null) {
            return searches.resultOf(null);
        }
        List<String> languages = AcceptedLanguages.andLocal(
                accepted, gazetteer.languagesAt(searches.area().centre()));
        QueryReading plain =
                Objects.requireNonNull(readingTime.record(() -> QueryReading.of(vocabulary, text, languages)));
        return searches.resultOf(new ReadingChooser(vocabulary, gazetteer, searches).choose(plain));
    }

    ResolvedSearch nextPage(MatchSource source, SearchRequest request, SearchCursor from, int wanted) {
        SearchScope scope = new SearchScope(request, from.reading().location(request, gazetteer), from.now());
        QueryReading reading = from.reading().reread(request, vocabulary, gazetteer);
        SearchQuery search = scope.search(from.areaAmong(scope.areas(reading)), reading);
        for (int fetchSize = wanted; ; ) {
            List<SearchMatch> matches = source.best(search, from.last(), fetchSize);
            List<SearchMatch> unseen = matches.stream()
                    .filter(match -> !from.shown().contains(match.sortKey().id()))
                    .toList();
            if (unseen.size() >= wanted || matches.size() < fetchSize) {
                return new ResolvedSearch(scope, reading, search, unseen);
            }
            fetchSize += wanted - unseen.size();
        }
    }

    /** The search of a request's box, with no matches fetched. The reading does not give way, even if the box is empty. */
    ResolvedSearch inBox(SearchRequest request, PinnedReading pinned, Instant now) {
        SearchScope scope = new SearchScope(request, null, now);
        QueryReading reading = pinned.reread(request, vocabulary, gazetteer);
        return new ResolvedSearch(scope, reading, scope.search(request.areas().get(0), reading), List.of());
    }

    private @Nullable NamedArea locate(SearchRequest request, List<String> languages) {
        SearchRequest.LocationParameter location = request.location();
        if (location == null) {
            return null;
        }
        NamedArea found = gazetteer
                .find(location.text(), languages, null)
                .orElseThrow(
                        () -> RefusedException.invalid(
                                "location " + TextValidator.quoted(location.text())
                                        + " is no town, neighbourhood, street, postcode or landmark that this site knows. GET /v1/locations suggests some"));
        return LocationPhrase.searchedArea(found, false);
    }
}
