package org.vicinity.searchindex;

import java.util.Set;
import java.util.stream.Collectors;

/** The kinds of term that a search's text can ask of a place. {@link PlaceTerms} gives a place's terms of each kind. */
public enum TermField {
    NAME(PlaceDocument.NAME_TERMS),
    WHOLE_NAME(PlaceDocument.WHOLE_NAME),
    /** With their ancestors. */
    CATEGORY(PlaceDocument.CATEGORIES),
    ATTRIBUTE(PlaceDocument.ATTRIBUTES),
    ABSENT_ATTRIBUTE("absent_attributes"),
    PRICE(PlaceDocument.PRICE),
    /** The ids of {@link HoursTrait}s. */
    HOURS("hours_traits"),
    ADDRESS("address_terms"),
    /** The words of its description and of its reviewers' phrases. */
    KNOWN_FOR("known_for");

    private final String indexField;

    TermField(String indexField) {
        this.indexField = indexField;
    }

    public String indexField() {
        return indexField;
    }

    /** The terms in a form that no other kind's have, but for a whole name's. Their hashes are stored. */
    public Set<String> qualify(Set<String> terms) {
        return this == NAME || this == WHOLE_NAME
                ? terms
                : terms.stream().map(term -> indexField + ":" + term).collect(Collectors.toSet());
    }
}
