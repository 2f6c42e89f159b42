/** Events that commit with the change they tell of, and wait for the relay. */
@NullMarked
package org.vicinity.store.outbox;

import org.jspecify.annotations.NullMarked;
