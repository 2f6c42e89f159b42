package org.vicinity.searchindex.text;

/**
 * A word of a {@link TypedText}.
 *
 * @param key the word with case, width, accents and variant letters folded
 * @param unspaced whether its script is written without spaces, or with optional ones
 * @param grammatical whether it is a particle, an auxiliary or an elided word such as the l of l'hôtel
 * @param baseKey the key of its dictionary form, if the analyser knows it, and otherwise the key
 */
public record TypedWord(String key, boolean unspaced, boolean grammatical, String baseKey) {}
