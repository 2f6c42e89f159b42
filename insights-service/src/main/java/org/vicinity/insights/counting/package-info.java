/** The way from raw activity to the shards: the topology, and the sink. */
@NullMarked
package org.vicinity.insights.counting;

import org.jspecify.annotations.NullMarked;
