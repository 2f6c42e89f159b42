/** Drops cached pages that the store has overtaken. */
@NullMarked
package org.vicinity.invalidator;

import org.jspecify.annotations.NullMarked;
