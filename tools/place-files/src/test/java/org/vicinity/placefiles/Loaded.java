package org.vicinity.placefiles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.Listing;
import org.vicinity.places.SourcedListing;
import tools.jackson.databind.JsonNode;

/** A {@code RowSink} that collects everything reported while reading one file. */
final class Loaded implements RowSink {
    final List<SourcedListing> places = new ArrayList<>();
    final List<SourcedReview> reviews = new ArrayList<>();
    final List<SourcedAuthor> authors = new ArrayList<>();
    final List<JsonNode> exported = new ArrayList<>();
    final List<GazetteerEntry> locations = new ArrayList<>();
    final List<String> gone = new ArrayList<>();
    final List<String> wheres = new ArrayList<>();
    final List<String> rejected = new ArrayList<>();
    final List<String> dropped = new ArrayList<>();
    final List<Double> progress = new ArrayList<>();

    static Loaded from(Path file, String text) throws IOException {
        return from(Files.writeString(file, text), ReadOptions.DEFAULTS);
    }

    static Loaded from(Path file, ReadOptions options) throws IOException {
        Loaded loaded = new Loaded();
        PlaceFile.open(file, options).read(loaded);
        return loaded;
    }

    static ReadOptions mapping(Map<String, String> columns) {
        return new ReadOptions(columns, null, null, UTF_8, null);
    }

    List<String> names() {
        return places.stream().map(place -> place.listing().name()).toList();
    }

    List<String> ids() {
        return places.stream().map(SourcedListing::sourceId).toList();
    }

    Listing only() {
        assertThat(rejected).isEmpty();
        assertThat(places).hasSize(1);
        return places.get(0).listing();
    }

    @Override
    public void place(String where, SourcedListing place) {
        places.add(place);
        wheres.add(where);
    }

    @Override
    public void location(GazetteerEntry location) {
        locations.add(location);
    }

    @Override
    public void gone(String where, String sourceId) {
        gone.add(sourceId);
    }

    @Override
    public void review(String where, SourcedReview review) {
        reviews.add(review);
    }

    @Override
    public void author(SourcedAuthor author) {
        authors.add(author);
    }

    @Override
    public void exportedPlace(String where, JsonNode place) {
        exported.add(place);
    }

    @Override
    public void exportedReview(String where, JsonNode review) {
        exported.add(review);
    }

    @Override
    public void rejected(String where, String cause) {
        rejected.add(where + ": " + cause);
    }

    @Override
    public void dropped(String where, String field, String cause) {
        dropped.add(where + " " + field);
    }

    @Override
    public void progress(double fraction) {
        progress.add(fraction);
    }
}
