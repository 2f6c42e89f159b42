package org.vicinity.vocabulary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
        return parse(text("words/" + language + ".txt"));
    }

    /** Empty if the language has no such file. They are looser than {@link #words}, which take precedence. */
    public static List<VocabularyEntry> presets(String language) {
        return parse(text("presets/" + language + ".txt"));
    }

    /**
     * The lines of {@code related.txt}: for a category's id, or an attribute's after {@code @}, what else answers a word
     * that names it. Lesser answers come as offers.
     */
    public static Map<String, List<VocabularyEntry>> related() {
        Map<String, List<VocabularyEntry>> related = new HashMap<>();
        rows(text("related.txt")).forEach(columns -> {
            String id = columns.get(0);
            List<VocabularyEntry> entries = related.computeIfAbsent(id, any -> new ArrayList<>());
            ids(columns.get(1))
                    .forEach(full -> entries.add(
                            full.startsWith("@")
                                    ? new VocabularyEntry(id, Kind.ATTRIBUTE, full.substring(1))
                                    : new VocabularyEntry(id, Kind.CATEGORY, full)));
            ids(columns.get(2))
                    .filter(lesser -> !lesser.startsWith("@"))
                    .forEach(lesser -> entries.add(new VocabularyEntry(id, Kind.OFFER, lesser)));
        });
        return related;
    }

    public static List<VocabularyEntry> parse(String text) {
        List<VocabularyEntry> entries = new ArrayList<>();
        rows(text).forEach(columns -> {
            for (String target : ids(columns.get(0)).toList()) {
                if (target.startsWith("@")) {
                    add(entries, columns.get(1), Kind.ATTRIBUTE, target.substring(1));
                } else if (target.startsWith("!")) {
                    add(entries, columns.get(1), Kind.ROLE, target.substring(1).toUpperCase(Locale.ROOT));
                } else {
                    add(entries, columns.get(1), Kind.CATEGORY, target);
                    add(entries, columns.get(2), Kind.OFFER, target);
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

    /** Each with three columns. */
    private static Stream<List<String>> rows(String text) {
        return text.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> {
                    String[] columns = COLUMNS.split(line.strip(), -1);
                    if (columns.length < 2 || columns.length > 3) {
                        throw new IllegalArgumentException("A line must have two or three columns: " + line);
                    }
                    return List.of(columns[0], columns[1], columns.length == 3 ? columns[2] : "");
                });
    }

    private static Stream<String> ids(String column) {
        return Arrays.stream(column.split(" ", -1)).filter(id -> !id.isEmpty());
    }

    private static String text(String path) {
        Resource file = new ClassPathResource(ROOT + path, VocabularyFiles.class.getClassLoader());
        try {
            return file.exists() ? file.getContentAsString(UTF_8) : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
