package org.vicinity.searchindex.text;

import com.ibm.icu.util.VersionInfo;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.util.Version;
import org.vicinity.phrases.Negations;
import org.vicinity.places.Address;

/** Derives the terms that a place is indexed under from its names, its address and what is written about it. */
public final class IndexTerms {
    /** Prefixes up to this length are indexed, because very many terms share each of them. */
    public static final int MAX_INDEXED_PREFIX_LENGTH = 3;

    /** Raise it with any change to this package's code that gives some text other terms. */
    private static final int REVISION = 3;

    private IndexTerms() {}

    /**
     * A name's terms: its words in each spelling, adjacent words joined, its numbers, the parts of its compounds, and
     * the single characters and pairs of unspaced scripts.
     */
    public static Set<String> ofName(String name) {
        return ofName(name, CompoundSplitter.standard());
    }

    static Set<String> ofName(String name, CompoundSplitter compounds) {
        TokenizedText tokens = TokenizedText.of(name);
        Set<String> terms = tokens.equivalentWholeNames();
        addJoinedWords(tokens, terms);
        TokenizedText significant = tokens.withoutStopWords();
        if (significant.tokens().size() < tokens.tokens().size()) {
            addJoinedWords(significant, terms);
        }
        // Across spaces too, which writers of these scripts put in or leave out as they please.
        StringBuilder unspaced = new StringBuilder();
        for (TextToken token : tokens.tokens()) {
            if (token.unspaced()) {
                unspaced.append(token.plain());
            } else {
                addWordParts(token, compounds, terms);
            }
        }
        addCharacters(unspaced.toString(), terms);
        return terms;
    }

    public static Set<String> ofNames(List<String> names) {
        if (names.size() == 1) {
            return ofName(names.get(0));
        }
        Set<String> terms = new LinkedHashSet<>();
        names.forEach(name -> terms.addAll(ofName(name)));
        return terms;
    }

    public static Set<String> wholeNames(List<String> names) {
        return names.stream()
                .flatMap(name -> TokenizedText.of(name).equivalentWholeNames().stream())
                .collect(Collectors.toSet());
    }

    /** The terms of running text, such as a phrase from reviews: the stems of its words, with no joins. */
    public static Set<String> ofProse(String text) {
        Set<String> terms = new LinkedHashSet<>();
        for (TextToken token : TokenizedText.of(text).tokens()) {
            if (token.unspaced()) {
                addCharacters(token.plain(), terms);
            } else if (!token.isStopWord()) {
                Set<String> words = new LinkedHashSet<>(token.spellings());
                addWordParts(token, CompoundSplitter.standard(), words);
                words.forEach(word -> terms.add(Stemmers.stemAnyLanguage(word)));
                addNumeral(token.plain(), terms);
            }
        }
        return terms;
    }

    /** As {@link #ofProse}, without what the description denies. */
    public static Set<String> ofDescription(String text) {
        return ofProse(Negations.blankDenied(text));
    }

    /** The terms of the street, the town and the postcode, which are searched as prose is. */
    public static Set<String> ofAddress(Address address) {
        Set<String> terms = new LinkedHashSet<>();
        Stream.of(address.street(), address.locality(), address.postcode())
                .filter(Objects::nonNull)
                .forEach(part -> terms.addAll(ofProse(part)));
        if (address.postcode() != null) {
            terms.add(Stemmers.stemAnyLanguage(wholeName(address.postcode())));
        }
        return terms;
    }

    /** Changes whenever some text would get other terms, so that an index built before can be rebuilt. */
    public static String version() {
        return version(CompoundSplitter.standard());
    }

    static String version(CompoundSplitter compounds) {
        int data = Objects.hash(
                compounds.fingerprint(),
                Abbreviations.LINES,
                Negations.version(),
                VersionInfo.ICU_VERSION.getMajor(),
                Version.LATEST.major);
        return REVISION + "-" + Integer.toHexString(data);
    }

    public static Set<String> prefixes(Set<String> terms) {
        Set<String> prefixes = new LinkedHashSet<>();
        for (String term : terms) {
            int[] letters = term.codePoints().limit(MAX_INDEXED_PREFIX_LENGTH).toArray();
            for (int length = 1; length <= letters.length; length++) {
                prefixes.add(new String(letters, 0, length));
            }
        }
        return prefixes;
    }

    public static String wholeName(String name) {
        return TokenizedText.of(name).asOneWord();
    }

    private static void addJoinedWords(TokenizedText tokens, Set<String> terms) {
        List<List<String>> spellings = tokens.spellings();
        for (int from = 0; from < spellings.size(); from++) {
            for (int until = from + 1;
                    until <= Math.min(spellings.size(), from + TokenizedText.MAX_JOINED_WORDS);
                    until++) {
                // H&M is not "hand".
                if (until == from + 1 || !tokens.tokens().get(until - 1).isStopWord()) {
                    addNumeral(TokenizedText.addJoined(spellings.subList(from, until), terms), terms);
                }
            }
        }
    }

    private static void addWordParts(TextToken token, CompoundSplitter compounds, Set<String> terms) {
        compounds.addParts(token.plain(), terms);
        String spelledOut = token.spelledOut();
        if (!spelledOut.equals(token.plain())) {
            compounds.addParts(spelledOut, terms);
        }
        if (token.displayText().indexOf('\'') >= 0) {
            // L'Osteria is found by "osteria".
            for (String part : token.displayText().split("'", -1)) {
                if (part.length() > 1) {
                    TokenizedText.addJoined(List.of(TextToken.of(part, false).spellings()), terms);
                }
            }
        }
    }

    private static void addNumeral(String key, Set<String> terms) {
        Numeral numeral = Numeral.find(key);
        if (numeral != null) {
            terms.add(numeral.term());
        }
    }

    private static void addCharacters(String unspaced, Set<String> terms) {
        terms.addAll(TokenizedText.ngrams(unspaced, 1));
        terms.addAll(TokenizedText.ngrams(unspaced, 2));
    }
}
