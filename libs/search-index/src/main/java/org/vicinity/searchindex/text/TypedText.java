package org.vicinity.searchindex.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.vicinity.searchindex.text.NormalizedText.Span;
import org.vicinity.searchindex.text.WordSegmenter.Segment;

/** A query or a phrase of the vocabulary, split into words. A range of words includes {@code from}, not {@code until}. */
public final class TypedText {
    private static final Pattern SPACES = Pattern.compile("[\\s\\u3000]{2,}");
    private static final String SEPARATORS = " \u3000,;、，-";

    /** A longer text has only pairs of words joined, which bounds its cost. */
    private static final int MAX_WORDS_FOR_LONG_JOINS = 6;

    private final String source;
    private final NormalizedText normalized;
    private final List<TypedWord> words = new ArrayList<>();
    private final List<Span> spans = new ArrayList<>();
    private final List<List<String>> spellings = new ArrayList<>();
    private final Set<String> wholeNames;

    /** The text as one word, unless joining adjacent words gives that already. */
    private final Set<String> joinedWhole;

    private TypedText(String source) {
        this.source = source;
        normalized = new NormalizedText(source);
        List<Span> runs = normalized.spans();
        boolean japanese =
                runs.stream().anyMatch(run -> WordSegmenter.hasKana(run.token().displayText()));
        for (Span run : runs) {
            List<Segment> segments = WordSegmenter.segments(run.token(), japanese);
            for (Segment segment : segments) {
                Span span = segments.size() == 1
                        ? run
                        : normalized.span(
                                run.start() + segment.start(),
                                run.start() + segment.end(),
                                run.token().unspaced());
                add(span, segment);
            }
        }
        TokenizedText tokens = new TokenizedText(runs.stream().map(Span::token).toList());
        wholeNames = Collections.unmodifiableSet(tokens.equivalentWholeNames());
        boolean joinsCoverAll = words.size() <= TokenizedText.MAX_JOINED_WORDS
                && tokens.tokens().stream().noneMatch(TextToken::isStopWord);
        joinedWhole = joinsCoverAll ? Set.of() : tokens.wholeNameForms();
    }

    public static TypedText of(String text) {
        return new TypedText(text);
    }

    /**
     * The keys of a phrase's words, joined by a space, or by nothing next to an unspaced word. So the key does not
     * depend on how a run is split, and no dictionary is needed.
     */
    public static String keyOf(String phrase) {
        StringBuilder key = new StringBuilder(phrase.length());
        boolean afterSpacedWord = false;
        for (Span span : new NormalizedText(phrase).spans()) {
            TextToken token = span.token();
            key.append(afterSpacedWord && !token.unspaced() ? " " : "");
            int elided = token.unspaced() ? -1 : WordSegmenter.elisionEnd(token.displayText());
            if (elided < 0) {
                key.append(token.plain());
            } else {
                key.append(token.plain(), 0, elided)
                        .append(' ')
                        .append(token.plain().substring(elided));
            }
            afterSpacedWord = !token.unspaced();
        }
        return key.toString();
    }

    /** Never empty. */
    public List<TypedWord> words() {
        return Collections.unmodifiableList(words);
    }

    /** The {@link #keyOf} these words. */
    public String key(int from, int until) {
        if (until == from + 1) {
            return words.get(from).key();
        }
        StringBuilder key = new StringBuilder();
        for (int at = from; at < until; at++) {
            if (at > from && !words.get(at - 1).unspaced() && !words.get(at).unspaced()) {
                key.append(' ');
            }
            key.append(words.get(at).key());
        }
        return key.toString();
    }

    /** These words as they were typed. */
    public String original(int from, int until) {
        return from == until ? "" : source.substring(sourceStart(from), sourceEnd(until));
    }

    /** The typed text with these words replaced. If they are replaced by nothing, the separators around them go too. */
    public String replacing(int from, int until, String with) {
        if (!with.isEmpty()) {
            return (source.substring(0, sourceStart(from)) + with + source.substring(sourceEnd(until))).strip();
        }
        int start = sourceStart(from);
        int end = sourceEnd(until);
        while (start > 0 && isSeparator(source.charAt(start - 1))) {
            start--;
        }
        while (end < source.length() && isSeparator(source.charAt(end))) {
            end++;
        }
        String before = from == 0 ? "" : source.substring(0, start);
        String after = until == words.size() ? "" : source.substring(end);
        return SPACES.matcher(before + " " + after).replaceAll(" ").strip();
    }

    /** One of these is among the {@link IndexTerms#wholeNames} of a name that was typed in full. */
    public Set<String> wholeNames() {
        return wholeNames;
    }

    /**
     * A name has these words if {@link IndexTerms#ofName} has a term of each set. A word may be joined with its
     * neighbours, also those outside the range, so that "sun flower" finds Sunflower. Stop words are left out unless
     * the range has no others.
     */
    public List<Set<String>> nameRequirements(int from, int until) {
        Set<Set<String>> requirements = new LinkedHashSet<>();
        boolean onlyStopWords = onlyStopWords(from, until);
        int at = from;
        while (at < until) {
            int end = endOfRun(at, until);
            if (words.get(at).unspaced()) {
                addBigrams(key(at, end), requirements);
            } else if (onlyStopWords || !isStopWord(at)) {
                addNameRequirements(at, requirements);
            }
            at = end;
        }
        return List.copyOf(requirements);
    }

    /** As {@link #nameRequirements}, for {@link IndexTerms#ofProse} and {@link IndexTerms#ofAddress}. */
    public List<Set<String>> proseRequirements(int from, int until) {
        Set<Set<String>> requirements = new LinkedHashSet<>();
        boolean onlyStopWords = onlyStopWords(from, until);
        for (int at = from; at < until; at++) {
            TypedWord word = words.get(at);
            if (!onlyStopWords && isStopWord(at)) {
                continue;
            }
            if (word.unspaced()) {
                addBigrams(uninflectedPart(word), requirements);
            } else {
                requirements.add(proseAlternatives(at));
            }
        }
        return List.copyOf(requirements);
    }

    private void add(Span span, Segment segment) {
        TextToken token = span.token();
        String baseForm = segment.baseForm();
        String baseKey = baseForm == null ? token.plain() : CharacterFolding.fold(baseForm);
        words.add(new TypedWord(token.plain(), token.unspaced(), segment.grammatical(), baseKey));
        spans.add(span);
        spellings.add(token.spellings());
    }

    /** A compound is also met by both its parts, so that "Falkenbuchhandlung" finds "Buchhandlung Falken". */
    private void addNameRequirements(int word, Set<Set<String>> requirements) {
        Set<String> alternatives = nameAlternatives(word);
        List<CompoundSplitter.Split> splits =
                CompoundSplitter.standard().splits(words.get(word).key());
        if (!splits.isEmpty()) {
            Set<String> orModifier = new LinkedHashSet<>(alternatives);
            CompoundSplitter.addModifier(splits.get(0).modifier(), orModifier);
            requirements.add(orModifier);
            alternatives.add(splits.get(0).head());
            alternatives.addAll(Abbreviations.alternatives(splits.get(0).head()));
        }
        requirements.add(alternatives);
    }

    private Set<String> nameAlternatives(int word) {
        int longest = words.size() > MAX_WORDS_FOR_LONG_JOINS ? 2 : TokenizedText.MAX_JOINED_WORDS;
        Set<String> alternatives = new LinkedHashSet<>();
        for (int from = word; from > word - longest && isSpacedWord(from); from--) {
            for (int until = word + 1; until <= from + longest && isSpacedWord(until - 1); until++) {
                String joined = TokenizedText.addJoined(spellings.subList(from, until), alternatives);
                for (String other : Abbreviations.alternatives(joined)) {
                    if (other.length() > 1) {
                        alternatives.add(other);
                    }
                }
                alternatives.addAll(otherNotations(joined));
            }
        }
        alternatives.addAll(joinedWhole);
        return alternatives;
    }

    private Set<String> proseAlternatives(int word) {
        String key = words.get(word).key();
        Set<String> forms = new LinkedHashSet<>(spellings.get(word));
        forms.addAll(Abbreviations.alternatives(key));
        Set<String> alternatives = new LinkedHashSet<>();
        forms.forEach(form -> alternatives.add(Stemmers.stemAnyLanguage(form)));
        alternatives.addAll(otherNotations(key));
        return alternatives;
    }

    private List<String> otherNotations(String key) {
        Numeral numeral = Numeral.find(key);
        return numeral != null && (words.size() > 1 || numeral.isUnambiguous()) ? numeral.alternatives() : List.of();
    }

    private boolean isSpacedWord(int word) {
        return word >= 0 && word < words.size() && !words.get(word).unspaced();
    }

    private static void addBigrams(String run, Set<Set<String>> requirements) {
        new TextToken(run, run, true).bigrams().forEach(pair -> requirements.add(Set.of(pair)));
    }

    /** What a word shares with its dictionary form, and so with its other inflections: the 美味し of 美味しかっ. */
    private static String uninflectedPart(TypedWord word) {
        int shared = 0;
        while (shared < word.key().length()
                && word.baseKey().startsWith(word.key().substring(0, shared + 1))) {
            shared++;
        }
        return shared == 0 ? word.key() : word.key().substring(0, shared);
    }

    /** The end of the unspaced words that were typed with nothing between them, or else of the one word. */
    private int endOfRun(int from, int until) {
        int end = from + 1;
        while (end < until
                && words.get(from).unspaced()
                && words.get(end).unspaced()
                && spans.get(end).start() == spans.get(end - 1).end()) {
            end++;
        }
        return end;
    }

    private boolean isStopWord(int word) {
        return words.get(word).grammatical() || spans.get(word).token().isStopWord();
    }

    private boolean onlyStopWords(int from, int until) {
        for (int at = from; at < until; at++) {
            if (!isStopWord(at)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isSeparator(char character) {
        return SEPARATORS.indexOf(character) >= 0 || character == '\'' || character == '’';
    }

    private int sourceStart(int word) {
        return normalized.sourceStart(spans.get(word).start());
    }

    private int sourceEnd(int until) {
        return normalized.sourceEnd(spans.get(until - 1).end());
    }
}
