package org.vicinity.placefiles;

import java.util.Optional;
import java.util.regex.Pattern;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;
import org.vicinity.places.ClosureStatus;

/** Parses the many ways in which files write yes, no and closed. */
final class FlagParser {
    private static final Pattern YES =
            Pattern.compile("(?iu)yes|y|true|t|1([.,]0+)?|x|only|designated|ja|wahr|oui|vrai|s[ií]|да|有り?|あり|[○◯〇✓✔]");
    private static final Pattern NO =
            Pattern.compile("(?iu)no|n|false|f|0([.,]0+)?|limited|nein|falsch|non|faux|нет|無し?|なし|×");
    private static final Pattern OPERATING = Pattern.compile("open|active|operational|operating");
    private static final Pattern TEMPORARILY_CLOSED = Pattern.compile("(closed)?temporar(y|ily)(closed)?");
    private static final Pattern PERMANENTLY_CLOSED = Pattern.compile(
            "closed(forgood|down)?|(closed)?permanent(ly)?(closed)?|outofbusiness|ceased(trading)?|defunct|gone|vacant|disused|(dauerhaft)?geschlossen|ferme(definitivement)?|cerrado(permanentemente)?|閉店|廃業");

    private static final Pattern CLEARLY_PERMANENTLY_CLOSED = Pattern.compile(
            "closed(forgood|down|permanently)|permanentlyclosed|outofbusiness|ceasedtrading|defunct|dauerhaftgeschlossen|fermedefinitivement|cerradopermanentemente|廃業");

    private FlagParser() {}

    static boolean isYes(String field, String text) {
        if (!YES.matcher(text).matches() && !NO.matcher(text).matches()) {
            throw RefusedException.invalid(field + " must be yes or no, but is " + TextValidator.quoted(text));
        }
        return YES.matcher(text).matches();
    }

    /** A column called "status" may hold anything, so a bare "closed" may be about tonight or an inspection. */
    static Optional<ClosureStatus> findClosureInStatus(String status) {
        String word = TextNormalizer.key(status);
        if (TEMPORARILY_CLOSED.matcher(word).matches()) {
            return word.contains("closed") ? Optional.of(ClosureStatus.TEMPORARILY) : Optional.empty();
        }
        return CLEARLY_PERMANENTLY_CLOSED.matcher(word).matches()
                ? Optional.of(ClosureStatus.PERMANENTLY)
                : Optional.empty();
    }

    /** Empty for a place that is in business. */
    static Optional<ClosureStatus> parseClosure(String text) {
        String word = TextNormalizer.key(text);
        if (NO.matcher(text).matches() || OPERATING.matcher(word).matches()) {
            return Optional.empty();
        }
        if (TEMPORARILY_CLOSED.matcher(word).matches()) {
            return Optional.of(ClosureStatus.TEMPORARILY);
        }
        if (YES.matcher(text).matches() || PERMANENTLY_CLOSED.matcher(word).matches()) {
            return Optional.of(ClosureStatus.PERMANENTLY);
        }
        throw RefusedException.invalid(
                "closed must be permanently, temporarily, yes or no, but is " + TextValidator.quoted(text));
    }
}
