/** Moves every database's outbox to Kafka. */
@NullMarked
package org.vicinity.relay;

import org.jspecify.annotations.NullMarked;
