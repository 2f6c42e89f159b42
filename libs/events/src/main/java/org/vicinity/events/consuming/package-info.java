/** How a projection reads its topics: from the start, in batches, never giving up on an outage. */
@NullMarked
package org.vicinity.events.consuming;

import org.jspecify.annotations.NullMarked;
