package org.vicinity.search.gazetteer;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.rules.NamedArea;
import org.vicinity.search.rules.SearchArea;

/**
 * Finds locations by their whole name, in any spelling or inflection. The languages are codes, the likeliest first.
 */
public interface Gazetteer {
    enum Freshness {
        /** A quiet service first checks the index for new addresses. */
        CURRENT,
        /** From memory, and perhaps some seconds old: for words that seldom turn out to be a location. */
        REMEMBERED
    }

    /** The likeliest location of that name in the area or within about 20 km of its centre. */
    Optional<NamedArea> findNearby(String name, List<String> languages, SearchArea area, Freshness freshness);

    /** The likeliest location anywhere. The text may add a town, region or country: "Polk St, San Francisco". */
    Optional<NamedArea> find(String text, List<String> languages, @Nullable GeoPoint near);

    /** Like {@link #find}, for words that may not be a location at all: only a town, spelt right. It costs far less. */
    Optional<NamedArea> findTown(String text, List<String> languages, GeoPoint near);

    /** A landmark that is not in the gazetteer, such as a business. {@link #findById} finds it again. */
    NamedArea landmarkAt(String name, GeoPoint point);

    Optional<NamedArea> findById(String id);

    /** The languages of the country around the point, from memory. Empty if it is not known. */
    List<String> languagesAt(GeoPoint point);
}
