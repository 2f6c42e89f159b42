package org.vicinity.web.api;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A refused or failed request, with an HTTP status and a message for the visitor. */
public final class ProblemException extends RuntimeException {
    private static final Pattern LEADING_FIELD = Pattern.compile("^[a-z][a-z_.]*");

    private final int status;
    private final String detail;
    private final String userMessage;
    private final @Nullable String retryAfter;

    public ProblemException(int status, String detail) {
        this(status, detail, null);
    }

    ProblemException(int status, String detail, @Nullable String retryAfter) {
        this(status, detail, toSentence(detail), retryAfter);
    }

    private ProblemException(int status, String detail, String userMessage, @Nullable String retryAfter) {
        super(detail, null, false, false);
        this.status = status;
        this.detail = detail;
        this.userMessage = userMessage;
        this.retryAfter = retryAfter;
    }

    /** The name keeps its spelling, even if it looks like a field's. */
    static ProblemException unavailable(String siteName) {
        String message = siteName + " is not answering. Try again shortly.";
        return new ProblemException(503, message, message, "5");
    }

    public static ProblemException invalid(String detail) {
        return new ProblemException(400, detail);
    }

    public static ProblemException notFound() {
        return new ProblemException(404, "It may have been removed, or the address may be mistyped.");
    }

    public static ProblemException signInFirst() {
        return new ProblemException(401, "Sign in first.");
    }

    public int status() {
        return status;
    }

    public boolean isAbout(String field) {
        return status == 400 && detail.startsWith(field + " ");
    }

    public Optional<String> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }

    /** The detail as a sentence. */
    public String userMessage() {
        return userMessage;
    }

    /** The API starts a detail with the field's name, which is turned into plain words. */
    private static String toSentence(String detail) {
        String words = LEADING_FIELD
                .matcher(detail)
                .replaceFirst(field -> Character.toUpperCase(field.group().charAt(0))
                        + field.group().substring(1).replaceAll("[_.]", " "));
        return words.endsWith(".") ? words : words + ".";
    }
}
