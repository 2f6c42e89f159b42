package org.vicinity.search.api;

import java.util.List;
import java.util.stream.Stream;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.search.gazetteer.LocationSuggestion;

/** @param bbox south, west, north and east, as search takes them */
record LocationResponse(String name, String label, String kind, double lat, double lng, List<Double> bbox) {
    static LocationResponse of(LocationSuggestion suggestion) {
        GazetteerEntry entry = suggestion.entry();
        GazetteerEntry.Extent box = entry.extent().widened(20);
        return new LocationResponse(
                entry.name(),
                suggestion.label(),
                entry.kind().id(),
                LocalityResponse.rounded(entry.centre().lat()),
                LocalityResponse.rounded(entry.centre().lng()),
                Stream.of(box.south(), box.west(), box.north(), box.east())
                        .map(LocalityResponse::rounded)
                        .toList());
    }
}
