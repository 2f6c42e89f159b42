package org.vicinity.search.cells;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.rules.CircleArea;
import org.vicinity.search.rules.CompletionCollector;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.text.IndexTerms;
import org.vicinity.searchindex.text.PrefixQuery;

/** Runs one autocomplete query over the cached cells. */
final class CellCompletion implements CellVisitor {
    private static final double NAME_START_BONUS = DistanceBound.log2(CompletionCollector.NAME_START_WEIGHT);
    private static final double WHOLE_NAME_BONUS = DistanceBound.log2(CompletionCollector.WHOLE_NAME_WEIGHT);

    private final CompletionCollector collector;
    private final GeoPoint from;
    private final EarthVector origin;
    private final List<BlockTermIndex.CodeRange> prefixRange;
    private final List<BlockTermIndex.CodeRange> wholeNameRange;
    private final Function<BlockTermIndex, BitSet> prefilter;
    private final Predicate<Set<String>> matcher;
    private double minLogScore = Double.NEGATIVE_INFINITY;

    private CellCompletion(
            PrefixQuery typed,
            GeoPoint from,
            int wanted,
            Function<BlockTermIndex, BitSet> prefilter,
            Predicate<Set<String>> matcher) {
        this.collector = new CompletionCollector(typed, from, wanted);
        this.from = from;
        this.origin = EarthVector.of(from);
        this.prefixRange = List.of(BlockTermIndex.CodeRange.startingWith(typed.joined()));
        this.wholeNameRange = List.of(BlockTermIndex.CodeRange.of(typed.joined()));
        this.prefilter = prefilter;
        this.matcher = matcher;
    }

    static CellCompletion asTyped(PrefixQuery typed, GeoPoint from, int wanted) {
        List<BlockTermIndex.CodeRange> joined = List.of(BlockTermIndex.CodeRange.startingWith(typed.joined()));
        List<BlockTermIndex.CodeRange> prefixes = typed.prefixes().stream()
                .map(BlockTermIndex.CodeRange::startingWith)
                .toList();
        Function<BlockTermIndex, BitSet> prefilter = terms -> {
            BitSet places = terms.placesIn(prefixes.subList(0, 1));
            for (int i = 1; i < prefixes.size(); i++) {
                places.and(terms.placesIn(prefixes.subList(i, i + 1)));
            }
            places.or(terms.placesIn(joined));
            return places;
        };
        return new CellCompletion(typed, from, wanted, prefilter, typed::matches);
    }

    /** Empty if the text is too short to allow a typo. */
    static Optional<CellCompletion> withOneError(PrefixQuery typed, GeoPoint from, int wanted) {
        return typed.oneErrorMatcher()
                .map(matcher -> new CellCompletion(
                        typed, from, wanted, terms -> terms.placesWithFuzzyPrefix(typed.joined()), matcher));
    }

    List<PlaceCard> places() {
        return collector.places();
    }

    @Override
    public GeoPoint centre() {
        return from;
    }

    @Override
    public EarthVector origin() {
        return origin;
    }

    @Override
    public boolean mayQualify(double distanceM, float logScore) {
        return covers(distanceM, logScore + NAME_START_BONUS + WHOLE_NAME_BONUS);
    }

    @Override
    public void visit(PlaceBlock block) {
        BitSet candidates = prefilter.apply(block.terms());
        if (candidates.isEmpty()) {
            return;
        }
        BitSet prefixMatches = block.wholeNames().placesIn(prefixRange);
        BitSet wholeNameMatches = block.wholeNames().placesIn(wholeNameRange);
        for (int i = candidates.nextSetBit(0); i >= 0; i = candidates.nextSetBit(i + 1)) {
            double bonus =
                    (prefixMatches.get(i) ? NAME_START_BONUS : 0) + (wholeNameMatches.get(i) ? WHOLE_NAME_BONUS : 0);
            if (covers(block.minDistanceM(i, origin), block.logRating(i) + bonus)) {
                PlaceCard card = block.place(i).card();
                if (matcher.test(IndexTerms.ofNames(card.names()))) {
                    collector.consider(card);
                    minLogScore = DistanceBound.log2(collector.minScore()) - DistanceBound.LOG_SCORE_TOLERANCE;
                }
            }
        }
    }

    private boolean covers(double distanceM, double logScore) {
        double minDistanceM = Math.max(0, distanceM - DistanceBound.TOLERANCE_M);
        return minDistanceM <= CircleArea.MAX_RADIUS_M
                && logScore - minDistanceM / CompletionCollector.HALVING_DISTANCE_M >= minLogScore;
    }
}
