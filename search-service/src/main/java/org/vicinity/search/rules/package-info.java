/** What matches a search and in which order. Plain Java, and the only judge of both. */
@NullMarked
package org.vicinity.search.rules;

import org.jspecify.annotations.NullMarked;
