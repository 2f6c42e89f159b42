package org.vicinity.search.gazetteer;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GazetteerEntry.Extent;
import org.vicinity.places.LocationKind;
import org.vicinity.searchindex.PlaceCard;

/** Where the gazetteer reads from. Each call is a request to the index, and fails if that is down. */
public interface LocationSource {
    /** Changes whenever an imported location does. */
    String importedVersion();

    /** The best known imported locations that touch the box, without their shapes. */
    List<GazetteerEntry> importedIn(Extent box);

    /** The best known imported locations anywhere with a name like that, without their shapes. */
    List<GazetteerEntry> importedLike(String term, Likeness likeness);

    Optional<GazetteerEntry> findImported(String id);

    /** Changes whenever an address in the box does. */
    String addressVersion(Extent box);

    /** The towns, streets and postcodes of the addresses in the box, as far as they lie in it. */
    List<GazetteerEntry> addressedIn(Extent box);

    /** Streets or postcodes from addresses, whose keys are like that. Their shapes are points among their places. */
    List<GazetteerEntry> addressedLike(LocationKind kind, String key, Likeness likeness, @Nullable Extent box);

    /**
     * Towns from addresses, which begin with the text or nearly so. An empty text gives the largest.
     *
     * @param busy whether a cached list may answer
     */
    List<GazetteerEntry> addressedTowns(String text, boolean busy);

    /** Towns from addresses, which begin with exactly that text. */
    List<GazetteerEntry> addressedTownsBeginningWith(String text);

    /** Any one place in the box. */
    Optional<PlaceCard> findPlaceIn(Extent box);

    enum Likeness {
        EQUAL,
        PREFIX,
        ONE_ERROR
    }
}
