package org.vicinity.insights.feed;

/** Why the server closes a socket, as the HTTP status that comes nearest. Its close code is 4000 more. */
final class Ending extends RuntimeException {
    private final int status;
    private final String detail;

    Ending(int status, String detail) {
        super(detail, null, false, false);
        this.status = status;
        this.detail = detail;
    }

    static Ending late(String detail) {
        return new Ending(408, detail);
    }

    static Ending away(String detail) {
        return new Ending(503, detail + ". Connect again shortly.");
    }

    int status() {
        return status;
    }

    String detail() {
        return detail;
    }
}
