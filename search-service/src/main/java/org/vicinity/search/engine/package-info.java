/** Asks Elasticsearch for candidates. Its classes stay in this package. */
@NullMarked
package org.vicinity.search.engine;

import org.jspecify.annotations.NullMarked;
