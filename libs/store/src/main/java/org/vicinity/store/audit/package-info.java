/** Holding the projections against the rows that they are made from. */
@NullMarked
package org.vicinity.store.audit;

import org.jspecify.annotations.NullMarked;
