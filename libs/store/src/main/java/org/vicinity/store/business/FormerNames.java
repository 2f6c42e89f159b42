package org.vicinity.store.business;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.vicinity.places.Listing;

/**
 * Keeps a renamed place findable by adding its former name to its other names. The name is marked as curated, since its
 * source does not know of it and the next import would drop it.
 */
public final class FormerNames {
    /** Tells a former name from one that a person typed, and is older than any change, so it supersedes none. */
    private static final Long FORMER_BASIS = 0L;

    /** In a shorter word, one letter makes another word: "Joe" and "Moe". */
    private static final int MIN_MISSPELT_LENGTH = 5;

    private static final Pattern ACCENTS_AND_APOSTROPHES = Pattern.compile("(?<=\\p{IsLatin})\\p{M}+|['’]");
    private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
    private static final DamerauLevenshteinDistance EDIT_DISTANCE = new DamerauLevenshteinDistance();

    /** A listing and its {@link Business.Origin#curated} parts. */
    public record CuratedListing(Listing listing, Map<ListingPart, Long> curated) {}

    private FormerNames() {}

    /**
     * The listing with its previous name among its other names. A spelling fix keeps nothing. Nor does a return to a
     * former name, which is how a wrong or abusive name is put right.
     */
    public static CuratedListing keep(String previousName, Listing listing, Map<ListingPart, Long> curated) {
        if (previousName.equals(listing.name())) {
            return new CuratedListing(listing, curated);
        }
        List<String> names = new ArrayList<>(listing.otherNames());
        Map<ListingPart, Long> marks = new HashMap<>(curated);
        names.remove(listing.name());
        boolean returned = marks.remove(partFor(listing.name()), FORMER_BASIS);
        if (!returned && !names.contains(previousName) && !isSpellingFix(previousName, listing.name())) {
            if (names.size() == Listing.MAX_OTHER_NAMES) {
                String dropped = names.stream()
                        .filter(name -> FORMER_BASIS.equals(marks.get(partFor(name))))
                        .findFirst()
                        .orElse(names.get(names.size() - 1));
                names.remove(dropped);
                marks.remove(partFor(dropped));
            }
            names.add(previousName);
            marks.put(partFor(previousName), FORMER_BASIS);
        }
        return new CuratedListing(listing.toBuilder().otherNames(names).build(), marks);
    }

    static ListingPart partFor(String otherName) {
        return new ListingPart.Entry(ListingField.OTHER_NAMES, otherName);
    }

    /** Whether the names differ only in case, accents, punctuation, spacing, or one typo in each longer word. */
    private static boolean isSpellingFix(String before, String after) {
        List<String> old = words(before);
        List<String> fixed = words(after);
        if (old.isEmpty()) {
            return false;
        }
        return String.join("", old).equals(String.join("", fixed))
                || (old.size() == fixed.size()
                        && IntStream.range(0, old.size()).allMatch(i -> isSameWord(old.get(i), fixed.get(i))));
    }

    private static boolean isSameWord(String one, String other) {
        return one.equals(other)
                || (Math.max(one.length(), other.length()) >= MIN_MISSPELT_LENGTH
                        && (one + other).codePoints().noneMatch(c -> Character.isDigit(c) || Character.isIdeographic(c))
                        && EDIT_DISTANCE.apply(one, other) == 1);
    }

    private static List<String> words(String name) {
        String decomposed = Normalizer.normalize(name, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
        String folded = ACCENTS_AND_APOSTROPHES.matcher(decomposed).replaceAll("");
        return NOT_A_WORD
                .splitAsStream(Normalizer.normalize(folded, Normalizer.Form.NFC))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
