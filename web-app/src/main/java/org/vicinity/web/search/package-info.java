/** The home page, and search beside its map. */
@NullMarked
package org.vicinity.web.search;

import org.jspecify.annotations.NullMarked;
