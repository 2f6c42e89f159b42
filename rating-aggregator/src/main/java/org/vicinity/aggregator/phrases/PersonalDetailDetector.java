package org.vicinity.aggregator.phrases;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.vicinity.phrases.CandidatePhrase;
import org.vicinity.phrases.ReviewToken;
import org.vicinity.phrases.ReviewToken.Gap;

/**
 * Recognises contact details, and the words of one place's reviews that may be people's names. In doubt a capitalised
 * word is a name: it is a thing only if some review has it in lower case or after an article, as in "the Reuben".
 */
final class PersonalDetailDetector {
    /** E-mail addresses, handles and links; then phone numbers. */
    private static final Pattern CONTACT = Pattern.compile(
            "(?<![!-~])(?=[!-~]*?(?:@|://|\\p{Alnum}\\.\\p{Lower}{2}))[!-~]+|(?<![\\p{Alnum}])\\d(?:[ ()./-]{0,2}\\d){5,20}");

    /** Titles and roles, after which a capitalised word is a name. As stems, like the two sets below. */
    private static final Set<String> BEFORE_NAME = words("""
            mr mrs ms miss dr doctor prof chef owner manager server waiter waitress bartender barista host hostess nurse
            stylist barber dentist therapist trainer instructor teacher driver guide mechanic receptionist cashier named
            thanks thank herr herrn frau kellner kellnerin inhaber inhaberin danke monsieur madame mme docteur serveur
            serveuse merci señor señora sr sra camarero camarera gracias signor signora dottor grazie senhor senhora
            meneer mevrouw""");

    private static final Set<String> ARTICLES =
            words("the a an their some le la les un une du des el los las una il het een");

    /** German capitalises every noun, so there only a title or a role marks a name. */
    private static final Set<String> GERMAN = words("und ist sehr nicht das der ein eine mit sind auch wir ich");

    /** Chinese, Japanese and Korean have no capitals, but write a title after a name. */
    private static final Set<String> AFTER_NAME = words("さん 様 さま ちゃん くん 先生 小姐 女士 师傅 醫生 医生 씨 님");

    private final Set<String> capitalised = new HashSet<>();
    private final Set<String> things = new HashSet<>();
    private final Set<String> people = new HashSet<>();

    static String withoutContacts(String text) {
        return CONTACT.matcher(text).replaceAll(";");
    }

    /** Notes how one review writes its words. */
    void observe(String text, List<ReviewToken> words) {
        boolean german = words.stream().anyMatch(word -> GERMAN.contains(word.stem()));
        boolean afterTitle = false;
        boolean afterArticle = false;
        String previous = "";
        for (ReviewToken word : words) {
            // The full stop of "Dr." is a pause too.
            afterTitle &= word.gap() != Gap.PAUSE || previous.length() <= 3 || text.startsWith(", ", word.start() - 2);
            afterArticle &= word.gap() != Gap.PAUSE;
            boolean capital = Character.isUpperCase(text.codePointAt(word.start()));
            if (!capital) {
                things.add(word.stem());
            } else if (afterTitle) {
                people.add(word.stem());
            } else {
                (afterArticle || german ? things : capitalised).add(word.stem());
            }
            if (AFTER_NAME.contains(word.stem())) {
                people.add(previous);
            }
            afterTitle = BEFORE_NAME.contains(word.stem()) || (afterTitle && capital && !german);
            afterArticle = ARTICLES.contains(word.stem()) || (afterArticle && capital);
            previous = word.stem();
        }
    }

    /** Call this after every review has been observed. */
    boolean mayNameAPerson(CandidatePhrase phrase) {
        return phrase.distinctiveStems().stream()
                .anyMatch(stem -> people.contains(stem) || (capitalised.contains(stem) && !things.contains(stem)));
    }

    private static Set<String> words(String list) {
        Set<String> stems = new HashSet<>();
        for (String word : list.split("\\s+", -1)) {
            List<ReviewToken> tokens = ReviewToken.tokenize(word);
            stems.add(tokens.size() == 1 ? tokens.get(0).stem() : word);
        }
        return Set.copyOf(stems);
    }
}
