package org.vicinity.places;

/** A request or row that will not be carried out, with a message for the person who sent it. Nothing has changed. */
public final class Refusal extends RuntimeException {

    /** Why it was refused. */
    public enum Kind {
        INVALID(400),
        UNAUTHENTICATED(401),
        FORBIDDEN(403),
        NOT_FOUND(404),
        CONFLICT(409),
        TOO_LARGE(413),
        KEY_REUSED(422);

        private final int status;

        Kind(int status) {
            this.status = status;
        }

        /** The HTTP status that says so. */
        public int status() {
            return status;
        }
    }

    private final Kind kind;
    private final String detail;

    public Refusal(Kind kind, String detail) {
        super(detail, null, false, false);
        this.kind = kind;
        this.detail = detail;
    }

    /** Bad input. The detail names the field and what was expected. */
    public static Refusal invalid(String detail) {
        return new Refusal(Kind.INVALID, detail);
    }

    public static Refusal notFound(String detail) {
        return new Refusal(Kind.NOT_FOUND, detail);
    }

    public Kind kind() {
        return kind;
    }

    public String detail() {
        return detail;
    }
}
