package org.vicinity.search.gazetteer;

import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import co.elastic.clients.json.JsonData;
import java.util.List;
import java.util.Set;
import org.vicinity.places.GazetteerEntry.Extent;
import org.vicinity.search.rules.NamedArea;
import org.vicinity.searchindex.PlaceDocument;

/** Builds the filters on the place index that bracket {@link NamedArea#contains}, for an area of the gazetteer's. */
public final class NamedAreaQueries {
    private static final Query NOTHING = Query.of(query -> query.matchNone(none -> none));

    /** More than the index's rounding of positions. */
    private static final double ROUNDING_DEGREES = 1e-6;

    private NamedAreaQueries() {}

    /** Matches every place that the area contains, and few others. */
    public static Query candidates(NamedArea named) {
        LocationArea area = (LocationArea) named;
        Query reached = area.findOuterPolygon()
                .map(NamedAreaQueries::inPolygon)
                .orElseGet(() -> inBox(area.shapeExtent(), ROUNDING_DEGREES));
        if (area.keys().isEmpty()) {
            return reached;
        }
        // An index that predates the field cannot tell, so each of its places is a candidate.
        Query unknown = Query.of(query ->
                query.bool(all -> all.mustNot(not -> not.exists(it -> it.field(area.addressField())))));
        return any(
                reached,
                all(inBox(area.addressExtent(), ROUNDING_DEGREES), any(addressIn(area, area.keys()), unknown)));
    }

    /** Matches most places that the area contains, and no others. */
    public static Query certain(NamedArea named) {
        LocationArea area = (LocationArea) named;
        Query reached = area.findInnerPolygon()
                .map(NamedAreaQueries::inPolygon)
                .map(inside -> area.yieldsToAddresses() ? all(inside, addressIn(area, Set.of(""))) : inside)
                .orElse(NOTHING);
        return area.keys().isEmpty()
                ? reached
                : any(reached, all(inBox(area.addressExtent(), -ROUNDING_DEGREES), addressIn(area, area.keys())));
    }

    /** Matches the places in the box, after it is widened by that many degrees. */
    public static Query inBox(Extent box, double margin) {
        return Query.of(query -> query.geoBoundingBox(within -> within.field(PlaceDocument.LOCATION)
                .boundingBox(it -> it.coords(edges -> edges.bottom(Math.max(-90, box.south() - margin))
                        .top(Math.min(90, box.north() + margin))
                        .left(Math.max(-180, box.west() - margin))
                        .right(Math.min(180, box.east() + margin))))));
    }

    private static Query inPolygon(String wellKnownText) {
        return Query.of(query -> query.geoShape(
                within -> within.field(PlaceDocument.LOCATION).shape(it -> it.shape(JsonData.of(wellKnownText)))));
    }

    private static Query addressIn(LocationArea area, Set<String> keys) {
        List<FieldValue> values = keys.stream().sorted().map(FieldValue::of).toList();
        return Query.of(
                query -> query.terms(any -> any.field(area.addressField()).terms(it -> it.value(values))));
    }

    private static Query any(Query one, Query other) {
        return Query.of(query -> query.bool(any -> any.should(one, other)));
    }

    private static Query all(Query one, Query other) {
        return Query.of(query -> query.bool(all -> all.filter(one, other)));
    }
}
