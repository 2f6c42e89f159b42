package org.vicinity.searchindex;

import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.GazetteerEntry;

/**
 * An imported location as {@code location-mapping.json} indexes it. Only the entry is stored.
 *
 * @param bases the {@link LocationName#base} of each name
 * @param tails the {@link LocationName#tails} of the names
 */
public record LocationDocument(
        GazetteerEntry entry,
        String id,
        int weight,
        double south,
        double west,
        double north,
        double east,
        Set<String> bases,
        Set<String> tails) {
    public static final String ALIAS = "vicinity-locations";

    /** The id of the one document that holds a {@link StoredLocation#checkpoint}. */
    public static final String CHECKPOINT_ID = "checkpoint";

    public static final String ID = "id";
    public static final String WEIGHT = "weight";
    public static final String BASES = "bases";
    public static final String TAILS = "tails";

    /**
     * The part of a document that is read back.
     *
     * @param checkpoint names the last batch of locations that the index holds
     */
    public record StoredLocation(
            @Nullable GazetteerEntry entry, @Nullable String checkpoint) {}

    public static LocationDocument of(GazetteerEntry entry) {
        GazetteerEntry.Extent box = entry.extent();
        return new LocationDocument(
                entry,
                entry.id(),
                entry.weight(),
                box.south(),
                box.west(),
                box.north(),
                box.east(),
                entry.names().stream()
                        .flatMap(name -> LocationName.spellingsOf(name).stream())
                        .map(LocationName::base)
                        .collect(Collectors.toSet()),
                entry.names().stream()
                        .flatMap(name -> LocationName.tails(name).stream())
                        .collect(Collectors.toSet()));
    }
}
