/** Keeps business_stats equal to a recount of the published reviews. */
@NullMarked
package org.vicinity.store.rating;

import org.jspecify.annotations.NullMarked;
