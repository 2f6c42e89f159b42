package org.vicinity.vocabulary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.vicinity.vocabulary.VocabularyEntry.Kind;

/**
 * Reads the vocabulary: the project's own {@code words/LANGUAGE.txt}, and {@code presets/LANGUAGE.txt}, which the build
 * derives from OpenStreetMap's editor presets. Both have these lines:
 *
 * <pre>
 * pharmacy toiletries | what such places are called | what they sell or do
 * &#64;wifi | words for the attribute
 * !near | words that have the role
 * </pre>
 */
public final class VocabularyFiles {
    private static final String ROOT = "org/vicinity/vocabulary/";
    private static final Pattern COLUMNS = Pattern.compile("\\s*\\|\\s*");
    private static final Pattern PHRASES = Pattern.compile("\\s*,\\s*");

    private VocabularyFiles() {}

    /** The codes of the languages that have a file of either kind. */
    public static SortedSet<String> languages() {
        SortedSet<String> codes = new TreeSet<>();
        try {
            for (Resource file :
                    new PathMatchingResourcePatternResolver().getResources("classpath*:" + ROOT + "*/*.txt")) {
                codes.add(Objects.requireNonNull(file.getFilename()).replace(".txt", ""));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return codes;
    }

    /** Empty if the language has no such file. */
    public static List<VocabularyEntry> words(String language) {
        return read("words/" + language + ".txt");
    }

    /** Empty if the language has no such file. They are looser than {@link #words}, which take precedence. */
    public static List<VocabularyEntry> presets(String language) {
        return read("presets/" + language + ".txt");
    }

    public static List<VocabularyEntry> parse(String text) {
        List<VocabularyEntry> entries = new ArrayList<>();
        text.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).forEach(line -> {
            List<String> columns = Arrays.asList(COLUMNS.split(line.strip(), -1));
            if (columns.size() < 2 || columns.size() > 3) {
                throw new IllegalArgumentException("A line must have two or three columns: " + line);
            }
            for (String target : columns.get(0).split(" +", -1)) {
                if (target.startsWith("@")) {
                    add(entries, columns.get(1), Kind.ATTRIBUTE, target.substring(1));
                } else if (target.startsWith("!")) {
                    add(entries, columns.get(1), Kind.ROLE, target.substring(1).toUpperCase(Locale.ROOT));
                } else {
                    add(entries, columns.get(1), Kind.CATEGORY, target);
                    add(entries, columns.size() == 3 ? columns.get(2) : "", Kind.OFFER, target);
                }
            }
        });
        return entries;
    }

    private static void add(List<VocabularyEntry> entries, String phrases, Kind kind, String target) {
        PHRASES.splitAsStream(phrases)
                .filter(phrase -> !phrase.isEmpty())
                .forEach(phrase -> entries.add(new VocabularyEntry(phrase, kind, target)));
    }

    private static List<VocabularyEntry> read(String path) {
        Resource file = new ClassPathResource(ROOT + path, VocabularyFiles.class.getClassLoader());
        try {
            return file.exists() ? parse(file.getContentAsString(UTF_8)) : List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
