package org.vicinity.placefiles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Categories;

/**
 * Maps Overture's and Yelp's categories to Vicinity's, by {@code source-terms.txt} or else by {@code CategoryWords}.
 */
final class SourceCategories {
    private static final String NONE = "-";
    private static final Pattern GENERIC_SUFFIX = Pattern.compile(
            "_(restaurant|store|shop|services?|studio|club|center|agency|company|clinic|class|venue|facility)$");
    private static final Map<String, String> BY_TERM = load();

    private SourceCategories() {}

    /**
     * @param path the taxonomy path from the top down. An unknown term takes the category of the one above it
     * @param fallbacks used where the path yields no category or only a top-level one
     * @param alternates often inaccurate, so used only within the main category's branch
     */
    static List<String> ofOverture(List<String> path, List<String> fallbacks, List<String> alternates) {
        String main = null;
        for (String term : path) {
            main = narrow(main, term);
        }
        for (String term : fallbacks) {
            main = main == null || Categories.get(main).parent() == null ? narrow(main, term) : main;
        }
        if (main == null) {
            return List.of();
        }
        String top = topOf(main);
        Set<String> implied = Set.copyOf(selfAndAncestors(main));
        List<String> others = withoutAncestors(alternates.stream()
                .flatMap(term -> Stream.ofNullable(narrow(top, term)))
                .filter(id -> topOf(id).equals(top) && !implied.contains(id))
                .toList());
        return main.equals(top) && !others.isEmpty()
                ? others
                : Stream.concat(Stream.of(main), others.stream()).toList();
    }

    /** The deepest term of an Overture place, if it is unknown and left the place with no category below the top level. */
    static Optional<String> findUnknownOvertureTerm(List<String> terms, List<String> categories) {
        if (terms.isEmpty()
                || categories.stream().anyMatch(id -> Categories.get(id).parent() != null)) {
            return Optional.empty();
        }
        return Optional.of(terms.get(terms.size() - 1))
                .filter(term -> !BY_TERM.containsKey(TextNormalizer.key(term))
                        && CategoryWords.find(term).isEmpty());
    }

    /** Yelp lists a business's categories and their parents in no order. The deepest becomes the main one. */
    static List<String> ofYelp(String list, Consumer<String> unknown) {
        List<String> ids = new ArrayList<>();
        for (String term : list.replaceAll("Beer, Wine|Books, Mags, Music", "").split(",", -1)) {
            String listed = BY_TERM.get(TextNormalizer.key(term));
            if (listed == null) {
                ids.addAll(CategoryWords.parseList(term, unknown));
            } else if (!listed.equals(NONE)) {
                ids.add(listed);
            }
        }
        ids.sort(Comparator.comparing((String id) -> -selfAndAncestors(id).size())
                .thenComparing(Comparator.naturalOrder()));
        return withoutAncestors(ids);
    }

    /** A word from within a term counts only in the same branch: a pasta store is no pasta restaurant. */
    private static @Nullable String narrow(@Nullable String current, String term) {
        return Optional.ofNullable(BY_TERM.get(TextNormalizer.key(term)))
                .or(() -> CategoryWords.find(term))
                .or(() -> CategoryWords.find(GENERIC_SUFFIX.matcher(term).replaceFirst(""))
                        .filter(id -> current == null || topOf(id).equals(topOf(current))))
                .or(() -> current == null
                        ? CategoryWords.find(term.substring(term.lastIndexOf('_') + 1))
                        : Optional.empty())
                .filter(id -> !id.equals(NONE)
                        && (current == null || !selfAndAncestors(current).contains(id)))
                .orElse(current);
    }

    private static List<String> withoutAncestors(List<String> ids) {
        return ids.stream()
                .distinct()
                .filter(id -> ids.stream()
                        .noneMatch(other ->
                                !other.equals(id) && selfAndAncestors(other).contains(id)))
                .toList();
    }

    /** The category itself first, and the top of its branch last. */
    private static List<String> selfAndAncestors(String id) {
        return List.copyOf(Categories.withAncestors(List.of(id)));
    }

    private static String topOf(String id) {
        List<String> ancestors = selfAndAncestors(id);
        return ancestors.get(ancestors.size() - 1);
    }

    private static Map<String, String> load() {
        Map<String, String> byTerm = new HashMap<>();
        try (InputStream in = Objects.requireNonNull(SourceCategories.class.getResourceAsStream("source-terms.txt"))) {
            for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    String[] parts = line.split(" \\| ", 2);
                    String id = parts[0].equals(NONE)
                            ? NONE
                            : Categories.get(parts[0]).id();
                    for (String term : parts[1].split(" ", -1)) {
                        if (byTerm.put(TextNormalizer.key(term), id) != null) {
                            throw new IllegalStateException("source-terms.txt lists " + term + " twice");
                        }
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return byTerm;
    }
}
