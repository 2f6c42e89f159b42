package org.vicinity.activity.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.vicinity.places.Attribute;
import org.vicinity.places.PlaceFilter;

/**
 * The filters of a search for open places, in a form that can later be matched against any place.
 *
 * @param words for each word, the hashes of the terms that match it. No text is kept, since the search may have found
 *     nothing
 * @param quarter the quarter hour in which the place had to be open
 */
public record OpenPlaceSearchFilters(PlaceFilter place, List<List<Integer>> words, int radiusM, long quarter) {
    public static final int MAX_HASHES = 200;
    private static final int RADIUS_STEP_M = 100;

    /** Each is stored as the bit of its position here. Any other attribute is stored by its id. */
    private static final List<Attribute> BIT_ATTRIBUTES =
            List.of(Attribute.WHEELCHAIR, Attribute.OUTDOOR_SEATING, Attribute.TAKEAWAY, Attribute.VEGETARIAN);

    private static final List<Integer> PRICES = List.of(1, 2, 3, 4);

    /** Hashes are short, so that each stands for a great many words. */
    private static final int HASH_MASK = (1 << 21) - 1;

    public static int roundRadius(double metres) {
        return Math.min(SearchDistrict.NEARBY_M, (int) Math.ceil(metres / RADIUS_STEP_M) * RADIUS_STEP_M);
    }

    public static Set<Integer> hashes(Set<String> terms) {
        return terms.stream()
                .map(term -> (int) SplitMixHash.of(term.hashCode()) & HASH_MASK)
                .collect(Collectors.toSet());
    }

    public boolean matchesWords(Set<Integer> hashes) {
        return words.stream().noneMatch(alternatives -> Collections.disjoint(hashes, alternatives));
    }

    /** The single category that a place must be in, or the empty string. */
    public String singleCategory() {
        return place.categories().size() == 1 ? place.categories().iterator().next() : "";
    }

    /** An upper bound on the packed size, including a square and a count. */
    int maxPackedBytes() {
        int bytes = 5 * Long.BYTES;
        for (String category : place.categories()) {
            bytes += 1 + category.length();
        }
        for (Attribute attribute : place.attributes()) {
            bytes += 1 + attribute.id().length();
        }
        for (List<Integer> alternatives : words) {
            bytes += Integer.BYTES * (1 + alternatives.size());
        }
        return bytes;
    }

    void packInto(SearchPackEncoder out) {
        out.writeVarLong(place.categories().size());
        place.categories().forEach(out::writeText);
        packAttributes(out);
        out.writeVarLong(toBits(place.prices(), Integer::intValue))
                .writeVarLong(place.minRatingTenths())
                .writeVarLong(words.size());
        for (List<Integer> alternatives : words) {
            out.writeVarLong(alternatives.size());
            alternatives.forEach(out::writeVarLong);
        }
        out.writeVarLong(radiusM / RADIUS_STEP_M).writeVarLong(quarter);
    }

    static OpenPlaceSearchFilters unpack(SearchPackDecoder in) {
        List<String> categories = new ArrayList<>(1);
        for (int left = in.readVarInt(); left > 0; left--) {
            categories.add(in.readText());
        }
        Set<Attribute> attributes = unpackAttributes(in);
        Set<Integer> prices = fromBits(in.readVarInt(), PRICES, Integer::intValue);
        int minRatingTenths = in.readVarInt();
        List<List<Integer>> words = new ArrayList<>(0);
        for (int left = in.readVarInt(); left > 0; left--) {
            List<Integer> alternatives = new ArrayList<>();
            for (int more = in.readVarInt(); more > 0; more--) {
                alternatives.add(in.readVarInt());
            }
            words.add(alternatives);
        }
        return new OpenPlaceSearchFilters(
                new PlaceFilter(Set.copyOf(categories), attributes, minRatingTenths, prices),
                words,
                in.readVarInt() * RADIUS_STEP_M,
                in.readVarLong());
    }

    /** One number, whose bits above those of {@link #BIT_ATTRIBUTES} count the ids that follow it. */
    private void packAttributes(SearchPackEncoder out) {
        int bits = 0;
        List<String> ids = new ArrayList<>(0);
        for (Attribute attribute : place.attributes()) {
            int bit = BIT_ATTRIBUTES.indexOf(attribute);
            if (bit < 0) {
                ids.add(attribute.id());
            } else {
                bits |= 1 << bit;
            }
        }
        out.writeVarLong(bits | ((long) ids.size() << BIT_ATTRIBUTES.size()));
        Collections.sort(ids);
        ids.forEach(out::writeText);
    }

    private static Set<Attribute> unpackAttributes(SearchPackDecoder in) {
        int bits = in.readVarInt();
        Set<Attribute> attributes = new HashSet<>(fromBits(bits, BIT_ATTRIBUTES, BIT_ATTRIBUTES::indexOf));
        for (int left = bits >>> BIT_ATTRIBUTES.size(); left > 0; left--) {
            attributes.add(Attribute.get(in.readText()));
        }
        return Set.copyOf(attributes);
    }

    private static <T> int toBits(Set<T> values, ToIntFunction<T> bitOf) {
        return values.stream().mapToInt(value -> 1 << bitOf.applyAsInt(value)).sum();
    }

    private static <T> Set<T> fromBits(int bits, List<T> all, ToIntFunction<T> bitOf) {
        return bits == 0
                ? Set.of()
                : all.stream()
                        .filter(value -> (bits & 1 << bitOf.applyAsInt(value)) != 0)
                        .collect(Collectors.toUnmodifiableSet());
    }
}
