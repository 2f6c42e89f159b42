/** The cell cache: every place of the areas that are searched, in memory, kept level with the index. */
@NullMarked
package org.vicinity.search.cells;

import org.jspecify.annotations.NullMarked;
