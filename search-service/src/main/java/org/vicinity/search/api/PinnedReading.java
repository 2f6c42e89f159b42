package org.vicinity.search.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.chassis.api.CursorCodec;
import org.vicinity.errors.RefusedException;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.gazetteer.Gazetteer;
import org.vicinity.search.rules.BoxArea;
import org.vicinity.search.rules.NamedArea;
import org.vicinity.search.understanding.LocationPhrase;
import org.vicinity.search.understanding.QueryReading;
import org.vicinity.search.understanding.ReadingMode;
import org.vicinity.search.understanding.ReadingOptions;
import org.vicinity.search.understanding.Vocabulary;
import org.vicinity.search.understanding.WordRange;

/**
 * How a first page read its text and its location, as a cursor carries it. A later page then reads them alike, whatever
 * its {@code Accept-Language} and whichever reading would win by now. A map's clusters get it as a token of its own.
 *
 * @param fields none for a search without words
 */
record PinnedReading(List<String> fields) {
    static final PinnedReading NONE = new PinnedReading(List.of());

    private enum Field {
        LOCATION_PARAMETER,
        CORRECTION,
        LANGUAGES,
        MODE,
        IGNORED,
        LOCATION,
        LOCATION_WORDS,
        NEAR
    }

    static PinnedReading of(ResolvedSearch found) {
        if (!found.scope().request().hasWords()) {
            return NONE;
        }
        Map<Field, String> fields = new EnumMap<>(Field.class);
        Optional.ofNullable(found.scope().location())
                .ifPresent(given -> fields.put(Field.LOCATION_PARAMETER, pin(given)));
        Optional.ofNullable(found.correction()).ifPresent(text -> fields.put(Field.CORRECTION, text));
        Optional.ofNullable(found.reading()).map(QueryReading::options).ifPresent(options -> {
            fields.put(Field.LANGUAGES, String.join(",", options.languages()));
            fields.put(Field.MODE, options.mode().name());
            fields.put(
                    Field.IGNORED,
                    options.ignored().stream().sorted().map(String::valueOf).collect(Collectors.joining(",")));
            LocationPhrase location = options.location();
            if (location != null) {
                fields.put(Field.LOCATION, pin(location.area()));
                fields.put(
                        Field.LOCATION_WORDS,
                        location.words().from() + "," + location.words().until());
                fields.put(Field.NEAR, String.valueOf(location.near()));
            }
        });
        return new PinnedReading(Stream.of(Field.values())
                .map(field -> fields.getOrDefault(field, ""))
                .toList());
    }

    static PinnedReading decode(String encoded) {
        return new PinnedReading(List.of(new String(Base64.getDecoder().decode(encoded), UTF_8).split("\n", -1)));
    }

    static PinnedReading fromToken(CursorCodec cursors, SearchRequest request, String token) {
        try {
            return decode(cursors.decode(tokenIdentity(request), token).get(0));
        } catch (RefusedException e) {
            throw RefusedException.invalid(
                    "reading was altered or belongs to another q. Send a search's reading unchanged, with the same q");
        }
    }

    /** Valid for the same text, in any area and with any filters. */
    String toToken(CursorCodec cursors, SearchRequest request) {
        return cursors.encode(tokenIdentity(request), encode());
    }

    private static String tokenIdentity(SearchRequest request) {
        return "[reading]" + Objects.requireNonNullElse(request.text(), "");
    }

    /** No field holds a line break. */
    String encode() {
        return Base64.getEncoder().encodeToString(String.join("\n", fields).getBytes(UTF_8));
    }

    @Nullable
    NamedArea location(SearchRequest request, Gazetteer gazetteer) {
        return request.location() == null ? null : area(Field.LOCATION_PARAMETER, gazetteer);
    }

    @Nullable
    QueryReading reread(SearchRequest request, Vocabulary vocabulary, Gazetteer gazetteer) {
        String typed = request.text();
        if (typed == null) {
            return null;
        }
        List<Integer> words = numbers(Field.LOCATION_WORDS);
        LocationPhrase location = words.isEmpty()
                ? null
                : new LocationPhrase(
                        new WordRange(words.get(0), words.get(1)),
                        area(Field.LOCATION, gazetteer),
                        Boolean.parseBoolean(get(Field.NEAR)));
        return QueryReading.of(
                vocabulary,
                get(Field.CORRECTION).isEmpty() ? typed : get(Field.CORRECTION),
                new ReadingOptions(
                        List.of(get(Field.LANGUAGES).split(",", -1)),
                        ReadingMode.valueOf(get(Field.MODE)),
                        location,
                        Set.copyOf(numbers(Field.IGNORED))));
    }

    private static String pin(NamedArea area) {
        GeoPoint centre = area.centre();
        BoxArea box = area.box();
        return Stream.of(area.id(), centre.lat(), centre.lng(), box.south(), box.west(), box.north(), box.east())
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
    }

    private NamedArea area(Field field, Gazetteer gazetteer) {
        List<String> parts = List.of(get(field).split(" ", -1));
        double[] degrees =
                parts.stream().skip(1).mapToDouble(Double::parseDouble).toArray();
        return gazetteer
                .findById(parts.get(0))
                .map(area -> area.pinnedTo(
                        new GeoPoint(degrees[0], degrees[1]),
                        new BoxArea(degrees[2], degrees[3], degrees[4], degrees[5])))
                .orElseThrow(() -> RefusedException.invalid(
                        "cursor or reading is for a location that has changed since. Search again"));
    }

    private List<Integer> numbers(Field field) {
        return get(field).isEmpty()
                ? List.of()
                : Stream.of(get(field).split(",", -1)).map(Integer::valueOf).toList();
    }

    private String get(Field field) {
        if (fields.size() != Field.values().length) {
            throw CursorCodec.invalidCursor();
        }
        return fields.get(List.of(Field.values()).indexOf(field));
    }
}
