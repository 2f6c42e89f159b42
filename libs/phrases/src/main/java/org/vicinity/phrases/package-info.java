/** Splits a review's text into words and phrases, for highlights and for search. */
@NullMarked
package org.vicinity.phrases;

import org.jspecify.annotations.NullMarked;
