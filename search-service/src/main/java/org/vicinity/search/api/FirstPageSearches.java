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
import org.vicinity.search.understanding.ReadingMode;
import org.vicinity.search.understanding.TrialSearches;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.text.SpellingCorrection;

/** Runs the searches for one first page. Without a radius, each widens until it has enough matches. */
final class FirstPageSearches implements TrialSearches {
    private static final int ENOUGH_MATCHES = 20;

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
    public List<PlaceCard> firstMatches(QueryReading reading) {
        return resultOf(reading).matches().stream()
                .limit(ENOUGH_MATCHES)
                .map(SearchMatch::card)
                .toList();
    }

    @Override
    public boolean hasRoomAfter(QueryReading reading) {
        ResolvedSearch found = resultOf(reading);
        return found.search().order() == ResultOrder.RELEVANCE
                && found.matches().size() < ENOUGH_MATCHES;
    }

    @Override
    public boolean isHiddenByFilters(QueryReading reading) {
        return scope.request().hasFilters()
                && !source.best(scope.unfiltered(widest(reading), reading), null, 1)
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
        return corrector.correct(typed, widest(null));
    }

    private SearchArea widest(@Nullable QueryReading reading) {
        List<SearchArea> areas = scope.areas(reading);
        return areas.get(areas.size() - 1);
    }

    private ResolvedSearch searchWidening(@Nullable QueryReading reading) {
        // Lesser answers nearby must not keep the radius from reaching the few full ones.
        List<SearchArea> areas = reading != null && reading.options().mode() == ReadingMode.FILLED
                ? List.of(widest(reading))
                : scope.areas(reading);
        int enough = areas.size() == 1 && reading == null ? wanted : Math.max(wanted, ENOUGH_MATCHES);
        // Most names are rare, and most further readings find nothing, so one search of the widest circle often saves
        // the others.
        int widestBefore = reading == null || areas.size() == 1 ? -1 : results.isEmpty() ? 1 : 0;
        for (int i = 0; ; i++) {
            if (i == widestBefore) {
                SearchQuery everywhere = scope.search(widest(reading), reading);
                List<SearchMatch> all = source.best(everywhere, null, ENOUGH_MATCHES);
                if (all.size() < ENOUGH_MATCHES) {
                    return new ResolvedSearch(scope, reading, everywhere, all);
                }
            }
            SearchQuery search = scope.search(areas.get(i), reading);
            List<SearchMatch> matches = source.best(search, null, enough);
            if (matches.size() >= ENOUGH_MATCHES || i == areas.size() - 1) {
                return new ResolvedSearch(scope, reading, search, matches);
            }
        }
    }
}
