/** Making two listings one, and two again. */
@NullMarked
package org.vicinity.store.merge;

import org.jspecify.annotations.NullMarked;
