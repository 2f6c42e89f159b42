package org.vicinity.duplicates;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.duplicates.NameWord.NamePart;
import org.vicinity.duplicates.NameWord.WordRole;
import org.vicinity.places.Categories;
import org.vicinity.places.Category;

/**
 * The dictionary of words in business names, built from the category tree, {@code words.txt} and the brands in
 * {@code chains.txt}.
 */
final class NameVocabulary {
    private static final int MAX_PHRASE_WORDS = 3;
    private static final Map<String, NameWord> KNOWN_WORDS = load();
    private static final Set<String> CHAINS = lines("chains.txt").stream()
            .flatMap(line -> Arrays.stream(line.split(", ", -1)))
            .map(brand -> SpellingVariants.stem(joined(brand)))
            .collect(Collectors.toUnmodifiableSet());

    private NameVocabulary() {}

    /** Splits text into words with their roles. A known phrase becomes one word, and "Rathausapotheke" becomes two. */
    static List<NameWord> tokenize(String text) {
        List<String> folded = LatinFolding.words(text);
        List<NameWord> words = new ArrayList<>();
        int at = 0;
        while (at < folded.size()) {
            int length = Math.min(MAX_PHRASE_WORDS, folded.size() - at);
            while (length > 1 && !isPhrase(folded.subList(at, at + length))) {
                length--;
            }
            add(String.join("", folded.subList(at, at + length)), words);
            at += length;
        }
        return words;
    }

    static boolean startsWithChain(List<NameWord> name) {
        StringBuilder start = new StringBuilder();
        for (NameWord word : name) {
            if ((start.length() > 0 || !word.text().equals("the"))
                    && CHAINS.contains(
                            SpellingVariants.stem(start.append(word.text()).toString()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isPhrase(List<String> words) {
        return KNOWN_WORDS.containsKey(String.join("", words));
    }

    private static void add(String text, List<NameWord> words) {
        NameWord known = find(text);
        if (known != null) {
            words.add(known);
            return;
        }
        for (int cut = 4; cut <= text.length() - 5; cut++) {
            NameWord ending = KNOWN_WORDS.get(text.substring(cut));
            if (ending != null && (ending.role() == WordRole.KIND || ending.role() == WordRole.SITE)) {
                add(text.substring(0, cut), words);
                words.add(ending);
                return;
            }
        }
        boolean number = Character.isDigit(text.charAt(0));
        String key = number ? text.replaceAll("^0+(?=\\d)|\\D", "") : SpellingVariants.stem(text);
        words.add(new NameWord(text, key, number ? WordRole.NUMBER : WordRole.OWN, 0, NamePart.HEAD));
    }

    private static @Nullable NameWord find(String text) {
        NameWord word = KNOWN_WORDS.get(text);
        if (word != null || text.length() < 4 || !text.endsWith("s")) {
            return word;
        }
        NameWord singular = KNOWN_WORDS.get(text.substring(0, text.length() - 1));
        return singular == null
                ? null
                : new NameWord(text, singular.key(), singular.role(), singular.families(), NamePart.HEAD);
    }

    private static Map<String, NameWord> load() {
        Map<String, NameWord> known = new HashMap<>();
        for (Category category : Categories.all()) {
            int families = CategoryFamily.of(List.of(category.id()));
            if (families == CategoryFamily.SIGHTS.bit()) {
                // "Castle" or "Fountain" in a name seldom says what kind of place it is.
                continue;
            }
            Stream.concat(Stream.of(category.id(), category.label()), category.aliases().stream())
                    .map(NameVocabulary::joined)
                    .forEach(text -> known.merge(
                            text,
                            new NameWord(text, SpellingVariants.stem(text), WordRole.KIND, families, NamePart.HEAD),
                            (old, added) -> new NameWord(
                                    text, old.key(), WordRole.KIND, old.families() | families, NamePart.HEAD)));
        }
        for (String line : lines("words.txt")) {
            String[] fields = line.split(" \\| ", -1);
            for (String entry : fields[1].split(" ", -1)) {
                String[] spellings = entry.split("=", -1);
                for (String spelling : spellings) {
                    NameWord word = entry(fields[0], joined(spelling), SpellingVariants.stem(joined(spellings[0])));
                    known.put(word.text(), word);
                }
            }
        }
        return Map.copyOf(known);
    }

    private static NameWord entry(String meaning, String text, String key) {
        String upper = meaning.toUpperCase(Locale.ROOT);
        return switch (meaning) {
            case "filler", "common", "site", "number", "annex" ->
                new NameWord(text, key, WordRole.valueOf(upper), 0, NamePart.HEAD);
            case "any" -> new NameWord(text, key, WordRole.KIND, 0, NamePart.HEAD);
            default -> {
                int families = Arrays.stream(upper.split(" ", -1))
                        .mapToInt(family -> CategoryFamily.valueOf(family).bit())
                        .sum();
                yield new NameWord(text, key, WordRole.KIND, families, NamePart.HEAD);
            }
        };
    }

    private static String joined(String text) {
        return String.join("", LatinFolding.words(text));
    }

    private static List<String> lines(String resource) {
        try (InputStream in = Objects.requireNonNull(NameVocabulary.class.getResourceAsStream(resource))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
