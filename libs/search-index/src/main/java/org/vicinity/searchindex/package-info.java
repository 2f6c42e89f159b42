/** What the indexer writes and the search service reads. */
@NullMarked
package org.vicinity.searchindex;

import org.jspecify.annotations.NullMarked;
