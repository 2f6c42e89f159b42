package org.vicinity.placefiles;

import java.io.Reader;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Streams the GeoJSON features of a collection, an array, or a plain sequence of features. */
final class GeoJsonFeatureStream {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_NAME_CHARS = 1_000;
    private static final Pattern WGS_84 = Pattern.compile("(?i)(.*[:/])?(CRS:?84h?|4326|4979|WGS ?84)");
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_RS_CONTROL_CHAR, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxNameLength(MAX_NAME_CHARS)
                    .maxStringLength(GeoJsonFeature.MAX_PROPERTY_CHARS)
                    .build())
            .build();

    private final JsonParser json;
    private final BiConsumer<Long, GeoJsonFeature> features;
    private long count;

    private GeoJsonFeatureStream(JsonParser json, BiConsumer<Long, GeoJsonFeature> features) {
        this.json = json;
        this.features = features;
    }

    /** Passes each feature to the consumer with its number, counted from 1. */
    static void read(Reader text, BiConsumer<Long, GeoJsonFeature> features) throws CorruptFileException {
        try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), text)) {
            GeoJsonFeatureStream reader = new GeoJsonFeatureStream(json, features);
            try {
                while (json.nextToken() != null) {
                    reader.readValue();
                }
            } catch (JacksonException e) {
                String where = "line " + json.currentLocation().getLineNr() + ", after feature " + reader.count;
                // Strip the parser's remarks in brackets, which are about its own settings.
                throw new CorruptFileException(
                        where,
                        String.valueOf(e.getOriginalMessage()).replaceAll("(?s), from `[^`]*`| \\(start marker.*", ""));
            }
        }
    }

    private void readValue() {
        if (json.isExpectedStartArrayToken()) {
            while (json.nextToken() != JsonToken.END_ARRAY) {
                readValue();
            }
            return;
        }
        GeoJsonFeature feature = new GeoJsonFeature(json.currentTokenLocation().getLineNr());
        if (!json.isExpectedStartObjectToken()) {
            feature.fail("it is not a GeoJSON feature");
        } else if (readMembers(feature)) {
            return;
        }
        features.accept(++count, feature);
    }

    /** Reads a feature, a geometry or a collection, and returns whether it was a feature collection. */
    private boolean readMembers(GeoJsonFeature feature) {
        boolean collection = false;
        while (json.nextToken() != JsonToken.END_OBJECT) {
            String name = json.currentName();
            json.nextToken();
            switch (name) {
                case "features" -> {
                    collection = true;
                    readValue();
                }
                case "properties" -> feature.readProperties(json, "");
                case "id" -> feature.readId(json);
                case "geometry", "geometries" -> readGeometry(feature);
                case "coordinates" -> feature.readCoordinates(json);
                case "crs" -> checkCrs();
                default -> json.skipChildren();
            }
        }
        return collection;
    }

    private void readGeometry(GeoJsonFeature feature) {
        if (json.isExpectedStartArrayToken()) {
            while (json.nextToken() != JsonToken.END_ARRAY) {
                readGeometry(feature);
            }
        } else if (json.isExpectedStartObjectToken()) {
            readMembers(feature);
        }
    }

    private void checkCrs() {
        GeoJsonFeature crs = new GeoJsonFeature(0);
        String given = json.getValueAsString("");
        crs.readProperties(json, "");
        String name = Stream.of("properties.name", "properties.code", "properties.href", "type")
                .map(crs.properties()::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(given);
        if (!name.isEmpty() && !WGS_84.matcher(name.strip()).matches()) {
            throw RefusedException.invalid(
                    "The file's crs is " + TextValidator.quoted(name) + ", and import takes only WGS 84."
                            + " Convert it, for example with `ogr2ogr -t_srs EPSG:4326 out.geojson in.geojson`");
        }
    }
}
