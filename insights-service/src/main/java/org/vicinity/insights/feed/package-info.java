/** The live feed: events about reviews and businesses, pushed over WebSocket in batches that are acknowledged. */
@NullMarked
package org.vicinity.insights.feed;

import org.jspecify.annotations.NullMarked;
