package org.vicinity.store.activity;

/** A record of activity, still encoded, at its place in a lane. */
@SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
public record Entry(Lane lane, long offset, byte[] bytes) {}
