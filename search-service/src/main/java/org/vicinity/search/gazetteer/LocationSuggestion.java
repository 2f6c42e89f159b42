package org.vicinity.search.gazetteer;

import org.vicinity.places.GazetteerEntry;

/** @param label tells it from its namesakes, and {@link Gazetteer#find} resolves it to the same location */
public record LocationSuggestion(GazetteerEntry entry, String label) {}
