/** Adding shards, and moving buckets between them while they are in use. */
@NullMarked
package org.vicinity.store.reshard;

import org.jspecify.annotations.NullMarked;
