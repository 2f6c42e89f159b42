/** Writes about one business take turns, by holding its row until they commit. */
@NullMarked
package org.vicinity.store.turn;

import org.jspecify.annotations.NullMarked;
