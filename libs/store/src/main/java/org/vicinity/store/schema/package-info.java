/** The Flyway migrations, and the first sharing out of buckets. */
@NullMarked
package org.vicinity.store.schema;

import org.jspecify.annotations.NullMarked;
