/** Turns typed text into a structured search, and chooses among its readings. */
@NullMarked
package org.vicinity.search.understanding;

import org.jspecify.annotations.NullMarked;
