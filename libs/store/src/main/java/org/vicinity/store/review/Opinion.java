package org.vicinity.store.review;

import org.vicinity.places.Stars;
import org.vicinity.places.Text;

/** What a reviewer says. The text is kept exactly as written, and is empty for stars alone. */
public record Opinion(Stars stars, String text) {
    private static final int MAX_TEXT_CODE_POINTS = 5000;

    public Opinion {
        text = Text.prose("text", text, MAX_TEXT_CODE_POINTS);
    }
}
