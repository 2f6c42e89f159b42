/** Keeps the search index equal to the store. */
@NullMarked
package org.vicinity.indexer;

import org.jspecify.annotations.NullMarked;
