package org.vicinity.search.engine;

import co.elastic.clients.elasticsearch._types.query_dsl.BoolQuery;
import co.elastic.clients.elasticsearch._types.query_dsl.FunctionScore;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import co.elastic.clients.elasticsearch.core.SearchRequest;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.rules.CircleArea;
import org.vicinity.search.rules.CompletionCollector;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceDocument;
import org.vicinity.searchindex.text.IndexTerms;
import org.vicinity.searchindex.text.PrefixQuery;

/** Autocompletes place names from the index. */
@Component
public final class IndexCompleter {
    /** The index rounds its scores, so the last few candidates may be out of order. */
    private static final int EXTRA_CANDIDATES = 4;

    private final SearchClient client;

    IndexCompleter(SearchClient client) {
        this.client = client;
    }

    /**
     * Searches within the maximum radius of the point, or everywhere without one. A typo is allowed only if nothing
     * matches as typed.
     */
    public List<PlaceCard> places(PrefixQuery typed, @Nullable GeoPoint from, int wanted) {
        List<Query> prefixes =
                typed.prefixes().stream().map(IndexCompleter::wordPrefixQuery).toList();
        Query nameQuery = Query.of(query -> query.bool(any ->
                any.should(wordPrefixQuery(typed.joined())).should(each -> each.bool(all -> all.filter(prefixes)))));
        List<PlaceCard> found = best(typed, nameQuery, from, wanted);
        return !found.isEmpty()
                ? found
                : typed.oneErrorRegex()
                        .map(regex -> best(
                                typed, CandidateQuery.matchingRegex(PlaceDocument.NAME_TERMS, regex), from, wanted))
                        .orElse(found);
    }

    private List<PlaceCard> best(PrefixQuery typed, Query nameQuery, @Nullable GeoPoint from, int wanted) {
        List<FunctionScore> factors = new ArrayList<>(List.of(
                FunctionScore.of(factor -> factor.fieldValueFactor(of -> of.field(PlaceDocument.BAYESIAN))),
                IndexSortOrder.weight(namePrefixQuery(typed.joined()), CompletionCollector.NAME_START_WEIGHT),
                IndexSortOrder.weight(
                        CandidateQuery.anyOf(PlaceDocument.WHOLE_NAME, List.of(typed.joined())),
                        CompletionCollector.WHOLE_NAME_WEIGHT)));
        BoolQuery.Builder all = new BoolQuery.Builder().filter(nameQuery);
        SearchRequest.Builder request = IndexRequests.everywhere();
        if (from != null) {
            CircleArea around = new CircleArea(from, CircleArea.MAX_RADIUS_M);
            request = IndexRequests.routedTo(around);
            all.filter(CandidateQuery.near(around));
            factors.add(FunctionScore.of(factor ->
                    factor.exp(decay -> decay.geo(geo -> geo.field(PlaceDocument.LOCATION)
                            .placement(at -> at.origin(CandidateQuery.location(from))
                                    .scale(CandidateQuery.metres(CompletionCollector.HALVING_DISTANCE_M)))))));
        }
        CompletionCollector collector = new CompletionCollector(typed, from, wanted);
        IndexRequests.cards(client.search(
                        request.query(IndexSortOrder.product(all.build()._toQuery(), factors))
                                .sort(IndexSortOrder.byScore())
                                .size(wanted + EXTRA_CANDIDATES)))
                .forEach(collector::consider);
        return collector.places();
    }

    static Query wordPrefixQuery(String prefix) {
        return prefixQuery(prefix, PlaceDocument.NAME_TERMS, PlaceDocument.WORD_STARTS);
    }

    private static Query namePrefixQuery(String prefix) {
        return prefixQuery(prefix, PlaceDocument.WHOLE_NAME, PlaceDocument.NAME_STARTS);
    }

    private static Query prefixQuery(String prefix, String field, String prefixField) {
        return prefix.codePointCount(0, prefix.length()) <= IndexTerms.MAX_INDEXED_PREFIX_LENGTH
                ? CandidateQuery.anyOf(prefixField, List.of(prefix))
                : CandidateQuery.startingWith(field, prefix);
    }
}
