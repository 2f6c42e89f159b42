package org.vicinity.web.format;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.vicinity.places.Attribute;

/** Formats numbers, times and codes for display. */
public final class DisplayFormat {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH);
    private static final int TONES = 8;

    private DisplayFormat() {}

    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String number(long number) {
        return String.format(Locale.ENGLISH, "%,d", number);
    }

    public static String ordinal(int rank) {
        int last = rank % 100 / 10 == 1 ? 0 : rank % 10;
        return number(rank) + (last > 3 ? "th" : List.of("th", "st", "nd", "rd").get(last));
    }

    public static String rating(double rating) {
        return String.format(Locale.ENGLISH, "%.1f", rating);
    }

    public static String degrees(double degrees) {
        return BigDecimal.valueOf(degrees).toPlainString();
    }

    public static String ago(Instant then, Instant now) {
        Duration age = Duration.between(then, now);
        if (age.toMinutes() < 1) {
            return "just now";
        }
        if (age.toHours() < 1) {
            return count(age.toMinutes(), "minute") + " ago";
        }
        if (age.toDays() < 1) {
            return count(age.toHours(), "hour") + " ago";
        }
        return age.toDays() < 30 ? count(age.toDays(), "day") + " ago" : DATE.format(then.atZone(ZoneOffset.UTC));
    }

    public static String attribute(String id) {
        return Attribute.find(id).map(Attribute::label).orElseGet(() -> code(id));
    }

    public static String status(String status) {
        return status.equals("pending_moderation") ? "Waiting for a check" : code(status);
    }

    /** {@code opening_hours} is "Opening hours". */
    public static String code(String code) {
        return code.isEmpty()
                ? code
                : Character.toUpperCase(code.charAt(0)) + code.substring(1).replace('_', ' ');
    }

    public static String initial(String name) {
        return name.codePoints()
                .filter(Character::isLetterOrDigit)
                .mapToObj(letter -> Character.toString(Character.toUpperCase(letter)))
                .findFirst()
                .orElse("?");
    }

    /** The CSS class of one of the colour schemes, always the same for an id. */
    public static String tone(String id) {
        return "tone-" + Math.floorMod(id.hashCode() ^ (id.hashCode() >>> 11), TONES);
    }

    public static String site(String website) {
        return website.replaceFirst("(?i)^https?://(www\\.)?", "").replaceFirst("/$", "");
    }
}
