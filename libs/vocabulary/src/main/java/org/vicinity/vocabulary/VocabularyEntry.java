package org.vicinity.vocabulary;

/**
 * One meaning of a word or phrase in one language.
 *
 * @param target a category's id, an attribute's id or the name of a {@link WordRole}, as the kind says
 */
public record VocabularyEntry(String phrase, Kind kind, String target) {
    /** How the phrase relates to its target. */
    public enum Kind {
        /** What places of the category are called: "pharmacy". */
        CATEGORY,
        /** What they sell or do: "aspirin". */
        OFFER,
        ATTRIBUTE,
        ROLE
    }
}
