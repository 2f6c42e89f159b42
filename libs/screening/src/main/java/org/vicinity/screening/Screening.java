package org.vicinity.screening;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Screens one text. Thread-safe; the time taken is linear in the text. */
public final class Screening {
    private Screening() {}

    /** What a person must look at before the text is shown, each reason once. Empty for a clean text. */
    public static List<Finding> of(String text, Context context) {
        String folded = Letters.unmasked(text);
        String addresses = Links.respelled(folded);
        return Stream.of(
                        Phrases.in(Words.readings(folded), context),
                        Links.in(addresses, context),
                        Emails.in(addresses, context),
                        Handles.in(folded, context),
                        Numbers.in(folded, context))
                .flatMap(List::stream)
                .distinct()
                .sorted(Comparator.comparing(Finding::concern))
                .toList();
    }
}
