package org.vicinity.search.understanding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.vicinity.searchindex.text.IndexTerms;
import org.vicinity.searchindex.text.TypedText;

/** Drops the weakest parts of a reading that finds nothing, until it finds something. */
final class QueryRelaxer {
    private static final int MAX_TRIALS = 6;

    /** The weakest first. */
    private static final List<QueryPart.Kind> WISHES =
            List.of(QueryPart.Kind.PRICE, QueryPart.Kind.HOURS, QueryPart.Kind.ATTRIBUTE, QueryPart.Kind.OPEN_NOW);

    private final TrialSearches trials;
    private int trialsLeft = MAX_TRIALS;

    QueryRelaxer(TrialSearches trials) {
        this.trials = trials;
    }

    /** Empty if nothing is found while something is still asked for: a search never gives way to all places. */
    Optional<QueryReading> relax(QueryReading reading) {
        List<QueryPart> words = reading.parts(QueryPart.Kind.WORDS);
        List<QueryPart> wishes = wishes(reading);
        if (words.isEmpty() || (!wishes.isEmpty() && findsAny(reading.without(wishes)))) {
            return dropInTurn(reading);
        }
        if (nameAPlace(reading, words)) {
            Optional<QueryReading> named = dropInTurn(reading.without(wishes));
            if (named.isPresent()) {
                return named;
            }
        }
        QueryReading known = reading.without(words);
        if (known.parts().stream().noneMatch(QueryPart::isSubject)) {
            return dropInTurn(reading.without(wishes));
        }
        return findsAny(known) ? Optional.of(known) : dropInTurn(known);
    }

    /** Whether the unknown words are a place's whole name, or several words of one. They then outweigh a category. */
    private boolean nameAPlace(QueryReading reading, List<QueryPart> words) {
        WordRange range =
                words.get(0).words().through(words.get(words.size() - 1).words());
        if (range.equals(reading.wholeText())) {
            return false;
        }
        TypedText name = TypedText.of(reading.original(range));
        return trials.findBest(TextQueryBuilder.nameOnly(name))
                .filter(place -> words.size() > 1
                        || !Collections.disjoint(name.wholeNames(), IndexTerms.wholeNames(place.names())))
                .isPresent();
    }

    private Optional<QueryReading> dropInTurn(QueryReading reading) {
        List<QueryPart> categories = new ArrayList<>(reading.parts(QueryPart.Kind.CATEGORY));
        categories.sort(Comparator.comparingInt(QueryRelaxer::strength));
        List<QueryPart> dropped = new ArrayList<>();
        for (QueryPart part : Stream.of(wishes(reading), categories, reading.parts(QueryPart.Kind.LOCATION))
                .flatMap(List::stream)
                .toList()) {
            List<QueryPart> more =
                    Stream.concat(dropped.stream(), Stream.of(part)).toList();
            QueryReading weaker = reading.without(more);
            if (weaker.parts().stream().noneMatch(QueryPart::isSubject)) {
                continue;
            }
            if (findsAny(weaker)) {
                // The parts that were dropped earlier may not have been at fault.
                QueryReading withTheOthers = reading.without(List.of(part));
                return Optional.of(!dropped.isEmpty() && findsAny(withTheOthers) ? withTheOthers : weaker);
            }
            dropped.add(part);
        }
        return Optional.empty();
    }

    /** Of two wishes of a kind, the later one is the weaker. */
    private static List<QueryPart> wishes(QueryReading reading) {
        return reading.parts().stream()
                .filter(part -> WISHES.contains(part.kind()))
                .sorted(Comparator.comparingInt((QueryPart part) -> WISHES.indexOf(part.kind()))
                        .thenComparingInt(part -> -part.words().from()))
                .toList();
    }

    /** Among equals the earlier gives way, since it more often describes the later: "Thai massage". */
    private static int strength(QueryPart category) {
        boolean afterWith = category.extent().from() < category.words().from();
        if (category.guessed() || afterWith) {
            return 0;
        }
        return category.isGeneric() ? 1 : category.meaning().categories().isEmpty() ? 2 : 3;
    }

    private boolean findsAny(QueryReading reading) {
        return trialsLeft-- > 0 && reading.parts().stream().anyMatch(QueryPart::isSubject) && trials.findsAny(reading);
    }
}
