package org.vicinity.placefiles;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.errors.NameSuggester;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;

/** Maps each {@code ImportColumn} to the CSV column or GeoJSON property that holds it. */
final class ColumnMapping {
    private static final int MAX_LISTED_HEADINGS = 12;

    private static final List<ImportColumn> COLUMNS = Stream.<ImportColumn>concat(
                    Stream.of(PlaceField.values()), AttributeColumn.ALL.stream())
            .filter(column -> !column.keys().isEmpty())
            .toList();

    private final List<String> headings;
    private final Map<ImportColumn, Integer> positions = new LinkedHashMap<>();
    private final Map<String, Integer> languages = new TreeMap<>();
    private final List<RefusedException> errors = new ArrayList<>();

    /** Errors are deferred to {@link #require}, because these headings may only be a title row above the real ones. */
    ColumnMapping(List<String> headings, Map<String, String> mapped) {
        this.headings = headings.stream().map(TextNormalizer::normalize).toList();
        mapped.forEach((name, column) -> map(named(name), TextNormalizer.normalize(column)));
        for (int i = 0; i < headings.size(); i++) {
            int position = i;
            LocalizedNames.findLanguage(this.headings.get(i))
                    .ifPresent(language -> languages.putIfAbsent(language, position));
        }
        List<String> keys = this.headings.stream().map(PlaceField::keyOf).toList();
        for (ImportColumn field : COLUMNS) {
            for (String key : field.keys()) {
                if (!has(field)) {
                    List<Integer> found = findColumns(i -> keys.get(i).equals(key) && !positions.containsValue(i));
                    assign(field, found.size() > 1 && field.isHint() ? List.of() : found);
                }
            }
        }
    }

    boolean has(ImportColumn field) {
        return positions.containsKey(field);
    }

    /**
     * Refuses a {@code --map} column that does not exist, an ambiguous heading, and the absence of any of these fields.
     */
    void require(String noun, List<PlaceField> fields) {
        if (!errors.isEmpty()) {
            throw errors.get(0);
        }
        List<String> missing = fields.stream()
                .filter(field -> !has(field))
                .map(PlaceField::label)
                .toList();
        if (!missing.isEmpty()) {
            String listed = headings.stream()
                    .limit(MAX_LISTED_HEADINGS)
                    .map(TextValidator::quoted)
                    .collect(Collectors.joining(", "));
            throw RefusedException.invalid("There is no " + noun + " for " + String.join(", ", missing)
                    + (headings.isEmpty() ? "" : " among " + listed)
                    + (headings.size() > MAX_LISTED_HEADINGS ? ", ..." : "")
                    + ". Say which it is with --map "
                    + missing.stream().map(field -> field + "=NAME").collect(Collectors.joining(",")));
        }
    }

    /** Extracts the fields of one row, which may have fewer cells than there are columns. */
    Map<PlaceField, String> extractFields(List<String> cells) {
        return extractFields(i -> i < cells.size() ? FormulaEscaper.unescape(cells.get(i)) : null);
    }

    Map<PlaceField, String> extractFields(Function<Integer, @Nullable String> cellAt) {
        Map<PlaceField, String> fields = new EnumMap<>(PlaceField.class);
        positions.forEach((column, i) -> {
            String cell = cellAt.apply(i);
            if (cell == null || cell.isBlank()) {
                return;
            }
            if (column instanceof AttributeColumn answer) {
                fields.merge(
                        PlaceField.ATTRIBUTE_ANSWERS, AttributeAnswers.line(answer.attribute(), cell), String::concat);
            } else {
                fields.put((PlaceField) column, cell);
            }
        });
        Map<String, String> names = new TreeMap<>();
        languages.forEach((language, i) -> {
            String cell = cellAt.apply(i);
            if (cell != null && !ListingRowBuilder.isPlaceholder(cell)) {
                names.put(language, cell);
            }
        });
        if (!names.isEmpty()) {
            fields.put(PlaceField.NAMES, LocalizedNames.toField(names));
        }
        return fields;
    }

    /** What a {@code --map} name refers to. */
    private static ImportColumn named(String name) {
        return COLUMNS.stream()
                .filter(column -> column.keys().contains(PlaceField.keyOf(name)))
                .findFirst()
                .orElseThrow(() -> NameSuggester.unknown(
                        "--map field",
                        name,
                        COLUMNS.stream().map(ImportColumn::label).toList()));
    }

    private void map(ImportColumn field, String column) {
        if (has(field)) {
            throw RefusedException.invalid("--map names " + field.label() + " twice");
        }
        List<Integer> found = findColumns(i -> headings.get(i).equals(column));
        if (found.isEmpty() && !TextNormalizer.key(column).isEmpty()) {
            found = findColumns(i -> TextNormalizer.key(headings.get(i)).equals(TextNormalizer.key(column)));
        }
        if (found.isEmpty()) {
            List<String> candidates =
                    headings.stream().filter(heading -> heading.length() <= 100).toList();
            errors.add(NameSuggester.unknown("--map column", column, candidates));
        }
        assign(field, found);
    }

    private void assign(ImportColumn field, List<Integer> found) {
        if (found.size() > 1) {
            errors.add(RefusedException.invalid("Both " + TextValidator.quoted(headings.get(found.get(0))) + " (column "
                    + (found.get(0) + 1) + ") and " + TextValidator.quoted(headings.get(found.get(1))) + " (column "
                    + (found.get(1) + 1) + ") could hold " + field.label() + ". Rename one, or choose with --map"));
        }
        if (!found.isEmpty()) {
            positions.put(field, found.get(0));
        }
    }

    private List<Integer> findColumns(Predicate<Integer> test) {
        return IntStream.range(0, headings.size()).boxed().filter(test).toList();
    }
}
