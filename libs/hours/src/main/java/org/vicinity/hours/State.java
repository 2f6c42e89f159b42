package org.vicinity.hours;

/** What the hours say about a moment. */
enum State {
    OPEN,
    CLOSED,
    UNKNOWN
}
