package org.vicinity.search.rules;

import org.vicinity.places.GeoPoint;
import org.vicinity.searchindex.PlaceCard;

/** A town, neighbourhood, street, postcode or landmark that a search is confined to. */
public interface NamedArea {
    /** Finds the area again for a later page, with its margin. It has no spaces. */
    String id();

    String name();

    /** "town", "neighbourhood", "street", "postcode" or "landmark". */
    String kind();

    /** What results are ranked from. */
    GeoPoint centre();

    /** Encloses every place that the area {@link #contains}. */
    BoxArea box();

    boolean contains(PlaceCard place);

    /** The same area with everything up to that distance from it. */
    NamedArea withMargin(int metres);

    /**
     * The same area with an earlier centre and box. Those of a location that follows from addresses move with each new
     * place, and ranks depend on them.
     */
    NamedArea pinnedTo(GeoPoint centre, BoxArea box);
}
