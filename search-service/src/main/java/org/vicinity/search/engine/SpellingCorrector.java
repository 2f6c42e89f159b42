package org.vicinity.search.engine;

import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import org.vicinity.search.popular.PopularTerms;
import org.vicinity.search.rules.SearchArea;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceDocument;
import org.vicinity.searchindex.text.MisspeltQuery;
import org.vicinity.searchindex.text.SpellingCorrection;

/**
 * Corrects a search text to the names of nearby places. There is no dictionary: the nearest places with similar names
 * serve as one.
 */
@Component
public final class SpellingCorrector {
    private static final int MAX_CANDIDATES = 30;
    private static final double WHOLE_NAME_VOTES = 4;
    private static final double NEAR_M = 1000;

    /** More than the votes of all the candidates together. */
    private static final double POPULAR_VOTES = 2 * MAX_CANDIDATES * WHOLE_NAME_VOTES;

    private final SearchClient client;

    private final PopularTerms popular;

    private record CorrectionVote(SpellingCorrection correction, double weight) {}

    SpellingCorrector(SearchClient client, PopularTerms popular) {
        this.client = client;

        this.popular = popular;
    }

    public Optional<SpellingCorrection> correct(String typed, SearchArea area) {
        MisspeltQuery misspeltQuery = new MisspeltQuery(typed);
        Map<List<String>, Optional<SpellingCorrection>> byNames = new HashMap<>();
        List<CorrectionVote> votes = new ArrayList<>();
        for (PlaceCard card : candidates(misspeltQuery, area)) {
            double nearness = Math.pow(1 + area.centre().metresTo(card.point()) / NEAR_M, -2);
            byNames.computeIfAbsent(card.names(), misspeltQuery::findCorrection)
                    .ifPresent(it ->
                            votes.add(new CorrectionVote(it, nearness * (it.wholeName() ? WHOLE_NAME_VOTES : 1))));
        }
        votes.addAll(popularVotes(misspeltQuery, area, votes));
        return pickBest(votes).filter(correction -> correction.edits() > 0);
    }

    /**
     * The local top searches choose among the corrections from place names, and offer their own only if there are none,
     * because what other users found may lie outside this area.
     */
    private List<CorrectionVote> popularVotes(
            MisspeltQuery misspeltQuery, SearchArea area, List<CorrectionVote> ofNames) {
        Set<String> offered =
                ofNames.stream().map(vote -> vote.correction.folded()).collect(Collectors.toSet());
        List<String> terms = popular.around(area.centre());
        List<CorrectionVote> votes = new ArrayList<>();
        for (int rank = 0; rank < terms.size(); rank++) {
            double weight = POPULAR_VOTES * (terms.size() - rank);
            misspeltQuery
                    .findCorrection(List.of(terms.get(rank)))
                    .filter(it -> it.edits() > 0 && (offered.isEmpty() || offered.contains(it.folded())))
                    .ifPresent(it -> votes.add(new CorrectionVote(it, weight)));
        }
        return votes;
    }

    /**
     * Of the corrections with the fewest edits, picks the one with the greatest total weight, which favours many and
     * near places.
     */
    private static Optional<SpellingCorrection> pickBest(List<CorrectionVote> votes) {
        int fewest =
                votes.stream().mapToInt(vote -> vote.correction.edits()).min().orElse(0);
        Map<String, CorrectionVote> sums = new TreeMap<>();
        votes.stream()
                .filter(vote -> vote.correction.edits() == fewest)
                .forEach(vote -> sums.merge(
                        vote.correction.folded(),
                        vote,
                        (sum, more) -> new CorrectionVote(sum.correction, sum.weight + more.weight)));
        return sums.values().stream()
                .max(Comparator.comparingDouble(CorrectionVote::weight))
                .map(CorrectionVote::correction);
    }

    /** Two requests, so that many similar words cannot crowd out one similar whole name. */
    private Set<PlaceCard> candidates(MisspeltQuery misspeltQuery, SearchArea area) {
        List<Query> names = misspeltQuery.wholeNameFuzzyTerms().stream()
                .map(fuzzyTerm -> fuzzyQuery(PlaceDocument.WHOLE_NAME, fuzzyTerm))
                .toList();
        List<Query> words = misspeltQuery.wordFuzzyTerms().stream()
                .map(fuzzyTerm -> fuzzyQuery(PlaceDocument.NAME_TERMS, fuzzyTerm))
                .toList();
        Set<PlaceCard> cards = new LinkedHashSet<>();
        if (!names.isEmpty()) {
            cards.addAll(nearest(area, Query.of(query -> query.bool(any -> any.should(names)))));
        }
        if (!words.isEmpty()) {
            cards.addAll(nearest(area, Query.of(query -> query.bool(all -> all.filter(words)))));
        }
        cards.removeIf(card -> !area.contains(card.point()));
        return cards;
    }

    private List<PlaceCard> nearest(SearchArea area, Query textQuery) {
        return IndexRequests.cards(client.search(IndexRequests.routedTo(area)
                .query(query -> query.bool(all -> all.filter(CandidateQuery.near(area), textQuery)))
                .sort(IndexSortOrder.nearest(area.centre()))
                .size(MAX_CANDIDATES)));
    }

    private static Query fuzzyQuery(String field, MisspeltQuery.FuzzyTerm fuzzyTerm) {
        if (fuzzyTerm.unspaced()) {
            // Such a word is indexed as its characters, of which an error spoils at most one.
            List<Query> characters = fuzzyTerm
                    .text()
                    .codePoints()
                    .distinct()
                    .mapToObj(character -> CandidateQuery.anyOf(field, List.of(Character.toString(character))))
                    .toList();
            int needed = Math.max(1, characters.size() - fuzzyTerm.edits());
            return Query.of(
                    query -> query.bool(most -> most.should(characters).minimumShouldMatch(String.valueOf(needed))));
        }
        // By default only the 50 most similar terms of the whole index count, and they may all be in other towns.
        return Query.of(query -> query.fuzzy(fuzzy -> fuzzy.field(field)
                .value(fuzzyTerm.text())
                .fuzziness(String.valueOf(fuzzyTerm.edits()))
                .transpositions(true)
                .rewrite("constant_score")));
    }
}
