package org.vicinity.search.understanding;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.vicinity.search.gazetteer.Gazetteer;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceTerms;
import org.vicinity.searchindex.TermField;

/**
 * Chooses how to read a text: the first of these that finds a place.
 *
 * <ol>
 *   <li>As a name, if a place has it and another reading would lose that place.
 *   <li>With the location that it names, and then without one. A short list is filled up with lesser answers.
 *   <li>With its spelling corrected.
 *   <li>Loosely.
 *   <li>Without its weakest parts.
 * </ol>
 */
public final class ReadingChooser {
    /** For a location that has nothing of the kind: around a street, and farther around what already has a margin. */
    private static final int AROUND_STREET_M = 250;

    private static final int FARTHER_M = 2000;

    /** A longer text is read once, so that it cannot cost many long searches. */
    private static final int MAX_TRIED_CHARS = 150;

    private static final int MIN_CHARS_FOR_MISSPELT_NAME = 6;

    private final Vocabulary vocabulary;
    private final Gazetteer gazetteer;
    private final TrialSearches trials;

    public ReadingChooser(Vocabulary vocabulary, Gazetteer gazetteer, TrialSearches trials) {
        this.vocabulary = vocabulary;
        this.gazetteer = gazetteer;
        this.trials = trials;
    }

    /** If no reading finds anything, the likeliest one. */
    public QueryReading choose(QueryReading plain) {
        if (plain.typed().length() > MAX_TRIED_CHARS || plain.text().words().size() > QueryReading.MAX_WORDS) {
            return plain;
        }
        QueryReading likeliest = likeliest(plain);
        if (trials.findsAny(likeliest)) {
            return misspeltName(plain, likeliest)
                    .orElseGet(() -> hasLesserAnswers(likeliest) && trials.hasRoomAfter(likeliest)
                            ? likeliest.in(ReadingMode.FILLED)
                            : likeliest);
        }
        if (trials.isHiddenByFilters(likeliest)) {
            return likeliest;
        }
        Optional<QueryReading> other = otherLocation(plain, likeliest);
        if (other.isPresent()) {
            return other.get();
        }
        QueryReading corrected = null;
        for (QueryCorrector.Correction correction :
                new QueryCorrector(vocabulary, trials).corrections(plain, likeliest)) {
            QueryReading reading = likeliest(plain.retyped(correction.text()));
            if (trials.findsAny(reading)) {
                return reading;
            }
            corrected = corrected == null && correction.completesReading() ? reading : corrected;
        }
        QueryReading best = corrected == null ? likeliest : corrected;
        return wholeAsLocation(plain)
                .or(() -> loosely(best))
                .or(() -> new QueryRelaxer(trials).relax(best))
                .orElse(likeliest);
    }

    /** A typing error may find places by chance, as "my eart" finds Brilliant Earth, and hide the name that was meant. */
    private Optional<QueryReading> misspeltName(QueryReading plain, QueryReading likeliest) {
        if (plain.text().words().size() == 1
                || plain.text().wholeNames().stream().allMatch(name -> name.length() < MIN_CHARS_FOR_MISSPELT_NAME)
                || likeliest.segments().stream().noneMatch(QuerySegment::mayBeName)
                || trials.firstMatches(likeliest).stream().anyMatch(place -> isInNameOf(plain, place))) {
            return Optional.empty();
        }
        return trials.findCorrection(plain.typed())
                .filter(found -> found.wholeName() && found.edits() == 1)
                .map(found -> likeliest(plain.retyped(found.text())))
                .filter(trials::findsAny);
    }

    /** Whether the text is the start of the place's name, or the name has all of its words. */
    private static boolean isInNameOf(QueryReading reading, PlaceCard place) {
        PlaceTerms terms = new PlaceTerms(place);
        return terms.in(TermField.WHOLE_NAME).stream()
                        .anyMatch(name -> reading.text().wholeNames().stream().anyMatch(name::startsWith))
                || TextQueryBuilder.nameOnly(reading.text()).weigh(terms) > 0;
    }

    private static boolean hasLesserAnswers(QueryReading reading) {
        List<QueryPart> categories = reading.parts(QueryPart.Kind.CATEGORY);
        return reading.options().mode() == ReadingMode.NORMAL
                && !reading.has(QueryPart.Kind.WORDS)
                && categories.size() == 1
                && !categories.get(0).meaning().categories().isEmpty()
                && !RelatedCategories.lesserAnswers(categories.get(0).meaning()).isEmpty();
    }

    private QueryReading likeliest(QueryReading plain) {
        if (plain.isOnlyAName()) {
            return plain;
        }
        LocationPhraseFinder finder = new LocationPhraseFinder(gazetteer, trials, plain);
        Optional<LocationPhrase> introduced = finder.findIntroduced();
        QueryReading reading =
                introduced.or(finder::findBesideCategory).map(plain::at).orElse(plain);
        return isAName(reading, introduced.isPresent()) ? plain.in(ReadingMode.AS_NAME) : reading;
    }

    /** Costs a search, so it is asked only of a text whose words of asking would change the results. */
    private boolean isAName(QueryReading reading, boolean locationIsIntroduced) {
        boolean vague = reading.parts().stream().noneMatch(part -> part.isSubject() && !part.isGeneric());
        boolean restricts = reading.isOpenNow()
                || (reading.has(QueryPart.Kind.WORDS)
                        && (reading.has(QueryPart.Kind.PRICE) || reading.has(QueryPart.Kind.HOURS)));
        LocationPhrase location = reading.location().orElse(null);
        if (!restricts
                && location == null
                && !(vague && reading.segments().stream().anyMatch(QuerySegment::isAsking))) {
            return false;
        }
        PlaceCard named =
                trials.findBest(TextQueryBuilder.nameOnly(reading.text())).orElse(null);
        if (named == null) {
            return false;
        }
        boolean inFull = reading.isFullNameOf(named);
        if (location == null) {
            return inFull
                    ? reading.segments().size() > 1 || !reading.has(QueryPart.Kind.NEAR_ME)
                    : reading.has(QueryPart.Kind.WORDS);
        }
        return reading.parts().size() == 1
                || (inFull && restricts)
                || (!location.area().contains(named) && (inFull || !locationIsIntroduced));
    }

    private Optional<QueryReading> otherLocation(QueryReading plain, QueryReading likeliest) {
        LocationPhrase location = likeliest.location().orElse(null);
        if (location == null) {
            return plain.isOnlyAName()
                    ? Optional.empty()
                    : new LocationPhraseFinder(gazetteer, trials, plain)
                            .findAtEitherEnd()
                            .map(plain::at)
                            .filter(trials::findsAny);
        }
        boolean widens = location.near() || location.area().kind().equals("street");
        return Optional.of(plain)
                .filter(trials::findsAny)
                .or(() -> Optional.of(location)
                        .filter(any -> widens)
                        .map(at -> plain.at(new LocationPhrase(
                                at.words(), at.area().withMargin(at.near() ? FARTHER_M : AROUND_STREET_M), true)))
                        .filter(trials::findsAny));
    }

    private Optional<QueryReading> wholeAsLocation(QueryReading plain) {
        return plain.segments().stream().anyMatch(segment -> segment.meaning().isSubject() && !segment.guessed())
                ? Optional.empty()
                : new LocationPhraseFinder(gazetteer, trials, plain)
                        .findAsWhole()
                        .map(plain::at)
                        .filter(trials::findsAny);
    }

    private Optional<QueryReading> loosely(QueryReading reading) {
        return Optional.of(reading.in(ReadingMode.LOOSE))
                .filter(loose -> !Objects.equals(loose.textQuery(), reading.textQuery()) && trials.findsAny(loose));
    }
}
