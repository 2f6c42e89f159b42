package org.vicinity.web.api;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How the API read a search.
 *
 * @param location from the query or from the {@code location} parameter
 * @param parts those of the query alone
 */
public record InterpretationView(
        boolean nearMe, @Nullable LocationView location, List<String> ignoredWords, List<Part> parts) {
    public static final InterpretationView NONE = new InterpretationView(false, null, List.of(), List.of());

    public record Part(String kind, String label, String queryWithout) {}

    public Optional<Part> findPart(String kind) {
        return parts.stream().filter(part -> part.kind().equals(kind)).findFirst();
    }

    public boolean queryNamesLocation() {
        return findPart("location").isPresent();
    }
}
