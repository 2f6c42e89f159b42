package org.vicinity.insights.highlights;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.vicinity.identity.BusinessId;
import org.vicinity.phrases.CandidatePhrase;

/**
 * The baseline for highlights: how often reviewers use each phrase in a sample of places. It holds hashes and no text.
 */
final class PhraseFrequencies {
    static final PhraseFrequencies NONE = new PhraseFrequencies(Map.of());

    private final List<BusinessId> places;
    private final int[] reviews;

    /**
     * Sorted, with one entry for each phrase of each review: the phrase's hash in the high bits and the place's number
     * in the low bits.
     */
    private final long[] uses;

    PhraseFrequencies(Map<BusinessId, List<String>> texts) {
        places = List.copyOf(texts.keySet());
        reviews = new int[places.size()];
        LongStream.Builder all = LongStream.builder();
        texts.forEach((id, some) -> {
            int place = places.indexOf(id);
            reviews[place] = some.size();
            some.forEach(text -> CandidatePhrase.extract(text).stream()
                    .mapToLong(phrase -> hashOf(phrase.key()) | (place + 1))
                    .distinct()
                    .forEach(all));
        });
        uses = all.build().sorted().toArray();
    }

    int reviewsExcluding(BusinessId place) {
        int own = places.indexOf(place);
        return Arrays.stream(reviews).sum() - (own < 0 ? 0 : reviews[own]);
    }

    int usesExcluding(BusinessId place, String key) {
        long hash = hashOf(key);
        long own = hash | (places.indexOf(place) + 1);
        int count = 0;
        // No place has the number 0, so the search ends just before the phrase's first use.
        for (int i = -Arrays.binarySearch(uses, hash) - 1; i < uses.length && uses[i] >> 32 == hash >> 32; i++) {
            count += uses[i] == own ? 0 : 1;
        }
        return count;
    }

    int sizeInBytes() {
        return 1024 + Long.BYTES * uses.length;
    }

    private static long hashOf(String key) {
        return (long) key.hashCode() << 32;
    }
}
