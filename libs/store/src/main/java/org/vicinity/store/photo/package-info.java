/** The records of photos. Their pixels are in the object store. */
@NullMarked
package org.vicinity.store.photo;

import org.jspecify.annotations.NullMarked;
