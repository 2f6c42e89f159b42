package org.vicinity.search.understanding;

import java.util.List;
import java.util.Optional;
import org.vicinity.search.rules.SearchArea;
import org.vicinity.search.rules.TextQuery;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.text.SpellingCorrection;

/** The searches by which a {@link ReadingChooser} tells which reading is right. All keep to the request's parameters. */
public interface TrialSearches {
    /** Where the request looks. */
    SearchArea area();

    /** Whether a location in the text may lie outside the {@link #area}, because only a point was given. */
    boolean mayMove();

    boolean findsAny(QueryReading reading);

    /** Up to a page of them, in the request's order. */
    List<PlaceCard> firstMatches(QueryReading reading);

    /** Whether its matches are fewer than a page, and are sorted by relevance, so that lesser ones can follow them. */
    boolean hasRoomAfter(QueryReading reading);

    /** Whether the reading has matches that only the request's filters keep out. */
    boolean isHiddenByFilters(QueryReading reading);

    /** The most relevant match nearby, whatever the filters. */
    Optional<PlaceCard> findBest(TextQuery text);

    /** From the names of the places in the area. */
    Optional<SpellingCorrection> findCorrection(String typed);
}
