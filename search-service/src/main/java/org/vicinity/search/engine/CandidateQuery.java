package org.vicinity.search.engine;

import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch._types.GeoLocation;
import co.elastic.clients.elasticsearch._types.query_dsl.BoolQuery;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.vicinity.hours.WeekSpan;
import org.vicinity.places.Attribute;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.PlaceFilter;
import org.vicinity.search.gazetteer.NamedAreaQueries;
import org.vicinity.search.rules.CircleArea;
import org.vicinity.search.rules.SearchArea;
import org.vicinity.search.rules.SearchFilters;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.search.rules.TextQuery;
import org.vicinity.searchindex.PlaceDocument;

/**
 * Builds the Elasticsearch filter that every match of a search passes. It is exact except at the area's edge and for
 * opening hours.
 */
final class CandidateQuery {
    /** Folding can make a text many times longer, and Elasticsearch refuses a prefix of over 1,000 characters. */
    private static final int MAX_PREFIX_LENGTH = 255;

    private static final class FilterClauses implements PlaceFilter.Translator<Query> {
        /** A document lists its categories' ancestors too. */
        @Override
        public Query inAnyCategory(Set<String> categories) {
            return anyOf(PlaceDocument.CATEGORIES, categories);
        }

        @Override
        public Query hasAttribute(Attribute attribute) {
            return anyOf(PlaceDocument.ATTRIBUTES, List.of(attribute.id()));
        }

        @Override
        public Query ratedAtLeast(int tenths) {
            return Query.of(query -> query.range(range -> range.number(
                    number -> number.field(PlaceDocument.RATING_TENTHS).gte((double) tenths))));
        }

        @Override
        public Query hasAnyPrice(Set<Integer> prices) {
            return anyOf(PlaceDocument.PRICE, prices);
        }
    }

    private CandidateQuery() {}

    static Query of(SearchQuery search, Set<String> knownZones) {
        BoolQuery.Builder all = withoutText(search, knownZones);
        TextQuery text = search.filters().text();
        return (text == null ? all : all.filter(IndexTextQuery.filter(text)))
                .build()
                ._toQuery();
    }

    /** The same places, each scored by its text match. */
    static Query scored(SearchQuery search, TextQuery text, Set<String> knownZones) {
        return withoutText(search, knownZones)
                .must(IndexTextQuery.scoring(text))
                .build()
                ._toQuery();
    }

    private static BoolQuery.Builder withoutText(SearchQuery search, Set<String> knownZones) {
        SearchFilters filters = search.filters();
        BoolQuery.Builder all = new BoolQuery.Builder().filter(near(search.area()));
        filters.locations().forEach(location -> all.filter(NamedAreaQueries.candidates(location)));
        all.filter(filters.place().translate(new FilterClauses()));
        if (filters.onlyOpen()) {
            all.filter(query -> query.exists(exists -> exists.field(PlaceDocument.ZONE)));
            all.mustNot(certainlyClosed(filters.at(), knownZones));
        }
        return all;
    }

    static Query matchNone() {
        return Query.of(query -> query.matchNone(nothing -> nothing));
    }

    /** Matches the places that no rounding of their position can put outside the area or the locations. */
    static Query certainlyInside(SearchQuery search) {
        return Query.of(query -> query.bool(all -> all.filter(certainlyInside(search.area()))
                .filter(search.filters().locations().stream()
                        .map(NamedAreaQueries::certain)
                        .toList())));
    }

    private static Query certainlyInside(SearchArea area) {
        if (area instanceof CircleArea circle) {
            double radiusM = circle.radiusM() - IndexSortOrder.distanceErrorM(circle.radiusM());
            return radiusM > 0 ? within(circle.centre(), radiusM) : matchNone();
        }
        // The bounds lie up to one margin outside the box.
        double inset = 3 * SearchArea.Bounds.MARGIN_DEGREES;
        SearchArea.Bounds outer = area.bounds();
        SearchArea.Bounds inner = new SearchArea.Bounds(
                outer.south() + inset, outer.west() + inset, outer.north() - inset, outer.east() - inset);
        return inner.north() - inner.south() > inset && inner.east() - inner.west() > inset
                ? within(inner)
                : matchNone();
    }

    static Query startingWith(String field, String prefixText) {
        int[] kept = prefixText.codePoints().limit(MAX_PREFIX_LENGTH).toArray();
        return Query.of(query -> query.prefix(prefix -> prefix.field(field).value(new String(kept, 0, kept.length))));
    }

    static Query matchingRegex(String field, String pattern) {
        return Query.of(query -> query.regexp(regexp -> regexp.field(field).value(pattern)));
    }

    static Query anyOf(String field, Collection<?> values) {
        List<FieldValue> terms =
                values.stream().map(value -> FieldValue.of(value.toString())).toList();
        return Query.of(query -> query.terms(any -> any.field(field).terms(given -> given.value(terms))));
    }

    static GeoLocation location(GeoPoint point) {
        return GeoLocation.of(at -> at.latlon(it -> it.lat(point.lat()).lon(point.lng())));
    }

    static String metres(double distanceM) {
        return BigDecimal.valueOf(distanceM).toPlainString() + "m";
    }

    static Query near(SearchArea area) {
        return area instanceof CircleArea circle
                ? within(circle.centre(), circle.radiusM() + IndexSortOrder.distanceErrorM(circle.radiusM()))
                : within(area.bounds());
    }

    private static Query within(GeoPoint centre, double radiusM) {
        return Query.of(query -> query.geoDistance(within ->
                within.field(PlaceDocument.LOCATION).location(location(centre)).distance(metres(radiusM))));
    }

    private static Query within(SearchArea.Bounds bounds) {
        return Query.of(query -> query.geoBoundingBox(within -> within.field(PlaceDocument.LOCATION)
                .boundingBox(box -> box.coords(edges -> edges.bottom(bounds.south())
                        .top(bounds.north())
                        .left(GeoPoint.wrapLng(bounds.west()))
                        .right(GeoPoint.wrapLng(bounds.east()))))));
    }

    /**
     * Matches the places that are certainly closed, with one clause for each group of zones whose clocks agree at that
     * instant.
     */
    private static List<Query> certainlyClosed(Instant at, Set<String> zones) {
        return zones.stream()
                .collect(Collectors.groupingBy(zone -> WeekSpan.minuteOfWeek(at, ZoneId.of(zone))))
                .entrySet()
                .stream()
                .map(group -> Query.of(query ->
                        query.bool(closed -> closed.filter(anyOf(PlaceDocument.ZONE, group.getValue()))
                                .mustNot(open -> open.term(minute ->
                                        minute.field(PlaceDocument.MAY_BE_OPEN).value(group.getKey()))))))
                .toList();
    }
}
