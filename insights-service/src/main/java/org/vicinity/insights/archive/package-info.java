/** Counted activity in the object store, by day, until its time is up. */
@NullMarked
package org.vicinity.insights.archive;

import org.jspecify.annotations.NullMarked;
