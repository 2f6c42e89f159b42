/** The one way to reach a database: pick it first, then read or open a transaction. */
@NullMarked
package org.vicinity.store.shard;

import org.jspecify.annotations.NullMarked;
