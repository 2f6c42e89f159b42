package org.vicinity.search.cells;

import com.github.benmanes.caffeine.cache.Interner;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Address;
import org.vicinity.search.rules.SearchCandidate;
import org.vicinity.searchindex.PlaceCard;

/** Keeps cached places small by interning the values that many of them share, and estimates their size on the heap. */
final class CardInterner {
    /** One place's objects, its part of a block's arrays and its cached JSON, not counting any text. */
    private static final int FIXED_BYTES = 616;

    private static final int BYTES_PER_STRING = 40;
    private static final int BYTES_PER_ATTRIBUTE = 14;

    /** In the card and the cached JSON together. Latin letters take 2, and Chinese characters 5. */
    private static final int BYTES_PER_CHAR = 3;

    /** Parsed hours with one day's timetable. The first place that has them is charged for all that share them. */
    private static final int SCHEDULE_BYTES = 4000;

    private static final Interner<Object> INTERNER = Interner.newWeakInterner();

    private CardInterner() {}

    static SearchCandidate candidate(PlaceCard card) {
        Address address = card.address();
        String hours = internNullable(card.hours());
        PlaceCard interned = new PlaceCard(
                card.id(),
                card.name(),
                List.copyOf(card.otherNames()),
                new Address(
                        address.street(),
                        internNullable(address.locality()),
                        internNullable(address.region()),
                        internNullable(address.postcode()),
                        internNullable(address.country())),
                intern(card.attributes()),
                card.point(),
                intern(card.categories()),
                card.price(),
                intern(card.rating()),
                card.bayesian(),
                hours,
                intern(card.zone()),
                internNullable(card.holidays()),
                card.photo(),
                intern(card.absentAttributes()),
                card.description(),
                List.copyOf(card.phrases()));
        return new SearchCandidate(interned, bytesOf(card) + (isFirstWith(hours, card) ? SCHEDULE_BYTES : 0));
    }

    @SuppressWarnings({"ReferenceEquality", "StringEquality"
    }) // The interner returns the same instance only if the string was new to it.
    private static boolean isFirstWith(@Nullable String internedHours, PlaceCard card) {
        return internedHours != null && internedHours == card.hours();
    }

    /** An estimate of the heap that a cached place takes, once its JSON is cached too. */
    private static int bytesOf(PlaceCard card) {
        int bytes = FIXED_BYTES + bytesOf(card.name()) + bytesOf(card.address().street()) + bytesOf(card.description());
        for (String name : card.otherNames()) {
            bytes += bytesOf(name);
        }
        for (String phrase : card.phrases()) {
            bytes += bytesOf(phrase);
        }
        // The list is shared, but the cached JSON spells it out.
        return bytes + BYTES_PER_ATTRIBUTE * card.attributes().size();
    }

    private static int bytesOf(@Nullable String text) {
        return text == null ? 0 : BYTES_PER_STRING + BYTES_PER_CHAR * text.length();
    }

    private static @Nullable String internNullable(@Nullable String text) {
        return text == null ? null : intern(text);
    }

    @SuppressWarnings("unchecked") // An equal value can stand in for the given one.
    private static <T> T intern(T value) {
        return (T) INTERNER.intern(value);
    }
}
