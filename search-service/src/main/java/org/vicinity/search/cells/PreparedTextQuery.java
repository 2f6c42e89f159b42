package org.vicinity.search.cells;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.vicinity.search.rules.TermRequirement;
import org.vicinity.search.rules.TextQuery;
import org.vicinity.search.rules.WeightedCondition;
import org.vicinity.searchindex.PlaceTerms;

/**
 * A {@link TextQuery} prepared for matching against {@code PlaceBlock}s. A block's hashed terms decide everything but
 * an unfinished word, for which alone a place's names are analysed again.
 */
final class PreparedTextQuery {
    private final TextQuery text;
    private final boolean scores;

    /** Conditions share requirements, and each is looked up once in a block. */
    private final List<Lookup> lookups = new ArrayList<>();

    private final List<List<List<Condition>>> alternatives;

    private record Lookup(TermRequirement requirement, List<BlockTermIndex.CodeRange> ranges) {}

    /** @param exact false if the block's terms can only rule the condition out */
    @SuppressWarnings("ArrayRecordComponent")
    private record Condition(int[] lookups, double weight, boolean exact) {}

    /** @param scores whether a better match ranks higher */
    PreparedTextQuery(TextQuery text, boolean scores) {
        this.text = text;
        this.scores = scores;
        this.alternatives = text.alternatives().stream()
                .map(clauses -> clauses.stream()
                        .map(clause ->
                                clause.conditions().stream().map(this::prepare).toList())
                        .toList())
                .toList();
    }

    /** The most that the text can add to a place's log score. */
    double maxBonus() {
        return scores ? DistanceBound.log2(text.maxWeight()) : 0;
    }

    BlockMatcher forBlock(PlaceBlock block) {
        return new BlockMatcher(block);
    }

    private Condition prepare(WeightedCondition condition) {
        return new Condition(
                condition.requirements().stream().mapToInt(this::lookupOf).toArray(),
                condition.weight(),
                condition.requirements().stream().noneMatch(PreparedTextQuery::isPrefix));
    }

    private int lookupOf(TermRequirement requirement) {
        for (int i = 0; i < lookups.size(); i++) {
            if (lookups.get(i).requirement().equals(requirement)) {
                return i;
            }
        }
        lookups.add(new Lookup(
                requirement,
                requirement.terms().stream()
                        .map(term -> isPrefix(requirement)
                                ? BlockTermIndex.CodeRange.startingWith(term)
                                : BlockTermIndex.CodeRange.ofHashed(requirement.field(), term))
                        .toList()));
        return lookups.size() - 1;
    }

    private static boolean isPrefix(TermRequirement requirement) {
        return requirement.operator() == TermRequirement.Operator.STARTS_WITH;
    }

    final class BlockMatcher {
        private final PlaceBlock block;
        private final @Nullable BitSet[] found = new BitSet[lookups.size()];
        private final BitSet candidates = new BitSet(PlaceBlock.MAX_PLACES);

        /** Whether the last {@link #maxWeight} was the weight itself. */
        private boolean exact;

        private BlockMatcher(PlaceBlock block) {
            this.block = block;
            for (List<List<Condition>> clauses : alternatives) {
                BitSet places = placesSatisfying(clauses.get(0));
                for (int i = 1; i < clauses.size() && !places.isEmpty(); i++) {
                    places.and(placesSatisfying(clauses.get(i)));
                }
                candidates.or(places);
            }
        }

        /** A superset of the places that match. */
        BitSet candidates() {
            return candidates;
        }

        /** An upper bound on what the text adds to the place's log score. */
        double bonus(int place) {
            return scores ? DistanceBound.log2(maxWeight(place)) : 0;
        }

        /** As {@link TextQuery#weigh}. */
        double textMatch(int place) {
            double weight = maxWeight(place);
            return exact ? weight : text.weigh(new PlaceTerms(block.place(place).card()));
        }

        private double maxWeight(int place) {
            exact = true;
            double best = 0;
            for (List<List<Condition>> clauses : alternatives) {
                double product = 1;
                for (int i = 0; i < clauses.size() && product > 0; i++) {
                    product *= maxWeight(clauses.get(i), place);
                }
                best = Math.max(best, product);
            }
            return best;
        }

        private double maxWeight(List<Condition> clause, int place) {
            for (Condition condition : clause) {
                boolean met = true;
                for (int i = 0; i < condition.lookups.length && met; i++) {
                    met = placesOf(condition.lookups[i]).get(place);
                }
                if (met) {
                    exact &= condition.exact;
                    return condition.weight;
                }
            }
            return 0;
        }

        private BitSet placesSatisfying(List<Condition> clause) {
            BitSet any = new BitSet(PlaceBlock.MAX_PLACES);
            for (Condition condition : clause) {
                BitSet all = placesOf(condition.lookups[0]);
                for (int i = 1; i < condition.lookups.length && !all.isEmpty(); i++) {
                    all = (BitSet) all.clone();
                    all.and(placesOf(condition.lookups[i]));
                }
                any.or(all);
            }
            return any;
        }

        private BitSet placesOf(int lookupNumber) {
            BitSet places = found[lookupNumber];
            if (places == null) {
                Lookup lookup = lookups.get(lookupNumber);
                places = (isPrefix(lookup.requirement) ? block.terms() : block.hashedTerms()).placesIn(lookup.ranges);
                if (lookup.requirement.operator() == TermRequirement.Operator.NONE_OF) {
                    places.flip(0, block.size());
                }
                found[lookupNumber] = places;
            }
            return places;
        }
    }
}
