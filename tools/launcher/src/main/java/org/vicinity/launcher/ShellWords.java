package org.vicinity.launcher;

import java.util.List;
import java.util.stream.Collectors;

/** Writes a command so that an operator can paste it into a shell. */
final class ShellWords {
    private ShellWords() {}

    static String join(List<String> words) {
        return words.stream()
                .map(word -> word.matches("[\\w./=:@+-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
