/** Makes a repeated write return its first answer and change nothing. */
@NullMarked
package org.vicinity.store.idempotency;

import org.jspecify.annotations.NullMarked;
