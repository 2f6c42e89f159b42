/** Pages in Redis and in each process. Losing any of it costs time, never an answer. */
@NullMarked
package org.vicinity.pagecache;

import org.jspecify.annotations.NullMarked;
