package org.vicinity.places;

import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Turns a name that does not exist into a refusal that offers the nearest one that does. */
public final class Spelling {
    private static final DamerauLevenshteinDistance EDITS = new DamerauLevenshteinDistance();
    private static final int COMPARED_CHARS = 64;

    private Spelling() {}

    /** For example: {@code Unknown category 'ramne'. Did you mean 'ramen'?} */
    public static Refusal unknown(String what, String given, Collection<String> valid) {
        String typed =
                given.substring(0, Math.min(given.length(), COMPARED_CHARS)).toLowerCase(Locale.ROOT);
        String advice = valid.stream()
                .min(Comparator.<String>comparingInt(name -> distance(typed, name))
                        .thenComparing(Comparator.naturalOrder()))
                .map(name -> "Did you mean '" + name + "'?")
                .orElse("None is taken here.");
        return Refusal.invalid("Unknown " + what + " " + Text.quoted(given) + ". " + advice);
    }

    /** One of an enum's constants, written in lower case. */
    public static <E extends Enum<E>> E choice(String what, String given, Class<E> type) {
        Map<String, E> choices = new HashMap<>();
        EnumSet.allOf(type).forEach(choice -> choices.put(choice.name().toLowerCase(Locale.ROOT), choice));
        return Optional.ofNullable(choices.get(given)).orElseThrow(() -> unknown(what, given, choices.keySet()));
    }

    /** A name cut short or spelled out ({@code radius}, {@code latitude}) counts as one slip. */
    private static int distance(String typed, String name) {
        int edits = EDITS.apply(typed, name);
        boolean samePrefix =
                Math.min(typed.length(), name.length()) >= 3 && (name.startsWith(typed) || typed.startsWith(name));
        return samePrefix ? Math.min(2 * edits, 3) : 2 * edits;
    }
}
