/** The words that people use for categories and attributes, and to ask for them, as data by language. */
@NullMarked
package org.vicinity.vocabulary;

import org.jspecify.annotations.NullMarked;
