package org.vicinity.insights.highlights;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.vicinity.phrases.CandidatePhrase;
import org.vicinity.phrases.ReviewToken;
import org.vicinity.places.Categories;
import org.vicinity.places.Listing;

/** The words that a place's page already shows, which make no highlight: its names, street, town and categories. */
final class ListingWords {
    private final Set<String> stems = new HashSet<>();

    /** Each pair of adjacent words in a name, unless both are category words. */
    private final Set<List<String>> namePairs = new HashSet<>();

    ListingWords(Listing listing) {
        Categories.withAncestors(listing.categories())
                .forEach(id -> stems.addAll(
                        stemsOf(ReviewToken.tokenize(Categories.get(id).label()))));
        Set<String> categoryStems = Set.copyOf(stems);
        Stream.concat(Stream.of(listing.name()), listing.names().values().stream())
                .map(ReviewToken::tokenize)
                .forEach(name -> {
                    stems.addAll(stemsOf(name));
                    pairsOf(name)
                            .filter(pair -> !categoryStems.containsAll(pair))
                            .forEach(namePairs::add);
                });
        Stream.concat(
                        Stream.ofNullable(listing.address().street()),
                        Stream.ofNullable(listing.address().locality()))
                .forEach(line -> stems.addAll(stemsOf(ReviewToken.tokenize(line))));
    }

    /**
     * Whether the phrase only repeats the listing. At Ramen House, "ramen" and "Ramen House regular" do, and "spicy
     * ramen" does not.
     */
    boolean covers(CandidatePhrase phrase) {
        return stems.containsAll(phrase.distinctiveStems())
                || pairsOf(phrase.words()).anyMatch(namePairs::contains);
    }

    private static Stream<List<String>> pairsOf(List<ReviewToken> words) {
        return IntStream.range(1, words.size()).mapToObj(i -> stemsOf(words.subList(i - 1, i + 1)));
    }

    private static List<String> stemsOf(List<ReviewToken> words) {
        return words.stream().map(ReviewToken::stem).toList();
    }
}
