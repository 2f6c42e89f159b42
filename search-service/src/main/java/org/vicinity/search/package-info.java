/** Nearby, viewport and text search. */
@NullMarked
package org.vicinity.search;

import org.jspecify.annotations.NullMarked;
