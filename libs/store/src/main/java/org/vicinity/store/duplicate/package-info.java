/** Listings that are probably the same place. */
@NullMarked
package org.vicinity.store.duplicate;

import org.jspecify.annotations.NullMarked;
