package org.vicinity.search.rules;

import java.util.Collections;
import java.util.Set;
import org.vicinity.searchindex.TermField;

/** A test of one kind of a place's terms. */
public record TermRequirement(TermField field, Operator operator, Set<String> terms) {
    /** How the place's terms must relate to the given ones. */
    public enum Operator {
        ANY_OF,
        NONE_OF,
        /** For names alone. */
        STARTS_WITH
    }

    public static TermRequirement anyOf(TermField field, Set<String> terms) {
        return new TermRequirement(field, Operator.ANY_OF, terms);
    }

    public static TermRequirement noneOf(TermField field, Set<String> terms) {
        return new TermRequirement(field, Operator.NONE_OF, terms);
    }

    public static TermRequirement nameWordStartingWith(String prefix) {
        return new TermRequirement(TermField.NAME, Operator.STARTS_WITH, Set.of(prefix));
    }

    public boolean isMetBy(Set<String> own) {
        return switch (operator) {
            case ANY_OF -> !Collections.disjoint(own, terms);
            case NONE_OF -> Collections.disjoint(own, terms);
            case STARTS_WITH -> terms.stream().anyMatch(prefix -> own.stream().anyMatch(it -> it.startsWith(prefix)));
        };
    }
}
