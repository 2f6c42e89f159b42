/** Folds names and queries into terms, by one set of rules for both. */
@NullMarked
package org.vicinity.searchindex.text;

import org.jspecify.annotations.NullMarked;
