package org.vicinity.searchindex.text;

import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.ja.tokenattributes.BaseFormAttribute;
import org.apache.lucene.analysis.ja.tokenattributes.PartOfSpeechAttribute;
import org.apache.lucene.analysis.ja.tokenattributes.ReadingAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.jspecify.annotations.Nullable;

/** Finds the words inside a token. Only queries need this, so a service that indexes never loads the dictionaries. */
final class WordSegmenter {
    private static final Set<String> ELIDED = Set.of(
            "l", "d", "j", "m", "n", "s", "t", "c", "qu", "jusqu", "un", "all", "dall", "dell", "nell", "sull", "coll",
            "dov", "quest");
    private static final String AFTER_ELISION = "aeiouyh";
    private static final Set<String> CHINESE_PARTICLES = Set.of("的", "了", "吗", "嗎", "呢", "吧", "啊");

    /** Longest first. */
    private static final List<String> KOREAN_PARTICLES = List.of(
            "에서는", "에서", "에는", "으로", "까지", "부터", "이랑", "하고", "에", "의", "을", "를", "은", "는", "이", "가", "와", "과", "로",
            "랑");

    private static final ThreadLocal<BreakIterator> DICTIONARY_BREAKS =
            ThreadLocal.withInitial(() -> BreakIterator.getWordInstance(ULocale.ROOT));

    /** A word's range in its token, and its dictionary form if that is known to differ. */
    record Segment(
            int start,
            int end,
            boolean grammatical,
            @Nullable String baseForm) {}

    /** Loaded with the first Japanese query. */
    private static final class Japanese {
        static final KnownWords VOCABULARY = KnownWords.of("ja");
        static final Analyzer ANALYZER = new Analyzer() {
            @Override
            protected TokenStreamComponents createComponents(String field) {
                return new TokenStreamComponents(
                        new JapaneseTokenizer(null, false, true, JapaneseTokenizer.Mode.SEARCH));
            }
        };
    }

    /** Loaded with the first Korean query. */
    private static final class Korean {
        static final KnownWords VOCABULARY = KnownWords.of("ko");
    }

    private WordSegmenter() {}

    /** The position of the apostrophe after an elided word, as in l'hôtel, or -1. */
    static int elisionEnd(String word) {
        int apostrophe = word.indexOf('\'');
        if (apostrophe < 0 || apostrophe + 1 == word.length() || !ELIDED.contains(word.substring(0, apostrophe))) {
            return -1;
        }
        String next = CharacterFolding.fold(word.substring(apostrophe + 1, apostrophe + 2));
        return !next.isEmpty() && AFTER_ELISION.indexOf(next.charAt(0)) >= 0 ? apostrophe : -1;
    }

    static boolean hasKana(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) >= 'ぁ' && text.charAt(at) <= 'ヺ') {
                return true;
            }
        }
        return false;
    }

    /**
     * @param japanese whether the text around the token has kana. Han alone may be Chinese or Japanese, and ICU's
     *     dictionary has the words of both.
     */
    static List<Segment> segments(TextToken token, boolean japanese) {
        String text = token.displayText();
        if (!token.unspaced()) {
            int apostrophe = elisionEnd(text);
            return apostrophe < 0
                    ? whole(text)
                    : List.of(
                            new Segment(0, apostrophe, true, null),
                            new Segment(apostrophe + 1, text.length(), false, null));
        }
        if (text.isEmpty() || !Character.isLetter(text.codePointAt(0))) {
            return whole(text);
        }
        return switch (UScript.getScript(text.codePointAt(0))) {
            case UScript.HANGUL -> korean(text);
            case UScript.HAN, UScript.HIRAGANA, UScript.KATAKANA -> japanese ? japanese(text) : byDictionary(text);
            case UScript.THAI, UScript.LAO, UScript.KHMER, UScript.MYANMAR -> byDictionary(text);
            default -> whole(text);
        };
    }

    private static List<Segment> whole(String text) {
        return List.of(new Segment(0, text.length(), false, null));
    }

    /** A noun of one syllable keeps its ending, since most such pairs are words: 종로, 치과. */
    private static List<Segment> korean(String text) {
        List<Segment> segments = new ArrayList<>();
        int start = 0;
        for (int length : Korean.VOCABULARY.partLengths(text)) {
            int end = start + length;
            String part = text.substring(start, end);
            int particle = KOREAN_PARTICLES.stream()
                    .filter(ending -> part.endsWith(ending) && length - ending.length() >= 2)
                    .mapToInt(String::length)
                    .findFirst()
                    .orElse(0);
            segments.add(new Segment(start, end - particle, start > 0 && KOREAN_PARTICLES.contains(part), null));
            if (particle > 0) {
                segments.add(new Segment(end - particle, end, true, null));
            }
            start = end;
        }
        return segments;
    }

    private static List<Segment> byDictionary(String text) {
        BreakIterator breaks = DICTIONARY_BREAKS.get();
        breaks.setText(text);
        List<Segment> segments = new ArrayList<>();
        int start = 0;
        for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
            segments.add(new Segment(start, end, CHINESE_PARTICLES.contains(text.substring(start, end)), null));
            start = end;
        }
        return segments;
    }

    private static List<Segment> japanese(String text) {
        List<Segment> segments = new ArrayList<>();
        try (TokenStream words = Japanese.ANALYZER.tokenStream("", text)) {
            OffsetAttribute range = words.addAttribute(OffsetAttribute.class);
            PartOfSpeechAttribute partOfSpeech = words.addAttribute(PartOfSpeechAttribute.class);
            BaseFormAttribute baseForm = words.addAttribute(BaseFormAttribute.class);
            ReadingAttribute reading = words.addAttribute(ReadingAttribute.class);
            words.reset();
            while (words.incrementToken()) {
                int start = range.startOffset();
                // Only the words of the dictionary have a reading.
                if (reading.getReading() != null) {
                    boolean grammatical = isGrammatical(partOfSpeech.getPartOfSpeech());
                    segments.add(new Segment(start, range.endOffset(), grammatical, baseForm.getBaseForm()));
                    continue;
                }
                for (int length : Japanese.VOCABULARY.partLengths(text.substring(start, range.endOffset()))) {
                    segments.add(new Segment(start, start + length, false, null));
                    start += length;
                }
            }
            words.end();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return segments;
    }

    /** Particles, auxiliaries, and verbs that only follow another: the いる of 開いている and the られる of 食べられる. */
    private static boolean isGrammatical(@Nullable String partOfSpeech) {
        return partOfSpeech != null
                && (partOfSpeech.startsWith("助") || partOfSpeech.equals("動詞-非自立") || partOfSpeech.equals("動詞-接尾"));
    }
}
