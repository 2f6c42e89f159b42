package org.vicinity.placefiles;

import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.vicinity.errors.RefusedException;
import org.vicinity.places.GeoPoint;

/**
 * Reads GeoJSON whose properties are named like CSV columns, or are OpenStreetMap tags.
 *
 * @param names the properties that occur in the file, which serve as its header
 * @param osm whether the file is an OpenStreetMap export, whose streets and benches must be skipped
 */
record GeoJsonReader(InputFile input, List<String> names, ColumnMapping columns, boolean osm) implements FormatReader {

    /**
     * Scans the whole file once, because the crs may be at its end, and a property may first occur in its last feature.
     */
    static GeoJsonReader open(InputFile input, ReadOptions options) throws IOException {
        input.checkText(Long.MAX_VALUE);
        GeoJsonProfile profile = new GeoJsonProfile();
        try (Reader text = input.openReader(InputFile.NO_PROGRESS)) {
            GeoJsonFeatureStream.read(text, profile);
        } catch (CorruptFileException e) {
            // Otherwise {@code read} reports the error, after delivering the features before it.
            if (profile.featureCount() == 0) {
                throw e;
            }
        }
        if (profile.featureCount() > 0 && profile.hasNoContent()) {
            throw RefusedException.invalid(
                    "The file is JSON, but holds no GeoJSON feature with a geometry and properties."
                            + " Yelp's files and Vicinity's export must have one object on each line, and no list around them");
        }
        boolean osm = options.columns().isEmpty() && profile.isOsmExport();
        List<String> names = profile.names();
        ColumnMapping columns = new ColumnMapping(names, options.columns());
        if (!osm && profile.featureCount() > 0) {
            columns.require("property", List.of(PlaceField.NAME));
        }
        return new GeoJsonReader(input, names, columns, osm);
    }

    @Override
    public void read(RowDispatcher rows, DiskBackedMaps maps) throws IOException {
        try (Reader text = input.openReader(rows.progress(0, 1))) {
            GeoJsonFeatureStream.read(
                    text,
                    (number, feature) ->
                            deliver("feature " + number + " (line " + feature.line() + ")", feature, rows));
        }
    }

    private void deliver(String where, GeoJsonFeature feature, RowDispatcher rows) {
        Map<String, String> properties = feature.properties();
        if (osm) {
            OsmCategories.unknownTags(properties).forEach(rows.sink()::unknownCategory);
        }
        boolean gone = osm && OsmLifecycle.isGone(properties);
        if (osm && !gone && !OsmTags.isNamedBusiness(properties)) {
            return;
        }
        String error = feature.error();
        if (error != null && !gone) {
            rows.reject(where, error);
            return;
        }
        Map<String, String> byKey = new HashMap<>();
        properties.forEach((name, value) ->
                byKey.merge(TextNormalizer.key(name), value, (one, other) -> one.isBlank() ? other : one));
        Map<PlaceField, String> fields = columns.extractFields(
                i -> properties.getOrDefault(names.get(i), byKey.get(TextNormalizer.key(names.get(i)))));
        if (feature.id() != null) {
            fields.putIfAbsent(PlaceField.ID, feature.id());
        }
        if (osm) {
            Optional<String> id = OsmExport.findId(feature);
            if (id.isPresent()) {
                // Yield the same place as a PBF file would, even if other tags look like column names.
                fields.clear();
                fields.put(PlaceField.ID, id.get());
            } else if (rows.options().attribution() == null) {
                fields.putIfAbsent(PlaceField.ATTRIBUTION, OsmTags.CREDIT);
            }
            fields.remove(PlaceField.ATTRIBUTE_ANSWERS);
            OsmTags.fields(properties).forEach((field, value) -> {
                if (!value.isBlank()) {
                    fields.put(field, value);
                }
            });
        }
        if (gone) {
            rows.gone(where, fields, () -> position(feature, fields));
        } else {
            rows.add(where, fields, osm ? OsmCategories.of(properties) : List.of(), () -> position(feature, fields));
        }
    }

    private static GeoPoint position(GeoJsonFeature feature, Map<PlaceField, String> fields) {
        if (!feature.shape().isEmpty()) {
            return feature.shape().centre();
        }
        if (!fields.containsKey(PlaceField.LAT)) {
            throw RefusedException.invalid("it has no geometry");
        }
        return CoordinateParser.parse(fields.get(PlaceField.LAT), fields.get(PlaceField.LNG));
    }
}
