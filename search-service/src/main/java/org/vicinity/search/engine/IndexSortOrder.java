package org.vicinity.search.engine;

import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch._types.SortOptions;
import co.elastic.clients.elasticsearch._types.SortOrder;
import co.elastic.clients.elasticsearch._types.query_dsl.FunctionBoostMode;
import co.elastic.clients.elasticsearch._types.query_dsl.FunctionScore;
import co.elastic.clients.elasticsearch._types.query_dsl.FunctionScoreMode;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import java.util.List;
import java.util.Set;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.rules.RelevanceScore;
import org.vicinity.search.rules.ResultOrder;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.search.rules.SortKey;
import org.vicinity.search.rules.TextQuery;
import org.vicinity.searchindex.PlaceDocument;

/** A search's order as Elasticsearch can compute it, with bounds on how far that may differ from the exact order. */
record IndexSortOrder(SearchQuery search) {
    private static final String BEFORE_EVERY_ID = "";

    /** Lucene keeps positions to a centimetre, and promises its distances to 40 cm. */
    static double distanceErrorM(double distanceM) {
        return 0.5 + distanceM * 1e-6;
    }

    List<SortOptions> sorts() {
        SortOptions id = field(PlaceDocument.ID, SortOrder.Asc);
        SortOptions bayesian = field(PlaceDocument.BAYESIAN, SortOrder.Desc);
        return switch (search.order()) {
            case RELEVANCE -> byScore();
            case POPULARITY -> List.of(field(PlaceDocument.REVIEW_COUNT, SortOrder.Desc), bayesian, id);
            case DISTANCE -> List.of(nearest(search.origin()), id);
            case RATING -> List.of(bayesian, nearest(search.origin()), id);
        };
    }

    /** A {@code search_after} position that precedes every place whose exact rank is after the given key. */
    List<FieldValue> justBefore(SortKey sortKey) {
        FieldValue anyId = FieldValue.of(BEFORE_EVERY_ID);
        return switch (search.order()) {
            case RELEVANCE -> List.of(FieldValue.of(-sortKey.first() * scoreError()), anyId);
            case POPULARITY ->
                List.of(
                        FieldValue.of((long) -sortKey.first()),
                        FieldValue.of(-sortKey.second()),
                        FieldValue.of(sortKey.id()));
            case DISTANCE -> List.of(FieldValue.of(minDistanceM(sortKey.first())), anyId);
            case RATING ->
                List.of(FieldValue.of(-sortKey.first()), FieldValue.of(minDistanceM(sortKey.second())), anyId);
        };
    }

    /** The best exact sort key that any place which Elasticsearch sorts after this position can have. */
    SortKey bestAfter(List<FieldValue> position) {
        double first = number(position.get(0));
        return switch (search.order()) {
            case RELEVANCE -> new SortKey(-first * scoreError(), 0, BEFORE_EVERY_ID);
            case POPULARITY ->
                new SortKey(0 - first, -number(position.get(1)), position.get(2).stringValue());
            case DISTANCE -> new SortKey(minDistanceM(first), 0, BEFORE_EVERY_ID);
            case RATING -> new SortKey(-first, minDistanceM(number(position.get(1))), BEFORE_EVERY_ID);
        };
    }

    /** Selects the search's candidates, and scores them if the order needs it. */
    Query query(Set<String> knownZones) {
        if (search.order() != ResultOrder.RELEVANCE) {
            return CandidateQuery.of(search, knownZones);
        }
        List<FunctionScore> factors = List.of(
                FunctionScore.of(factor -> factor.fieldValueFactor(of -> of.field(PlaceDocument.BAYESIAN))),
                FunctionScore.of(factor -> factor.gauss(gauss -> gauss.geo(geo -> geo.field(PlaceDocument.LOCATION)
                        .placement(at -> at.origin(CandidateQuery.location(search.focus()))
                                .scale(CandidateQuery.metres(RelevanceScore.scaleM(search))))))));
        TextQuery text = search.filters().text();
        return text == null
                ? product(CandidateQuery.of(search, knownZones), factors)
                : product(CandidateQuery.scored(search, text, knownZones), factors, FunctionBoostMode.Multiply);
    }

    static List<SortOptions> byScore() {
        return List.of(
                SortOptions.of(sort -> sort.score(score -> score.order(SortOrder.Desc))),
                field(PlaceDocument.ID, SortOrder.Asc));
    }

    /** A filter scores 0, so the factors replace the query's score. */
    static Query product(Query filter, List<FunctionScore> factors) {
        return product(filter, factors, FunctionBoostMode.Replace);
    }

    private static Query product(Query selection, List<FunctionScore> factors, FunctionBoostMode mode) {
        return Query.of(query -> query.functionScore(score -> score.query(selection)
                .functions(factors)
                .scoreMode(FunctionScoreMode.Multiply)
                .boostMode(mode)));
    }

    /**
     * The most by which the two scores can differ, as a factor. The decay's exponent goes with the square of the
     * distance, whose error within the 150 km that relevance reaches is under a tenth of the distance, plus 2 m². The
     * rest is for a score being a float.
     */
    private double scoreError() {
        double scaleM = RelevanceScore.scaleM(search);
        return 1 + Math.log(2) * (search.maxDistanceM() / 10 + 2) / (scaleM * scaleM) + 1e-5;
    }

    static SortOptions nearest(GeoPoint origin) {
        return SortOptions.of(sort -> sort.geoDistance(from -> from.field(PlaceDocument.LOCATION)
                .location(CandidateQuery.location(origin))
                .order(SortOrder.Asc)));
    }

    private static double minDistanceM(double distanceM) {
        return distanceM - distanceErrorM(distanceM);
    }

    private static double number(FieldValue value) {
        return value.isLong() ? (double) value.longValue() : value.doubleValue();
    }

    private static SortOptions field(String name, SortOrder order) {
        return SortOptions.of(sort -> sort.field(field -> field.field(name).order(order)));
    }

    static FunctionScore weight(Query when, double weight) {
        return FunctionScore.of(factor -> factor.filter(when).weight(weight));
    }
}
