package org.vicinity.search.understanding;

import java.util.HashSet;
import java.util.Set;
import org.vicinity.places.Attribute;
import org.vicinity.places.Categories;
import org.vicinity.vocabulary.VocabularyEntry;
import org.vicinity.vocabulary.WordRole;

/**
 * All that a word or phrase means.
 *
 * @param categories the categories that it names
 * @param offeredBy the categories that sell or do it
 */
record WordMeaning(Set<String> categories, Set<String> offeredBy, Set<Attribute> attributes, Set<WordRole> roles) {
    static final WordMeaning NONE = new WordMeaning(Set.of(), Set.of(), Set.of(), Set.of());

    static WordMeaning of(VocabularyEntry entry) {
        String target = entry.target();
        return switch (entry.kind()) {
            case CATEGORY -> new WordMeaning(Set.of(Categories.get(target).id()), Set.of(), Set.of(), Set.of());
            case OFFER -> offeredBy(Set.of(Categories.get(target).id()));
            case ATTRIBUTE -> new WordMeaning(Set.of(), Set.of(), Set.of(Attribute.get(target)), Set.of());
            case ROLE -> of(WordRole.valueOf(target));
        };
    }

    static WordMeaning of(WordRole role) {
        return new WordMeaning(Set.of(), Set.of(), Set.of(), Set.of(role));
    }

    static WordMeaning offeredBy(Set<String> offeredBy) {
        return new WordMeaning(Set.of(), offeredBy, Set.of(), Set.of());
    }

    WordMeaning plus(WordMeaning other) {
        return new WordMeaning(
                union(categories, other.categories),
                union(offeredBy, other.offeredBy),
                union(attributes, other.attributes),
                union(roles, other.roles));
    }

    WordMeaning withoutRoles() {
        return new WordMeaning(categories, offeredBy, attributes, Set.of());
    }

    /** Whether it is something to look for, and not only a word of asking. */
    boolean isSubject() {
        return isKindOfPlace() || !attributes.isEmpty();
    }

    /** Whether it names a category or an attribute, for which a place can be tested. */
    boolean isName() {
        return !categories.isEmpty() || !attributes.isEmpty();
    }

    boolean isKindOfPlace() {
        return !categories.isEmpty() || !offeredBy.isEmpty();
    }

    boolean is(WordRole role) {
        return roles.contains(role);
    }

    /** The categories that it names, or else those that offer it. */
    Set<String> bestCategories() {
        return categories.isEmpty() ? offeredBy : categories;
    }

    static <T> Set<T> union(Set<T> one, Set<T> other) {
        if (one.containsAll(other)) {
            return one;
        }
        Set<T> both = new HashSet<>(one);
        both.addAll(other);
        return Set.copyOf(both);
    }
}
