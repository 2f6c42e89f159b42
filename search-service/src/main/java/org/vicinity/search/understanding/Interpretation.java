package org.vicinity.search.understanding;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Attribute;
import org.vicinity.places.Categories;
import org.vicinity.search.rules.BoxArea;
import org.vicinity.search.rules.NamedArea;
import org.vicinity.searchindex.HoursTrait;
import org.vicinity.vocabulary.WordRole;

/**
 * How a search was read, as the API gives it.
 *
 * @param words those that were looked for in names, addresses, descriptions and reviews
 * @param location the one in the text, or else that of the {@code location} parameter
 * @param parts what the text asks for, for a client to show and to let people remove
 */
public record Interpretation(
        List<String> words,
        List<String> categories,
        List<Attribute> attributes,
        @Nullable List<Integer> price,
        boolean openNow,
        List<String> hours,
        boolean nearMe,
        @Nullable LocationSummary location,
        List<String> ignoredWords,
        List<PartSummary> parts) {
    private static final int MAX_LABELLED_CATEGORIES = 2;

    /** @param bbox south, west, north and east */
    public record LocationSummary(String name, String kind, double lat, double lng, List<Double> bbox) {
        static LocationSummary of(NamedArea area) {
            BoxArea box = area.box();
            return new LocationSummary(
                    area.name(),
                    area.kind(),
                    area.centre().lat(),
                    area.centre().lng(),
                    List.of(box.south(), box.west(), box.north(), box.east()));
        }
    }

    /** @param queryWithout the text without this part */
    public record PartSummary(String kind, String label, String queryWithout) {}

    public static Interpretation ofLocation(NamedArea location) {
        return new Interpretation(
                List.of(),
                List.of(),
                List.of(),
                null,
                false,
                List.of(),
                false,
                LocationSummary.of(location),
                List.of(),
                List.of());
    }

    /** @param given the {@code location} parameter's */
    public static Interpretation of(QueryReading reading, @Nullable NamedArea given) {
        List<QueryPart> parts = joinWords(reading);
        NamedArea location = reading.location().map(LocationPhrase::area).orElse(given);
        return new Interpretation(
                reading.isOnlyAName()
                        ? List.of(reading.typed())
                        : reading.parts(QueryPart.Kind.WORDS).stream()
                                .map(part -> reading.original(part.words()))
                                .toList(),
                reading.parts(QueryPart.Kind.CATEGORY).stream()
                        .flatMap(part -> categories(reading, part).stream())
                        .distinct()
                        .toList(),
                parts.stream()
                        .filter(QueryPart::isSubject)
                        .flatMap(part -> part.meaning().attributes().stream())
                        .distinct()
                        .sorted()
                        .toList(),
                reading.parts(QueryPart.Kind.PRICE).stream()
                        .findFirst()
                        .map(QueryPart::prices)
                        .orElse(null),
                reading.isOpenNow(),
                reading.parts(QueryPart.Kind.HOURS).stream()
                        .flatMap(part -> part.hours().stream())
                        .map(HoursTrait::id)
                        .distinct()
                        .toList(),
                reading.has(QueryPart.Kind.NEAR_ME),
                location == null ? null : LocationSummary.of(location),
                reading.ignoredParts().stream()
                        .flatMap(part -> Stream.of(ignoredText(reading, part).split("\\s+", -1)))
                        .distinct()
                        .toList(),
                parts.stream()
                        .map(part -> new PartSummary(
                                part.kind().name().toLowerCase(Locale.ROOT),
                                label(reading, part),
                                reading.text()
                                        .replacing(
                                                part.extent().from(),
                                                part.extent().until(),
                                                "")))
                        .toList());
    }

    private static String ignoredText(QueryReading reading, QueryPart part) {
        return Objects.requireNonNullElse(
                part.half(), reading.original(part.kind() == QueryPart.Kind.IGNORED ? part.extent() : part.words()));
    }

    /** Unknown words that follow each other are shown as one. */
    private static List<QueryPart> joinWords(QueryReading reading) {
        List<QueryPart> joined = new ArrayList<>();
        for (QueryPart part : reading.parts()) {
            QueryPart previous = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (previous != null
                    && previous.kind() == QueryPart.Kind.WORDS
                    && part.kind() == QueryPart.Kind.WORDS
                    && previous.extent().until() == part.extent().from()) {
                joined.set(joined.size() - 1, previous.extendedTo(part.extent()));
            } else {
                joined.add(part);
            }
        }
        return joined;
    }

    /** Of the many that offer "repair", only those that the other parts ask for too. */
    private static List<String> categories(QueryReading reading, QueryPart part) {
        Set<String> named = part.meaning().categories();
        List<String> all = Stream.concat(
                        named.stream().sorted(),
                        named.isEmpty() || reading.options().mode() == ReadingMode.LOOSE
                                ? RelatedCategories.widen(part.meaning()).offeredBy().stream()
                                        .sorted()
                                : Stream.empty())
                .distinct()
                .toList();
        List<String> shared = all.stream()
                .filter(id -> reading.parts(QueryPart.Kind.CATEGORY).stream()
                        .allMatch(other -> Categories.anyWithin(
                                List.of(id),
                                WordMeaning.union(
                                        other.meaning().categories(),
                                        other.meaning().offeredBy()))))
                .toList();
        return named.isEmpty() && !shared.isEmpty() ? shared : all;
    }

    private static String label(QueryReading reading, QueryPart part) {
        return switch (part.kind()) {
            case WORDS, IGNORED, EXCLUSION -> reading.original(part.extent());
            case CATEGORY -> {
                List<String> ids = categories(reading, part);
                yield ids.size() > MAX_LABELLED_CATEGORIES
                        ? reading.original(part.words())
                        : ids.stream().map(id -> Categories.get(id).label()).collect(Collectors.joining(", "));
            }
            case ATTRIBUTE ->
                part.meaning().attributes().stream()
                        .sorted()
                        .map(Attribute::label)
                        .collect(Collectors.joining(" or "));
            case PRICE -> part.meaning().is(WordRole.CHEAP) ? "Inexpensive" : "Upmarket";
            case OPEN_NOW -> "Open now";
            case HOURS -> part.hours().stream().map(HoursTrait::label).collect(Collectors.joining(" or "));
            case NEAR_ME -> "Near me";
            case LOCATION ->
                reading.location()
                        .map(at -> (at.near() ? "Near " : "") + at.area().name())
                        .orElseThrow();
        };
    }
}
