/** Counts a day again from the archive, while the counting goes on. */
@NullMarked
package org.vicinity.insights.rebuild;

import org.jspecify.annotations.NullMarked;
