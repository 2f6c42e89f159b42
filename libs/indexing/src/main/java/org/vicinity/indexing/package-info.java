/** Writing places from the store to the search index, of which there may be two generations. */
@NullMarked
package org.vicinity.indexing;

import org.jspecify.annotations.NullMarked;
