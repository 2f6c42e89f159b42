package org.vicinity.indexing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.UUID;
import org.vicinity.searchindex.LocationName;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.searchindex.text.IndexTerms;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What this release writes into an index. An index of another format is rebuilt. */
final class IndexFormat {
    /**
     * Raise it when the same rows give another card or document, unless the mapping or {@link #ANALYSIS} changes
     * too.
     */
    private static final int DOCUMENT_VERSION = 1;

    /** A field's type cannot change, because the old index takes writes until the new one is live: rename the field. */
    private static final JsonNode MAPPING = readMapping("mapping.json");

    /** Both indexes store terms and the keys of locations' names. */
    private static final String ANALYSIS = IndexTerms.version() + " " + LocationName.version();

    static final String CURRENT = digest(MAPPING + " " + ANALYSIS + " " + DOCUMENT_VERSION);

    /** The format of the index of locations. */
    static final String LOCATIONS = digest(
                    readMapping("location-mapping.json") + " " + ANALYSIS + " " + DOCUMENT_VERSION)
            .substring(0, 8);

    private IndexFormat() {}

    static ObjectNode mapping() {
        return (ObjectNode) MAPPING.deepCopy();
    }

    /** The current mapping's fields that are not among these. */
    static ObjectNode fieldsMissingFrom(JsonNode properties) {
        return mapping().withObjectProperty("properties").remove(properties.propertyNames());
    }

    private static String digest(String sources) {
        return UUID.nameUUIDFromBytes(sources.getBytes(UTF_8)).toString();
    }

    private static JsonNode readMapping(String file) {
        try (InputStream in = Objects.requireNonNull(PlaceIndex.class.getResourceAsStream(file))) {
            return JsonMapper.shared().readTree(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
