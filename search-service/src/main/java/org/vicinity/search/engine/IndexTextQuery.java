package org.vicinity.search.engine;

import co.elastic.clients.elasticsearch._types.query_dsl.BoolQuery;
import co.elastic.clients.elasticsearch._types.query_dsl.FunctionBoostMode;
import co.elastic.clients.elasticsearch._types.query_dsl.FunctionScoreMode;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import java.util.List;
import org.vicinity.search.rules.TermRequirement;
import org.vicinity.search.rules.TextClause;
import org.vicinity.search.rules.TextQuery;
import org.vicinity.search.rules.WeightedCondition;

/** Translates a {@link TextQuery} for Elasticsearch. */
final class IndexTextQuery {
    private IndexTextQuery() {}

    /** Selects exactly the places that match. */
    static Query filter(TextQuery text) {
        return anyOf(text.alternatives().stream()
                .map(clauses ->
                        allOf(clauses.stream().map(IndexTextQuery::filter).toList()))
                .toList());
    }

    /** Selects the same places, and scores each by {@link TextQuery#weigh}. */
    static Query scoring(TextQuery text) {
        return best(text.alternatives().stream().map(IndexTextQuery::product).toList());
    }

    /** Elasticsearch multiplies only by functions, so each further clause wraps the query so far. */
    private static Query product(List<TextClause> clauses) {
        Query product = best(clauses.get(0).conditions().stream()
                .map(condition -> Query.of(query -> query.constantScore(
                        score -> score.filter(filter(condition)).boost((float) condition.weight()))))
                .toList());
        for (TextClause clause : clauses.subList(1, clauses.size())) {
            Query selected = new BoolQuery.Builder()
                    .must(product)
                    .filter(filter(clause))
                    .build()
                    ._toQuery();
            List<WeightedCondition> conditions = clause.conditions();
            product = conditions.size() == 1 && conditions.get(0).weight() == 1
                    ? selected
                    : Query.of(query -> query.functionScore(score -> score.query(selected)
                            .functions(conditions.stream()
                                    .map(condition -> IndexSortOrder.weight(filter(condition), condition.weight()))
                                    .toList())
                            .scoreMode(FunctionScoreMode.First)
                            .boostMode(FunctionBoostMode.Multiply)));
        }
        return product;
    }

    private static Query filter(TextClause clause) {
        return anyOf(clause.conditions().stream()
                .filter(condition -> clause.conditions().stream().noneMatch(other -> isStricter(condition, other)))
                .map(IndexTextQuery::filter)
                .toList());
    }

    private static boolean isStricter(WeightedCondition one, WeightedCondition other) {
        return one.requirements().size() > other.requirements().size()
                && one.requirements().containsAll(other.requirements());
    }

    private static Query filter(WeightedCondition condition) {
        return allOf(
                condition.requirements().stream().map(IndexTextQuery::filter).toList());
    }

    private static Query filter(TermRequirement requirement) {
        String field = requirement.field().indexField();
        return switch (requirement.operator()) {
            case ANY_OF -> CandidateQuery.anyOf(field, requirement.terms());
            case NONE_OF ->
                Query.of(query -> query.bool(not -> not.mustNot(CandidateQuery.anyOf(field, requirement.terms()))));
            case STARTS_WITH ->
                anyOf(requirement.terms().stream()
                        .map(IndexCompleter::wordPrefixQuery)
                        .toList());
        };
    }

    private static Query best(List<Query> queries) {
        return queries.size() == 1 ? queries.get(0) : Query.of(query -> query.disMax(best -> best.queries(queries)));
    }

    private static Query anyOf(List<Query> queries) {
        return queries.size() == 1 ? queries.get(0) : Query.of(query -> query.bool(any -> any.should(queries)));
    }

    private static Query allOf(List<Query> queries) {
        return queries.size() == 1 ? queries.get(0) : Query.of(query -> query.bool(all -> all.filter(queries)));
    }
}
