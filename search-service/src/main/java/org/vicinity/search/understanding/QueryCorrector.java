package org.vicinity.search.understanding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.vicinity.searchindex.text.EditDistance;
import org.vicinity.searchindex.text.MisspeltQuery;
import org.vicinity.searchindex.text.TypedText;

/** Offers corrections of a text that found nothing, from the names of nearby places and from the vocabulary. */
record QueryCorrector(Vocabulary vocabulary, TrialSearches trials) {
    private static final int MAX_CORRECTIONS = 3;
    private static final int MAX_UNKNOWN_WORDS = 3;

    /** At an equal number of errors: a category's name, then a whole name, then a word of one, then a thing sold. */
    private static final double WHOLE_NAME_COST = 0.2;

    private static final double NAME_WORD_COST = 0.4;
    private static final double OFFER_COST = 0.6;

    /** A letter can be dropped or swapped in one way, but replaced by any other, so each replacement is less likely. */
    private static final double WRONG_LETTER_COST = 0.25;

    /** @param completesReading whether it makes the only unknown word the name of a category or an attribute */
    record Correction(String text, double cost, boolean completesReading) {}

    private record NearestPhrase(LanguageVocabulary.Phrase phrase, double cost) {}

    /** The likeliest first. None for a text whose words the vocabulary knows. */
    List<Correction> corrections(QueryReading plain, QueryReading likeliest) {
        List<QuerySegment> doubtful =
                plain.segments().stream().filter(QuerySegment::mayBeName).toList();
        if (doubtful.isEmpty()) {
            return List.of();
        }
        List<Correction> corrections = new ArrayList<>();
        WordRange name = plain.parts(QueryPart.Kind.NEAR_ME).stream()
                .filter(nearMe -> nearMe.words().until() == plain.wholeText().until()
                        && nearMe.words().from() > 0)
                .map(nearMe -> new WordRange(0, nearMe.words().from()))
                .findFirst()
                .orElse(plain.wholeText());
        List<WordRange> unknown = likeliest.parts(QueryPart.Kind.WORDS).stream()
                .map(QueryPart::words)
                .toList();
        fromNames(plain, name)
                .or(() -> unknown.stream()
                        .reduce(WordRange::through)
                        .filter(words -> !words.equals(name))
                        .flatMap(words -> fromNames(plain, words)))
                .ifPresent(corrections::add);
        if (unknown.size() <= MAX_UNKNOWN_WORDS) {
            corrections.addAll(fromVocabulary(plain, unknown));
        }
        return corrections.stream()
                .sorted(Comparator.comparingDouble(Correction::cost))
                .limit(MAX_CORRECTIONS)
                .toList();
    }

    private Optional<Correction> fromNames(QueryReading reading, WordRange words) {
        return trials.findCorrection(reading.original(words))
                .filter(found -> found.wholeName() || keepsKnownWords(reading, words, TypedText.keyOf(found.text())))
                .map(found -> new Correction(
                        words.equals(reading.wholeText())
                                ? found.text()
                                : reading.text().replacing(words.from(), words.until(), found.text()),
                        found.edits()
                                + (found.wholeName() ? WHOLE_NAME_COST : NAME_WORD_COST)
                                + wrongLetterCost(
                                        reading.text().key(words.from(), words.until()), TypedText.keyOf(found.text())),
                        false));
    }

    private static double wrongLetterCost(String typed, String corrected) {
        List<Integer> left = new ArrayList<>(corrected.codePoints().boxed().toList());
        return typed.codePoints().boxed().allMatch(letter -> left.remove(letter)) ? 0 : WRONG_LETTER_COST;
    }

    private static boolean keepsKnownWords(QueryReading reading, WordRange words, String correctedKey) {
        return reading.segments().stream()
                .filter(segment -> !segment.mayBeName()
                        && segment.words().overlaps(words)
                        && !reading.text().words().get(segment.words().from()).unspaced())
                .allMatch(segment -> correctedKey.contains(reading.text()
                        .key(segment.words().from(), segment.words().until())));
    }

    /** All the unknown words together if each is near a phrase, or else each by itself. */
    private List<Correction> fromVocabulary(QueryReading reading, List<WordRange> unknown) {
        List<Correction> corrections = new ArrayList<>();
        TypedText together = reading.text();
        String all = reading.typed();
        double cost = 0;
        // From the end, since a correction may have another number of words.
        for (int i = unknown.size() - 1; i >= 0; i--) {
            WordRange word = unknown.get(i);
            NearestPhrase nearest = findNearestPhrase(reading, word).orElse(null);
            if (nearest != null) {
                corrections.add(new Correction(
                        reading.text().replacing(word.from(), word.until(), nearest.phrase.text()),
                        nearest.cost,
                        unknown.size() == 1 && nearest.phrase.isName()));
                all = together.replacing(word.from(), word.until(), nearest.phrase.text());
                together = TypedText.of(all);
                cost += nearest.cost;
            }
        }
        return corrections.size() > 1 && corrections.size() == unknown.size()
                ? List.of(new Correction(all, cost, false))
                : corrections;
    }

    private Optional<NearestPhrase> findNearestPhrase(QueryReading reading, WordRange word) {
        String key = reading.text().key(word.from(), word.until());
        int allowed = MisspeltQuery.editsAllowed(key);
        if (allowed == 0) {
            return Optional.empty();
        }
        return reading.options().languages().stream()
                .flatMap(language -> vocabulary.of(language).sharingLetters(key, allowed))
                .filter(phrase -> Math.abs(phrase.key().length() - key.length()) <= allowed)
                .flatMap(phrase -> {
                    int edits = EditDistance.between(key, phrase.key());
                    // A short word is one error from many things that are sold.
                    return edits > allowed || (!phrase.isName() && key.length() < 4 + 2 * edits)
                            ? Stream.empty()
                            : Stream.of(new NearestPhrase(
                                    phrase,
                                    edits + (phrase.isName() ? 0 : OFFER_COST) + wrongLetterCost(key, phrase.key())));
                })
                .min(Comparator.comparingDouble(NearestPhrase::cost));
    }
}
