package org.vicinity.cli.importing;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.vicinity.cli.transfer.persistence.ImportOutcome;
import org.vicinity.cli.transfer.persistence.ListingImport;
import org.vicinity.errors.TextValidator;
import org.vicinity.placefiles.ImportFileKind;

/** Counts the outcomes of one import's rows. */
final class ImportCounts {
    /** A column of free text taken for categories would otherwise fill the heap. */
    private static final int MAX_COUNTED_TERMS = 10_000;

    private static final int MAX_TERM_CODE_POINTS = 100;
    private static final int TERMS_IN_SUMMARY = 20;

    private final Map<String, Long> unknownCategories = new HashMap<>();
    private final Map<ImportFileKind, OutcomeCounts> byKind = new EnumMap<>(ImportFileKind.class);
    private long unknownHours;
    private long closed;
    private boolean anyLocation;

    record OutcomeCounts(long created, long updated, long unchanged, long rejected) {
        private static final OutcomeCounts NONE = new OutcomeCounts(0, 0, 0, 0);

        private OutcomeCounts plus(OutcomeCounts more) {
            return new OutcomeCounts(
                    created + more.created,
                    updated + more.updated,
                    unchanged + more.unchanged,
                    rejected + more.rejected);
        }

        private String summary() {
            return String.format(
                    Locale.ROOT,
                    "%,d created, %,d updated, %,d unchanged, %,d rejected.",
                    created,
                    updated,
                    unchanged,
                    rejected);
        }
    }

    /** The top-level counts are of places. */
    record Totals(
            long created,
            long updated,
            long unchanged,
            long rejected,
            long unknownHours,
            long closed,
            OutcomeCounts reviews,
            OutcomeCounts authors,
            List<TermCount> unknownCategories) {}

    record TermCount(String term, long count) {}

    void countListings(int places, ListingImport.Outcome outcome) {
        add(
                ImportFileKind.PLACES,
                new OutcomeCounts(
                        outcome.created(),
                        outcome.updated(),
                        (long) places - outcome.created() - outcome.updated(),
                        0));
    }

    void count(ImportFileKind kind, ImportOutcome outcome) {
        add(
                kind,
                new OutcomeCounts(
                        outcome == ImportOutcome.CREATED ? 1 : 0,
                        outcome == ImportOutcome.UPDATED ? 1 : 0,
                        outcome == ImportOutcome.UNCHANGED ? 1 : 0,
                        0));
    }

    void countRejected(ImportFileKind kind) {
        add(kind, new OutcomeCounts(0, 0, 0, 1));
    }

    void countClosed() {
        closed++;
    }

    void countUnknownHours() {
        unknownHours++;
    }

    void countUnknownCategory(String term) {
        int length = Math.min(MAX_TERM_CODE_POINTS, term.codePointCount(0, term.length()));
        String key = term.substring(0, term.offsetByCodePoints(0, length));
        if (unknownCategories.size() < MAX_COUNTED_TERMS || unknownCategories.containsKey(key)) {
            unknownCategories.merge(key, 1L, Long::sum);
        }
    }

    void countLocation() {
        anyLocation = true;
    }

    boolean anyLoaded() {
        return anyLocation
                || closed > 0
                || byKind.values().stream().anyMatch(counts -> counts.created + counts.updated + counts.unchanged > 0);
    }

    Totals totals() {
        OutcomeCounts places = countsOf(ImportFileKind.PLACES);
        return new Totals(
                places.created,
                places.updated,
                places.unchanged,
                places.rejected,
                unknownHours,
                closed,
                countsOf(ImportFileKind.REVIEWS),
                countsOf(ImportFileKind.AUTHORS),
                commonestUnknownCategories());
    }

    String summary() {
        return (byKind.containsKey(ImportFileKind.REVIEWS) || byKind.containsKey(ImportFileKind.AUTHORS)
                        ? "Places: "
                        : "")
                + countsOf(ImportFileKind.PLACES).summary()
                + (closed == 0 ? "" : String.format(Locale.ROOT, " Closed for good: %,d.", closed))
                + (unknownHours == 0
                        ? ""
                        : String.format(
                                Locale.ROOT, " Hours that could not be read, and are unknown: %,d.", unknownHours))
                + (byKind.containsKey(ImportFileKind.REVIEWS)
                        ? " Reviews: " + countsOf(ImportFileKind.REVIEWS).summary()
                        : "")
                + (byKind.containsKey(ImportFileKind.AUTHORS)
                        ? " Authors: " + countsOf(ImportFileKind.AUTHORS).summary()
                        : "");
    }

    /** Empty if every tag and category of the files was known. */
    Optional<String> unknownCategoriesSummary() {
        int more = unknownCategories.size() - TERMS_IN_SUMMARY;
        return unknownCategories.isEmpty()
                ? Optional.empty()
                : Optional.of(commonestUnknownCategories().stream()
                        .limit(TERMS_IN_SUMMARY)
                        .map(each ->
                                String.format(Locale.ROOT, "%s (%,d)", TextValidator.quoted(each.term()), each.count()))
                        .collect(Collectors.joining(
                                ", ",
                                "No category is known for: ",
                                more > 0
                                        ? String.format(Locale.ROOT, " and %,d more, which --json lists.", more)
                                        : ".")));
    }

    private List<TermCount> commonestUnknownCategories() {
        return unknownCategories.entrySet().stream()
                .map(entry -> new TermCount(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingLong(TermCount::count).reversed().thenComparing(TermCount::term))
                .toList();
    }

    private OutcomeCounts countsOf(ImportFileKind kind) {
        return byKind.getOrDefault(kind, OutcomeCounts.NONE);
    }

    private void add(ImportFileKind kind, OutcomeCounts counts) {
        byKind.merge(kind, counts, OutcomeCounts::plus);
    }
}
