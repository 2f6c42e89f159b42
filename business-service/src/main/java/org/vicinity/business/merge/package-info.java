/** Duplicates, and merging them. */
@NullMarked
package org.vicinity.business.merge;

import org.jspecify.annotations.NullMarked;
