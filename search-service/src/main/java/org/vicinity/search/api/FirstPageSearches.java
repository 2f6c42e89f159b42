package org.vicinity.search.api;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vicinity.search.engine.SpellingCorrector;
import org.vicinity.search.rules.CircleArea;
import org.vicinity.search.rules.ResultOrder;
import org.vicinity.search.rules.SearchArea;
import org.vicinity.search.rules.SearchMatch;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.search.rules.TextQuery;
import org.vicinity.search.understanding.QueryReading;
import org.vicinity.search.understanding.TrialSearches;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.text.SpellingCorrection;

/** Runs the searches for one first page. Without a radius, each widens until it has enough matches. */
final class FirstPageSearches implements TrialSearches {
    private static final int MIN_MATCHES_TO_STOP_WIDENING = 20;

    /** How far from a point a place's name competes with another reading. */
    private static final int NAME_RADIUS_M = 10_000;

    private final MatchSource source;
    private final SpellingCorrector corrector;
    private final SearchScope scope;
    private final int wanted;
    private final IdentityHashMap<QueryReading, ResolvedSearch> results = new IdentityHashMap<>(4);

    FirstPageSearches(MatchSource source, SpellingCorrector corrector, SearchScope scope, int wanted) {
        this.source = source;
        this.corrector = corrector;
        this.scope = scope;
        this.wanted = wanted;
    }

    ResolvedSearch resultOf(@Nullable QueryReading reading) {
        return reading == null ? searchWidening(null) : results.computeIfAbsent(reading, this::searchWidening);
    }

    @Override
    public SearchArea area() {
        return scope.areas(null).get(0);
    }

    @Override
    public boolean mayMove() {
        return scope.mayMove();
    }

    @Override
    public boolean findsAny(QueryReading reading) {
        return !resultOf(reading).matches().isEmpty();
    }

    @Override
    public boolean isHiddenByFilters(QueryReading reading) {
        return scope.request().hasFilters()
                && reading.location().isEmpty()
                && !reading.isOpenNow()
                && !source.best(scope.unfiltered(widest(), reading.textQuery(), ResultOrder.DISTANCE), null, 1)
                        .isEmpty();
    }

    @Override
    public Optional<PlaceCard> findBest(TextQuery text) {
        SearchArea area = mayMove() ? new CircleArea(area().centre(), NAME_RADIUS_M) : area();
        return source.best(scope.unfiltered(area, text, ResultOrder.RELEVANCE), null, 1).stream()
                .findFirst()
                .map(SearchMatch::card);
    }

    @Override
    public Optional<SpellingCorrection> findCorrection(String typed) {
        return corrector.correct(typed, widest());
    }

    private SearchArea widest() {
        List<SearchArea> areas = scope.areas(null);
        return areas.get(areas.size() - 1);
    }

    private ResolvedSearch searchWidening(@Nullable QueryReading reading) {
        List<SearchArea> areas = scope.areas(reading);
        int enough = areas.size() == 1 ? wanted : Math.max(wanted, MIN_MATCHES_TO_STOP_WIDENING);
        // Most names are rare, and most further readings find nothing, so one search of the widest circle often saves
        // the others.
        int widestBefore = reading == null || areas.size() == 1 ? -1 : results.isEmpty() ? 1 : 0;
        for (int i = 0; ; i++) {
            if (i == widestBefore) {
                SearchQuery everywhere = scope.search(widest(), reading);
                List<SearchMatch> all = source.best(everywhere, null, MIN_MATCHES_TO_STOP_WIDENING);
                if (all.size() < MIN_MATCHES_TO_STOP_WIDENING) {
                    return new ResolvedSearch(scope, reading, everywhere, all);
                }
            }
            SearchQuery search = scope.search(areas.get(i), reading);
            List<SearchMatch> matches = source.best(search, null, enough);
            if (matches.size() >= MIN_MATCHES_TO_STOP_WIDENING || i == areas.size() - 1) {
                return new ResolvedSearch(scope, reading, search, matches);
            }
        }
    }
}
